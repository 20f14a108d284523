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
mod shots_read;
mod strict;

pub use coordinate::{Axes, Coordinate};
pub use grid::{Grid, is_geraakt};
pub use lenient::Parser;
pub use strict::StrictParser;

use crate::error::push;
use crate::{Error, ErrorKind};
use heapless::Vec;

pub(crate) const SIDE: u8 = 10;

/// Receives what a [`Parser`] or a [`StrictParser`] reads: first the grid, and then each coordinate as
/// soon as its line ends.
///
/// A closure `FnMut(Coordinate, bool)` is a sink. It gets each coordinate, with `true` for a hit.
/// [`trebuchet::Sink`](crate::trebuchet::Sink) has an example of a sink of your own.
///
/// In the other puzzles, a `&mut` to any sink is a sink too. Here that would overlap with the closures. To
/// keep your own sink outside the parser, implement the trait for the reference:
///
/// ```
/// use raak_core::zeeslag::{Axes, Coordinate, Grid, Parser, Sink};
/// use raak_core::{ErrorKind, Parse};
///
/// struct Hits(u32);
///
/// impl Sink for &mut Hits {
///     type Output = ();
///
///     fn shot(&mut self, grid: &Grid, at: Coordinate) -> Result<(), ErrorKind> {
///         self.0 += u32::from(grid.get(at));
///         Ok(())
///     }
///
///     fn finish(&mut self) -> Result<(), ErrorKind> {
///         Ok(())
///     }
///
///     fn reset(&mut self) {
///         self.0 = 0;
///     }
/// }
///
/// let text = "0100000000\n".repeat(10) + "B9\nC9";
/// let mut hits = Hits(0);
/// Parser::new(Axes::LetterIsColumn, &mut hits).parse(text.as_bytes())?;
/// assert_eq!(hits.0, 1);
/// # Ok::<(), raak_core::Error>(())
/// ```
pub trait Sink {
    /// What [`finish`](crate::Parse::finish) returns.
    type Output;

    /// Takes the grid, as soon as its tenth row has ended. `axes` says which way the letters ran in the text.
    /// The grid has already been turned accordingly, so you need `axes` only to show it as it was written.
    ///
    /// # Errors
    ///
    /// An error stops the parser, which returns it with the current position.
    fn grid(&mut self, grid: &Grid, axes: Axes) -> Result<(), ErrorKind> {
        let _ = (grid, axes);
        Ok(())
    }

    /// Whether the sink wants the coordinates. With `false`, the document needs no coordinate, and
    /// [`shot`](Self::shot) is never called.
    ///
    /// The lenient parser then also ignores text after the grid, such as `Good luck`. It still refuses a
    /// line there that looks like a row or holds no letter, because that may be an eleventh row. The strict
    /// parser still checks that every line after the grid is a coordinate.
    fn wants_shots(&self) -> bool {
        true
    }

    /// Takes the next coordinate.
    ///
    /// # Errors
    ///
    /// An error stops the parser, which returns it with the current position.
    fn shot(&mut self, grid: &Grid, at: Coordinate) -> Result<(), ErrorKind>;

    /// Decides what happens to a mistyped coordinate, such as `K1`. Return `true` to have the parser skip
    /// that line and go on, for example to let a player try again. By default the error stops the parser.
    ///
    /// The lenient parser asks only if the line holds a letter, and the strict parser only if the line
    /// starts with one. Any other line may be an eleventh row, and is always an error.
    fn forgive(&mut self, error: Error) -> bool {
        let _ = error;
        false
    }

    /// Returns the result. The parser calls this only if the document had no error.
    ///
    /// # Errors
    ///
    /// Returns the reason why the document has no answer.
    fn finish(&mut self) -> Result<Self::Output, ErrorKind>;

    /// Forgets all of the previous document. The parser calls this at the start of every document.
    fn reset(&mut self);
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

    fn reset(&mut self) {}
}

/// A sink that keeps the grid and up to `SHOTS` coordinates. One more gives [`ErrorKind::Full`].
///
/// `finish` does not return the document, because a copy could overflow a small stack. After `finish` has
/// succeeded, read the document through [`Parser::sink`]. Or keep it yourself, and pass `&mut document`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Document<const SHOTS: usize = 100> {
    /// The ships.
    pub grid: Grid,
    /// The coordinates, in the order of the file.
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

    fn grid(&mut self, grid: &Grid, _: Axes) -> Result<(), ErrorKind> {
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

/// A mutable reference to a document is a sink too, so you can keep the document outside the parser.
///
/// ```
/// use raak_core::Parse;
/// use raak_core::zeeslag::{Axes, Document, Parser};
///
/// let text = "0100000000\n".repeat(10) + "B9\nC9";
/// let mut document = Document::<2>::new();
/// Parser::new(Axes::LetterIsColumn, &mut document).parse(text.as_bytes())?;
/// assert!(document.grid.get(document.shots[0]));
/// # Ok::<(), raak_core::Error>(())
/// ```
// This cannot cover every `&mut S`, as in the other puzzles, because that would overlap with closures.
impl<const SHOTS: usize> Sink for &mut Document<SHOTS> {
    type Output = ();

    fn grid(&mut self, grid: &Grid, axes: Axes) -> Result<(), ErrorKind> {
        Document::grid(self, grid, axes)
    }

    fn shot(&mut self, grid: &Grid, at: Coordinate) -> Result<(), ErrorKind> {
        Document::shot(self, grid, at)
    }

    fn finish(&mut self) -> Result<(), ErrorKind> {
        Document::finish(self)
    }

    fn reset(&mut self) {
        Document::reset(self);
    }
}
