//! The grid, and the lookup of one shot.

use super::Coordinate;

/// The squares that hold a ship. Build one by parsing, or collect it from coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Grid {
    bits: [u32; 4],
}

impl Grid {
    /// All water.
    pub const fn new() -> Self {
        Self { bits: [0; 4] }
    }

    pub(crate) fn insert(&mut self, at: Coordinate) {
        self.bits[at.index() / 32 % 4] |= 1 << (at.index() % 32);
    }

    pub(crate) fn contains(&self, at: Coordinate) -> bool {
        self.bits[at.index() / 32 % 4] >> (at.index() % 32) & 1 == 1
    }
}

impl FromIterator<Coordinate> for Grid {
    fn from_iter<I: IntoIterator<Item = Coordinate>>(ships: I) -> Self {
        let mut grid = Self::new();
        ships.into_iter().for_each(|at| grid.insert(at));
        grid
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
    grid.contains(coordinate)
}
