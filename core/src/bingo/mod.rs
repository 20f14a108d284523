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
#[cfg(feature = "simd")]
mod fast_path;
mod lead;
mod lenient;
mod scorer;
mod strict;
mod tie;
mod turns;

pub use card::{Card, WinningLine};
pub use lead::Pick;
pub use lenient::Parser;
pub use scorer::{Scorer, Win, score};
pub use strict::StrictParser;
pub use tie::Tie;

use crate::ErrorKind;
use crate::error::push;
use heapless::Vec;

pub(crate) const SIDE: u8 = 5;

/// Five rows of five numbers.
pub type Board = [[u16; 5]; 5];

/// Receives what a [`Parser`] or a [`StrictParser`] reads: first every draw, then every board.
///
/// [`trebuchet::Sink`](crate::trebuchet::Sink) has an example of a sink of your own.
pub trait Sink {
    /// What [`finish`](crate::Parse::finish) returns.
    type Output;

    /// The parser refuses numbers above this one.
    const LARGEST: u16 = u16::MAX;

    /// Takes the next drawn number.
    ///
    /// # Errors
    ///
    /// An error stops the parser, which returns it with the current position.
    fn draw(&mut self, number: u16) -> Result<(), ErrorKind>;

    /// Takes the next board. The parser may still find an error further down the document.
    ///
    /// # Errors
    ///
    /// An error stops the parser, which returns it with the current position.
    fn board(&mut self, board: &Board) -> Result<(), ErrorKind>;

    /// Returns the result. The parser calls this only if the document had no error.
    ///
    /// # Errors
    ///
    /// Returns the reason why the document has no answer.
    fn finish(&mut self) -> Result<Self::Output, ErrorKind>;

    /// Forgets all of the previous document. The parser calls this at the start of every document.
    fn reset(&mut self);
}

/// A mutable reference to a sink is a sink too, so you can keep the sink outside the parser.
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

    fn finish(&mut self) -> Result<S::Output, ErrorKind> {
        S::finish(self)
    }

    fn reset(&mut self) {
        S::reset(self);
    }
}

/// A sink that keeps up to `DRAWS` draws and `BOARDS` boards. One more gives [`ErrorKind::Full`].
///
/// `finish` does not return the document, because a copy could overflow a small stack. After `finish` has
/// succeeded, read the document through [`Parser::sink`]. Or keep it yourself, and pass `&mut document`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Document<const DRAWS: usize = 100, const BOARDS: usize = 100> {
    /// The numbers as they were drawn, repeats included.
    pub draws: Vec<u16, DRAWS>,
    /// The boards, in the order of the file.
    pub boards: Vec<Board, BOARDS>,
}

impl<const DRAWS: usize, const BOARDS: usize> Document<DRAWS, BOARDS> {
    /// An empty document.
    pub const fn new() -> Self {
        const { assert!(DRAWS > 0 && BOARDS > 0, "every document has a draw and a board") };
        Self { draws: Vec::new(), boards: Vec::new() }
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

    fn finish(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }

    fn reset(&mut self) {
        self.draws.clear();
        self.boards.clear();
    }
}
