//! A person against the computer, turn by turn.

use super::{Fleet, Opponent, Referee, Verdict};
use crate::zeeslag::Coordinate;
use oorandom::Rand32;

/// A game in Dutch, for a plain terminal of 80 columns.
///
/// Show the game with `Display`, read a line, [`take_turn`](Self::take_turn), and repeat. Lines
/// end in `\n`. The text ends in a prompt until the game [is over](Self::is_over).
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Game {
    /// The fleet of the person, and that of the computer.
    pub(super) yours: Referee,
    pub(super) mine: Referee,
    opponent: Opponent,
    pub(super) latest: Event,
}

type Shot = (Coordinate, Verdict);

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum Event {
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
}
