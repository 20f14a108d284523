//! A person against the computer: whose turn it is, and what the screen says.

use super::ship::Ship;
use super::{ALL_SUNK, Fleet, Opponent, Referee, Verdict};
use crate::format::Decimal;
use crate::zeeslag::{Axes, Coordinate, SIDE};
use core::fmt::{self, Write};
use oorandom::Rand32;

/// A game in Dutch, for a plain terminal of 80 columns.
///
/// Show the game with `Display`, read a line, [`take_turn`](Self::take_turn), and repeat. Lines
/// end in `\n`. The text ends in a prompt until the game [is over](Self::is_over).
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Game {
    /// The fleet of the person, and that of the computer.
    yours: Referee,
    mine: Referee,
    opponent: Opponent,
    latest: Event,
}

type Shot = (Coordinate, Verdict);

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Event {
    Start { seed: u64 },
    Mistyped,
    Repeated(Coordinate),
    Round { yours: Shot, mine: Option<Shot> },
}

impl Game {
    /// What is said to a person who leaves before the end.
    pub const FAREWELL: &str = "Tot ziens!";

    /// A new game. Without a `fleet` the person gets a random one.
    pub fn new(seed: u64, fleet: Option<Fleet>) -> Self {
        // Each party gets a seed of its own, so that the opponent's seed gives away neither fleet.
        let mut random = Rand32::new(seed);
        let mut next_seed = || u64::from(random.rand_u32());
        let (yours, mine, opponent) = (next_seed(), next_seed(), next_seed());
        Self {
            yours: Referee::new(fleet.unwrap_or_else(|| Fleet::random(yours))),
            mine: Referee::new(Fleet::random(mine)),
            opponent: Opponent::new(opponent),
            latest: Event::Start { seed },
        }
    }

    /// Fires the person's shot, and then the computer's. Returns the answer to the person's.
    ///
    /// `line` is what they typed, without its end. A mistyped or repeated coordinate costs no turn.
    pub fn take_turn(&mut self, line: &[u8]) -> Option<Verdict> {
        match Coordinate::scan(line).ok() {
            _ if self.is_over() => {}
            None => self.latest = Event::Mistyped,
            Some(at) if self.mine.fired.get(at) => self.latest = Event::Repeated(at),
            Some(at) => {
                let verdict = self.mine.fire(at);
                self.latest = Event::Round { yours: (at, verdict), mine: self.computer_fires() };
                return Some(verdict);
            }
        }
        None
    }

    /// Has the computer fire at the person's fleet without waiting for its turn, to let it play
    /// alone. `None` once the game is over.
    pub fn computer_fires(&mut self) -> Option<(Coordinate, Verdict)> {
        if self.is_over() {
            return None;
        }
        let at = self.opponent.aim()?;
        let verdict = self.yours.fire(at);
        self.opponent.learn(at, verdict);
        Some((at, verdict))
    }

    /// Whether a whole fleet is sunk.
    pub fn is_over(&self) -> bool {
        self.yours.all_sunk() || self.mine.all_sunk()
    }

    fn draw(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("\n   Jouw vloot               Mijn vloot\n")?;
        f.write_str("   A B C D E F G H I J      A B C D E F G H I J   Nog drijvend\n")?;
        for row in 0..SIDE {
            draw_row(f, &self.yours, row, true)?;
            f.write_str("   ")?;
            draw_row(f, &self.mine, row, self.is_over())?;
            match (row, Ship::ALL.get(usize::from(row).wrapping_sub(1))) {
                (_, Some(&ship)) => {
                    let numbers = [self.yours.afloat.count(ship), self.mine.afloat.count(ship), ship.size()];
                    let [yours, mine, size] = numbers.map(|number| Decimal(number.into()));
                    write!(f, "    {yours}   {mine}  {ship} ({size})")?;
                }
                (0, _) => f.write_str("   jij ik")?,
                (6, _) => f.write_str("   # schip   X raak")?,
                (7, _) => f.write_str("   o water   * gezonken")?,
                _ => {}
            }
            f.write_char('\n')?;
        }
        f.write_char('\n')
    }
}

fn draw_row(f: &mut fmt::Formatter<'_>, side: &Referee, row: u8, show_ships: bool) -> fmt::Result {
    if row + 1 < 10 {
        f.write_char(' ')?;
    }
    write!(f, "{}", Decimal((row + 1).into()))?;
    for at in (0..SIDE).filter_map(|column| Axes::LetterIsColumn.coordinate(row, column)) {
        f.write_str(match (side.fired.get(at), side.ships.get(at)) {
            _ if side.sunk.get(at) => " *",
            (true, true) => " X",
            (true, false) => " o",
            (false, true) if show_ships => " #",
            (false, _) => " .",
        })?;
    }
    Ok(())
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.latest {
            Event::Start { seed } => {
                self.draw(f)?;
                writeln!(f, "Spel {}. Jij begint: typ een vak, zoals B9. Ctrl-C stopt.", Decimal(seed))?;
            }
            Event::Mistyped => f.write_str("Dat is geen vak. Kies van A1 tot en met J10.\n")?,
            Event::Repeated(at) => writeln!(f, "Op {at} heb je al geschoten.")?,
            Event::Round { yours: (at, verdict), mine } => {
                self.draw(f)?;
                writeln!(f, "Jij schiet op {at}: {verdict}")?;
                match mine {
                    Some((at, Verdict::Sunk(ship))) => {
                        writeln!(f, "Ik schiet op {at}: Raak. Ik heb jouw {ship} laten zinken!")?
                    }
                    Some((at, verdict)) => writeln!(f, "Ik schiet op {at}: {verdict}")?,
                    None => {}
                }
            }
        }
        if !self.is_over() {
            return f.write_str("Jouw schot: ");
        }
        f.write_str(ALL_SUNK)?;
        f.write_str(if self.mine.all_sunk() { " Jij wint!\n" } else { " Ik win!\n" })
    }
}
