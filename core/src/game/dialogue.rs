//! The turns of a game between a person and the computer.

use super::{Fleet, Opponent, Referee, Verdict};
use crate::zeeslag::Coordinate;
use oorandom::Rand32;

/// A game between a person and the computer, in Dutch, for a plain terminal of 80 columns.
///
/// To run a game, print it with `Display`, read a line, pass that line to
/// [`take_turn`](Self::take_turn), and repeat. The printed lines end in `\n`. Until the game
/// [is over](Self::is_over), the printed text ends in a prompt for the next shot.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Game {
    /// The person's fleet. As on the screen, "you" are the person and "I" am the computer.
    pub(super) yours: Referee,
    /// The computer's fleet.
    pub(super) mine: Referee,
    opponent: Opponent,
    pub(super) latest: Event,
}

type Shot = (Coordinate, Verdict);

/// Something that has happened in the game. The screen reports the latest event.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum Event {
    Start { seed: u64 },
    Mistyped,
    Repeated(Coordinate),
    Round { yours: Shot, mine: Option<Shot> },
}

impl Game {
    /// The message for a person who leaves before the game is over: "Goodbye!"
    pub const FAREWELL: &str = "Tot ziens!";

    /// Starts a game. `fleet` is the person's fleet. If it is `None`, the person gets a random fleet.
    pub fn new(seed: u64, fleet: Option<Fleet>) -> Self {
        // Both fleets and the opponent get separate seeds, so the opponent's seed reveals neither fleet.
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

    /// Fires the person's shot, and then the computer's. Returns the verdict on the person's shot.
    ///
    /// `line` is what the person typed, without the line end. If the coordinate is mistyped or was
    /// fired at before, or if the game is over, nobody fires and the result is `None`.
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

    /// Fires one shot of the computer at the person's fleet, and returns the shot and its verdict.
    /// Returns `None` once the game is over.
    ///
    /// [`take_turn`](Self::take_turn) calls this itself. Call it directly only to let the computer
    /// play alone.
    pub fn computer_fires(&mut self) -> Option<(Coordinate, Verdict)> {
        if self.is_over() {
            return None;
        }
        let at = self.opponent.aim()?;
        let verdict = self.yours.fire(at);
        self.opponent.learn(at, verdict);
        Some((at, verdict))
    }

    /// Whether one of the two fleets has sunk completely.
    pub fn is_over(&self) -> bool {
        self.yours.all_sunk() || self.mine.all_sunk()
    }
}
