//! Bingo: a line of drawn numbers, then boards of five by five.
//!
//! A board wins with a full row or column. Its score is the sum of its unmarked numbers times the
//! draw that made it win.
//!
//! ```
//! use raak_core::Parse;
//! use raak_core::bingo::{Parser, Pick, Scorer};
//!
//! let mut parser = Parser::new(Scorer::<256>::new(Pick::First));
//! parser.feed(b"1,2,3,4,5\n\n 1  2  3  4  5\n 6  7  8  9 10\n11 12 13 1")?;
//! parser.feed(b"4 15\n16 17 18 19 20\n21 22 23 24 25\n")?;
//! assert_eq!(parser.finish()?.score(), 310 * 5);
//! # Ok::<(), raak_core::Error>(())
//! ```

mod card;
mod lead;
mod lenient;
mod number;
mod scorer;
mod strict;
mod turns;
mod warning;

pub use card::{Card, WinningLine};
pub use lenient::Parser;
pub use scorer::{Pick, Scorer, Win, score};
pub use strict::StrictParser;
pub use warning::{SkippedText, Tie};

#[cfg(feature = "simd")]
pub(crate) use lenient::Lenient;

use crate::ErrorKind;
use crate::error::push;
use heapless::Vec;

const SIDE: u8 = 5;

/// Five rows of five numbers.
pub type Board = [[u16; 5]; 5];

/// Takes what a [`Parser`] or a [`StrictParser`] reads: first every draw, then every board.
pub trait Sink {
    /// What [`finish`](crate::Parse::finish) returns.
    type Output;

    /// The parser refuses numbers above this one.
    const LARGEST: u16 = u16::MAX;

    /// Takes the next drawn number.
    ///
    /// # Errors
    ///
    /// Any error ends the document. The parser adds the position.
    fn draw(&mut self, number: u16) -> Result<(), ErrorKind>;

    /// Takes the next board. A later fault may still make the document an error.
    ///
    /// # Errors
    ///
    /// Any error ends the document. The parser adds the position.
    fn board(&mut self, board: &Board) -> Result<(), ErrorKind>;

    /// Is told, just before [`finish`](Self::finish), of text that was skipped but may be data.
    fn skipped(&mut self, warning: SkippedText) {
        let _ = warning;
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

/// Lends a sink to a parser.
///
/// ```
/// use raak_core::Parse;
/// use raak_core::bingo::{Document, Parser};
///
/// let mut document = Document::<4, 1>::new();
/// Parser::new(&mut document).parse(format!("7,4\n{}", "1 2 3 4 5\n".repeat(5)).as_bytes())?;
/// assert_eq!(document.draws, [7, 4]);
/// # Ok::<(), raak_core::Error>(())
/// ```
impl<S: Sink> Sink for &mut S {
    type Output = S::Output;

    const LARGEST: u16 = S::LARGEST;

    fn draw(&mut self, number: u16) -> Result<(), ErrorKind> {
        S::draw(self, number)
    }

    fn board(&mut self, board: &Board) -> Result<(), ErrorKind> {
        S::board(self, board)
    }

    fn skipped(&mut self, warning: SkippedText) {
        S::skipped(self, warning);
    }

    fn finish(&mut self) -> Result<S::Output, ErrorKind> {
        S::finish(self)
    }

    fn reset(&mut self) {
        S::reset(self);
    }
}

/// A sink that keeps up to `DRAWS` draws and `BOARDS` boards. More is [`ErrorKind::Full`].
///
/// It is too large to move around on a small stack, so it stays in the parser: once `finish` has
/// succeeded, read it through [`Parser::sink`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Document<const DRAWS: usize = 100, const BOARDS: usize = 100> {
    /// The numbers as they were drawn, repeats included.
    pub draws: Vec<u16, DRAWS>,
    /// The boards in file order.
    pub boards: Vec<Board, BOARDS>,
    /// Set if a title may hold more of them.
    pub skipped: Option<SkippedText>,
}

impl<const DRAWS: usize, const BOARDS: usize> Document<DRAWS, BOARDS> {
    /// An empty document.
    pub const fn new() -> Self {
        const { assert!(DRAWS > 0 && BOARDS > 0, "every document has a draw and a board") };
        Self { draws: Vec::new(), boards: Vec::new(), skipped: None }
    }
}

impl<const DRAWS: usize, const BOARDS: usize> Sink for Document<DRAWS, BOARDS> {
    type Output = ();

    fn draw(&mut self, number: u16) -> Result<(), ErrorKind> {
        push(&mut self.draws, number)
    }

    fn board(&mut self, board: &Board) -> Result<(), ErrorKind> {
        push(&mut self.boards, *board)
    }

    fn skipped(&mut self, warning: SkippedText) {
        self.skipped = Some(warning);
    }

    fn finish(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }

    fn reset(&mut self) {
        self.draws.clear();
        self.boards.clear();
        self.skipped = None;
    }
}
