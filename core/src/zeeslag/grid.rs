//! The grid, and the lookup of one shot.

use super::{Axes, Coordinate, Sink};
use crate::ErrorKind;
use core::fmt::{self, Write};

/// The squares that hold a ship.
///
/// You can parse a grid from text, collect it from coordinates, or set its squares one by one. `Display`
/// writes ten rows of ten cells, with the letter as the column.
///
/// The grid is a bitset indexed by coordinate. The parser applies the [`Axes`] while it
/// reads the text, so a lookup never transposes.
///
/// ```
/// use raak_core::zeeslag::Grid;
///
/// let mut grid: Grid = "0100000000\n".repeat(10).parse()?;
/// grid.set("B1".parse()?, false);
/// assert!(grid.get("B2".parse()?));
/// assert_eq!(grid.iter().filter(|&(_, is_ship)| is_ship).count(), 9);
/// assert!(grid.to_string().starts_with("0 0 0 0 0 0 0 0 0 0\n0 1 0 "));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Grid {
    bits: [u32; 4],
}

impl Grid {
    /// A grid with water on every square.
    pub const fn new() -> Self {
        Self { bits: [0; 4] }
    }

    /// Whether the square holds a ship.
    pub const fn get(&self, at: Coordinate) -> bool {
        // The `% 4` changes nothing, but shows the compiler that the index cannot panic.
        self.bits[at.index() / 32 % 4] >> (at.index() % 32) & 1 == 1
    }

    /// Puts a ship or water on the square.
    pub const fn set(&mut self, at: Coordinate, is_ship: bool) {
        let word = &mut self.bits[at.index() / 32 % 4];
        let bit = 1 << (at.index() % 32);
        *word = if is_ship { *word | bit } else { *word & !bit };
    }

    /// Every square and whether it holds a ship, in the order of [`Coordinate::all`].
    pub fn iter(&self) -> impl Iterator<Item = (Coordinate, bool)> {
        Coordinate::all().map(|at| (at, self.get(at)))
    }
}

impl FromIterator<Coordinate> for Grid {
    fn from_iter<I: IntoIterator<Item = Coordinate>>(ships: I) -> Self {
        let mut grid = Self::new();
        ships.into_iter().for_each(|at| grid.set(at, true));
        grid
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|(at, is_ship)| {
            f.write_char(if is_ship { '1' } else { '0' })?;
            f.write_char(if at.letter() == 'J' { '\n' } else { ' ' })
        })
    }
}

/// A grid is a sink that keeps only the grid of a document. The document needs no coordinates, and any
/// that it has are ignored.
impl Sink for Grid {
    type Output = Self;

    fn grid(&mut self, grid: &Grid, _: Axes) -> Result<(), ErrorKind> {
        *self = *grid;
        Ok(())
    }

    fn wants_shots(&self) -> bool {
        false
    }

    fn shot(&mut self, _: &Grid, _: Coordinate) -> Result<(), ErrorKind> {
        Ok(())
    }

    fn finish(&mut self) -> Result<Self, ErrorKind> {
        Ok(*self)
    }

    fn reset(&mut self) {
        *self = Self::new();
    }
}

/// Whether a shot hits: `true` is Raak, `false` is Water.
///
/// ```
/// use raak_core::zeeslag::{Grid, is_geraakt};
///
/// let grid = Grid::from_iter(["B9".parse()?, "B10".parse()?]);
/// assert!(is_geraakt(&grid, "B9".parse()?));
/// assert!(!is_geraakt(&grid, "I2".parse()?));
/// # Ok::<(), raak_core::ErrorKind>(())
/// ```
pub fn is_geraakt(grid: &Grid, coordinate: Coordinate) -> bool {
    grid.get(coordinate)
}
