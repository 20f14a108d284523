//! Answers shots at a fleet.

use super::Fleet;
use super::ship::{Ship, Tally};
use super::span::Span;
use crate::zeeslag::{Coordinate, Grid, is_geraakt};
use core::fmt;

/// The answer to a shot. `Display` says it as a player would.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Verdict {
    /// A miss.
    Water,
    /// A hit.
    Raak,
    /// The hit that sinks a ship.
    Sunk(Ship),
}

/// From what [`is_geraakt`] says.
impl From<bool> for Verdict {
    fn from(raak: bool) -> Self {
        if raak { Self::Raak } else { Self::Water }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Water => f.write_str("Water"),
            Self::Raak => f.write_str("Raak"),
            Self::Sunk(ship) => write!(f, "Raak. Je hebt mijn {ship} laten zinken!"),
        }
    }
}

/// A fleet and the shots fired at it, so that it can tell when a ship sinks.
///
/// It needs a legal [`Fleet`]. To answer a document with or without one, use an [`Umpire`](super::Umpire).
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Referee {
    pub(super) ships: Grid,
    pub(super) fired: Grid,
    pub(super) sunk: Grid,
    pub(super) afloat: Tally,
}

impl Referee {
    /// No shot has been fired yet.
    pub const fn new(fleet: Fleet) -> Self {
        Self { ships: *fleet.grid(), fired: Grid::new(), sunk: Grid::new(), afloat: Tally::FLEET }
    }

    /// Answers a shot. A square fired at before is Raak or Water again, and sinks nothing.
    pub fn fire(&mut self, at: Coordinate) -> Verdict {
        self.fired.set(at, true);
        let raak = is_geraakt(&self.ships, at);
        if raak && !self.sunk.get(at) {
            let span = Span::through(&self.ships, at);
            if span.squares().all(|square| self.fired.get(square))
                && let Some(ship) = Ship::of_size(span.size)
            {
                span.add_to(&mut self.sunk, 0);
                self.afloat.take(ship);
                return Verdict::Sunk(ship);
            }
        }
        raak.into()
    }

    /// Whether the game is over.
    pub fn all_sunk(&self) -> bool {
        self.afloat.is_empty()
    }
}
