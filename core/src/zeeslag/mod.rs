//! Zeeslag (Battleship): a grid of ten by ten, then coordinates. Each is Raak (hit) or Water.
//!
//! ```
//! use raak_core::Parse;
//! use raak_core::zeeslag::{Axes, Coordinate, Parser};
//!
//! let mut hits = 0;
//! let mut parser = Parser::new(Axes::LetterIsColumn, |_: Coordinate, raak: bool| hits += u32::from(raak));
//! for _ in 0..10 {
//!     parser.feed(b"0 1 0 0 0 0 0 0 0 0\n")?;
//! }
//! parser.feed(b"B9\nC9\nb-10")?;
//! parser.finish()?;
//! assert_eq!(hits, 2);
//! # Ok::<(), raak_core::Error>(())
//! ```

mod coordinate;
mod grid;
mod lenient;
mod strict;

pub use coordinate::{Axes, Coordinate};
pub use grid::{Grid, is_geraakt};
pub use lenient::Parser;
pub use strict::StrictParser;

use crate::error::push;
use crate::{Error, ErrorKind};
use heapless::Vec;

pub(crate) const SIDE: u8 = 10;

/// Takes what a [`Parser`] or a [`StrictParser`] reads: first the grid, then each coordinate as its line ends.
///
/// A closure `FnMut(Coordinate, bool)` is a sink. It is told what [`is_geraakt`] says.
pub trait Sink {
    /// What [`finish`](crate::Parse::finish) returns.
    type Output;

    /// Is told, just before [`grid`](Self::grid), which way the letters run in the text.
    fn axes(&mut self, axes: Axes) {
        let _ = axes;
    }

    /// Sees the grid as soon as it is whole.
    ///
    /// # Errors
    ///
    /// Any error ends the document. The parser adds the position.
    fn grid(&mut self, grid: &Grid) -> Result<(), ErrorKind> {
        let _ = grid;
        Ok(())
    }

    /// With `false`, a document needs no coordinate, and lines after the grid that hold a letter are
    /// ignored, unless they hold a row. Any other line there may be a row too many, and is an error. A
    /// [`StrictParser`] ignores no line, and checks that each is a coordinate.
    fn wants_shots(&self) -> bool {
        true
    }

    /// Takes the next coordinate.
    ///
    /// # Errors
    ///
    /// Any error ends the document. The parser adds the position.
    fn shot(&mut self, grid: &Grid, at: Coordinate) -> Result<(), ErrorKind>;

    /// Asked about a faulty line after the grid that holds a letter, which is likely a mistyped
    /// coordinate. With `true` the parser skips that line. By default the error is final.
    /// A [`StrictParser`] asks only if the line starts with its letter.
    fn forgive(&mut self, error: Error) -> bool {
        let _ = error;
        false
    }

    /// Ends a document that was read without fault.
    ///
    /// # Errors
    ///
    /// Why the document has no answer.
    fn finish(&mut self) -> Result<Self::Output, ErrorKind>;

    /// Forgets the document, for [`Parser::reset`]. By default it does nothing.
    fn reset(&mut self) {}
}

impl<F: FnMut(Coordinate, bool)> Sink for F {
    type Output = ();

    fn shot(&mut self, grid: &Grid, at: Coordinate) -> Result<(), ErrorKind> {
        self(at, is_geraakt(grid, at));
        Ok(())
    }

    fn finish(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }
}

/// A sink that keeps the grid and up to `SHOTS` coordinates. More is [`ErrorKind::Full`].
///
/// It is too large to move around on a small stack, so it stays in the parser: once `finish` has
/// succeeded, read it through [`Parser::sink`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Document<const SHOTS: usize = 100> {
    /// The ships.
    pub grid: Grid,
    /// The coordinates in file order.
    pub shots: Vec<Coordinate, SHOTS>,
}

impl<const SHOTS: usize> Document<SHOTS> {
    /// An empty document.
    pub const fn new() -> Self {
        const { assert!(SHOTS > 0, "every document has a coordinate") };
        Self { grid: Grid::new(), shots: Vec::new() }
    }
}

impl<const SHOTS: usize> Sink for Document<SHOTS> {
    type Output = ();

    fn grid(&mut self, grid: &Grid) -> Result<(), ErrorKind> {
        self.grid = *grid;
        Ok(())
    }

    fn shot(&mut self, _: &Grid, at: Coordinate) -> Result<(), ErrorKind> {
        push(&mut self.shots, at)
    }

    fn finish(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }

    fn reset(&mut self) {
        self.grid = Grid::new();
        self.shots.clear();
    }
}
