//! Legal fleets: checking a grid, and placing ships at random.

use super::ship::{Ship, Tally};
use super::span::{Span, holds};
use crate::error::write_found;
use crate::format::Decimal;
use crate::zeeslag::{Coordinate, Grid};
use core::fmt;
use oorandom::Rand32;

/// A grid that holds a legal fleet: ten straight ships that never touch, not even at a corner.
///
/// [`Ship`] gives the size of each kind of ship, and how many of that kind a fleet has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Fleet {
    grid: Grid,
}

/// Why a grid is not a legal fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum FleetError {
    /// The ships on these squares touch.
    Touching(Coordinate, Coordinate),
    /// A ship turns a corner on this square.
    Bent(Coordinate),
    /// The ship that starts on this square has this many squares, and no kind of ship has that size.
    OddSize(Coordinate, u8),
    /// The ship that starts on this square is one too many of its kind.
    Extra(Coordinate, Ship),
    /// The grid has too few ships of this kind.
    Missing(Ship),
}

impl Fleet {
    /// Checks that `grid` is a legal fleet.
    ///
    /// # Errors
    ///
    /// Returns the first error that it finds. It looks for ships that touch or are bent, then for ships
    /// that have a wrong size or are extra, and last for missing ships. Each search starts at A1.
    pub fn new(grid: Grid) -> Result<Self, FleetError> {
        for at in Coordinate::all().filter(|&at| grid.get(at)) {
            check_diagonal(&grid, at, -1)?;
            check_diagonal(&grid, at, 1)?;
        }
        let mut missing = Tally::FLEET;
        for span in spans(&grid) {
            let ship = Ship::of_size(span.size).ok_or(FleetError::OddSize(span.first, span.size))?;
            if !missing.take(ship) {
                return Err(FleetError::Extra(span.first, ship));
            }
        }
        match Ship::ALL.iter().find(|&&ship| missing.count(ship) > 0) {
            Some(&ship) => Err(FleetError::Missing(ship)),
            None => Ok(Self { grid }),
        }
    }

    /// Makes a random fleet. The same seed always gives the same fleet.
    ///
    /// The ships are placed from the largest to the smallest. For each ship, every place that is still
    /// free is equally likely. If a ship fits nowhere, the placing starts over.
    pub fn random(seed: u64) -> Self {
        let mut random = Rand32::new(seed);
        loop {
            if let Some(grid) = place_ships(&mut random) {
                return Self { grid };
            }
        }
    }

    /// The squares that hold a ship.
    pub const fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Iterates over the ships, giving the kind and the squares of each.
    pub fn ships(&self) -> impl Iterator<Item = (Ship, impl Iterator<Item = Coordinate>)> {
        spans(&self.grid).filter_map(|span| Some((Ship::of_size(span.size)?, span.squares())))
    }
}

/// Checks that the ship's square `at` has no diagonal neighbour at the next number. `side` is -1 for the
/// previous letter and 1 for the next letter, so from B2 it checks A3 or C3.
///
/// A bend, or a touch between two ships, always makes two squares diagonal neighbours. The exception is
/// two ships that lie end to end, which count as one longer ship.
fn check_diagonal(grid: &Grid, at: Coordinate, side: i8) -> Result<(), FleetError> {
    let Some(other) = at.offset(side, 1).filter(|&other| grid.get(other)) else {
        return Ok(());
    };
    // The rest only chooses the error. The squares are one bent ship if they form an L: exactly one
    // corner square joins them, and neither arm continues past that corner. A T is two ships that touch.
    let is_ship = |letters, numbers| holds(grid, at.offset(letters, numbers));
    let corner = match (is_ship(side, 0), is_ship(0, 1)) {
        (true, false) if !is_ship(2 * side, 0) && !is_ship(side, -1) => at.offset(side, 0),
        (false, true) if !is_ship(0, 2) && !is_ship(-side, 1) => at.offset(0, 1),
        _ => None,
    };
    Err(corner.map_or(FleetError::Touching(at, other), FleetError::Bent))
}

/// The span of each ship in `grid`, whose ships must be straight and apart.
fn spans(grid: &Grid) -> impl Iterator<Item = Span> {
    Coordinate::all()
        .filter_map(|at| grid.get(at).then(|| Span::through(grid, at)).filter(|span| span.first == at))
}

/// Makes one attempt to place a whole fleet. Returns `None` if a ship fits nowhere.
fn place_ships(random: &mut Rand32) -> Option<Grid> {
    let mut ships = Grid::new();
    // The squares that the next ship must avoid: the ships so far, and the squares around them.
    let mut closed = Grid::new();
    let mut left = Tally::FLEET;
    for &ship in &Ship::ALL {
        while left.take(ship) {
            // This picks a place without storing a list of places (reservoir sampling): each free
            // place gets a random key, and the place with the highest key wins.
            let mut choice = None;
            let mut highest = 0;
            Span::each_open(ship.size(), &closed, &mut |span| {
                let key = random.rand_u32();
                if key >= highest {
                    choice = Some(span);
                    highest = key;
                }
            });
            choice?.add_to(&mut ships, 0);
            choice?.add_to(&mut closed, 1);
        }
    }
    Some(ships)
}

impl fmt::Display for FleetError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (template, details): (_, &[&dyn fmt::Display]) = match self {
            Self::Touching(one, other) => ("ships that touch at % and %|water between them", &[one, other]),
            Self::Bent(at) => ("a ship that is bent at %|it straight", &[at]),
            Self::OddSize(at, size) => {
                ("a ship of size % at %|2, 3, 4 or 6", &[&Decimal((*size).into()), at])
            }
            Self::Extra(at, ship) => ("an extra % at %|%", &[ship, at, &Quota(*ship)]),
            Self::Missing(ship) => ("one % too few|%", &[ship, &Quota(*ship)]),
        };
        write_found(f, template, details)
    }
}

/// Displays how many ships of a kind a fleet must have, as in "2 of size 4".
struct Quota(Ship);

impl fmt::Display for Quota {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of size {}", Decimal(Tally::FLEET.count(self.0).into()), Decimal(self.0.size().into()))
    }
}

impl core::error::Error for FleetError {}
