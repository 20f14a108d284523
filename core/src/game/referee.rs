//! Answers shots at a legal fleet, by the rules of the game.

use super::Fleet;
use super::ship::{Ship, Tally};
use super::span::Span;
use crate::zeeslag::{Coordinate, Grid, is_geraakt};
use core::fmt;

/// The answer to a shot. `Display` writes it in Dutch, as a player would say it.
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

/// Converts the result of [`is_geraakt`]: `true` is [`Verdict::Raak`], and `false` is [`Verdict::Water`].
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

/// Answers shots at a legal [`Fleet`]. It remembers the shots, so it can tell when a ship sinks.
///
/// A `Referee` always applies the rules of the game. An [`Umpire`](super::Umpire) is a wrapper that
/// makes the referee optional: it either passes each shot to a `Referee`, or accepts any grid and
/// answers only Raak or Water. If you already have a `Fleet`, use a `Referee`.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Referee {
    pub(super) ships: Grid,
    pub(super) fired: Grid,
    pub(super) sunk: Grid,
    pub(super) afloat: Tally,
}

impl Referee {
    /// Makes a referee for `fleet`, at which no shot has been fired yet.
    pub const fn new(fleet: Fleet) -> Self {
        Self { ships: *fleet.grid(), fired: Grid::new(), sunk: Grid::new(), afloat: Tally::FLEET }
    }

    /// Answers a shot. A repeated shot gets Raak or Water again, and never sinks a ship a second time.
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

    /// Whether every ship of the fleet has sunk.
    pub fn all_sunk(&self) -> bool {
        self.afloat.is_empty()
    }
}
