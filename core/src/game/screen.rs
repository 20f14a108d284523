//! Draws the screen of a game: both grids, the latest shots and the prompt.

use super::dialogue::Event;
use super::{ALL_SUNK, Game, Referee, Ship, Verdict};
use crate::format::Decimal;
use crate::zeeslag::{Axes, Coordinate, SIDE};
use core::fmt::{self, Write};

/// A square on the screen. `Display` writes its symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Square {
    /// A square that has not been fired at. It is water, or part of a ship that the person may not see.
    Unknown,
    /// A square of a visible ship that has not been hit.
    Ship,
    /// A shot into the water.
    Miss,
    /// A hit on a ship that is still afloat.
    Hit,
    /// Part of a ship that has sunk.
    Sunk,
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(match self {
            Self::Unknown => '.',
            Self::Ship => '#',
            Self::Miss => 'o',
            Self::Hit => 'X',
            Self::Sunk => '*',
        })
    }
}

type Paint = fn(&mut fmt::Formatter<'_>, Square, bool) -> fmt::Result;

impl Game {
    /// Returns the same screen as `Display`, except that `paint` writes each square of the two grids.
    /// Use this to add colour.
    ///
    /// The last argument of `paint` is `true` for the square of the latest shot at each grid.
    pub fn painted(
        &self,
        paint: fn(&mut fmt::Formatter<'_>, Square, bool) -> fmt::Result,
    ) -> impl fmt::Display {
        Screen { game: self, paint }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.painted(|f, square, _| square.fmt(f)).fmt(f)
    }
}

struct Screen<'a> {
    game: &'a Game,
    paint: Paint,
}

impl fmt::Display for Screen<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.game.latest {
            Event::Start { seed } => {
                self.draw_grids(f, None, None)?;
                writeln!(f, "Spel {}. Jij begint: typ een vak, zoals B9. Ctrl-C stopt.", Decimal(seed))?;
            }
            Event::Mistyped => f.write_str("Dat is geen vak. Kies van A1 tot en met J10.\n")?,
            Event::Repeated(at) => writeln!(f, "Op {at} heb je al geschoten.")?,
            Event::Round { yours: (at, verdict), mine } => {
                self.draw_grids(f, Some(at), mine.map(|(at, _)| at))?;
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
        if !self.game.is_over() {
            return f.write_str("Jouw schot: ");
        }
        f.write_str(ALL_SUNK)?;
        f.write_str(if self.game.mine.all_sunk() { " Jij wint!\n" } else { " Ik win!\n" })
    }
}

impl Screen<'_> {
    fn draw_grids(
        &self,
        f: &mut fmt::Formatter<'_>,
        your_shot: Option<Coordinate>,
        my_shot: Option<Coordinate>,
    ) -> fmt::Result {
        let Game { yours, mine, .. } = self.game;
        f.write_str("\n   Jouw vloot               Mijn vloot\n")?;
        f.write_str("   A B C D E F G H I J      A B C D E F G H I J   Nog drijvend\n")?;
        for row in 0..SIDE {
            self.draw_row(f, yours, row, true, my_shot)?;
            f.write_str("   ")?;
            self.draw_row(f, mine, row, self.game.is_over(), your_shot)?;
            // To the right of the grids, row 0 has a title and rows 1 to 4 count the ships afloat, one
            // kind in each row. Rows 6 and 7 explain the symbols.
            match (row, Ship::ALL.get(usize::from(row).wrapping_sub(1))) {
                (_, Some(&ship)) => {
                    let numbers = [yours.afloat.count(ship), mine.afloat.count(ship), ship.size()];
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

    fn draw_row(
        &self,
        f: &mut fmt::Formatter<'_>,
        side: &Referee,
        row: u8,
        shows_ships: bool,
        latest_shot: Option<Coordinate>,
    ) -> fmt::Result {
        if row + 1 < 10 {
            f.write_char(' ')?;
        }
        write!(f, "{}", Decimal((row + 1).into()))?;
        for at in (0..SIDE).filter_map(|column| Axes::LetterIsColumn.coordinate(row, column)) {
            let square = match (side.fired.get(at), side.ships.get(at)) {
                _ if side.sunk.get(at) => Square::Sunk,
                (true, true) => Square::Hit,
                (true, false) => Square::Miss,
                (false, true) if shows_ships => Square::Ship,
                (false, _) => Square::Unknown,
            };
            f.write_char(' ')?;
            (self.paint)(f, square, latest_shot == Some(at))?;
        }
        Ok(())
    }
}
