//! The grid, and the lookup of one shot.

use super::Coordinate;

/// The squares that hold a ship. Build one by parsing, or collect it from coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Grid {
    bits: [u8; 13],
}

impl Grid {
    /// All water.
    pub const fn new() -> Self {
        Self { bits: [0; 13] }
    }

    pub(crate) fn insert(&mut self, at: Coordinate) {
        if let Some(byte) = self.bits.get_mut(at.index() / 8) {
            *byte |= 1 << (at.index() % 8);
        }
    }

    pub(crate) fn contains(&self, at: Coordinate) -> bool {
        self.bits.get(at.index() / 8).is_some_and(|byte| byte >> (at.index() % 8) & 1 == 1)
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
