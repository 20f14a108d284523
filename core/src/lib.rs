//! Allocation-free parsers for three puzzles: [`bingo`], [`trebuchet`] and [`zeeslag`].
//!
//! Each module has two parsers. `StrictParser` reads the puzzle's own format and nothing else, in
//! little flash. `Parser` also reads files as people write them, with titles, labels and lists.
//!
//! Both implement [`Parse`]: make one with `const fn new`, feed it bytes in chunks of any size, and
//! finish. A parser does no I/O and does not panic. It hands what it reads to a *sink*, and the sink
//! decides what is kept:
//!
//! | puzzle | answers in fixed memory | collects into `heapless` buffers |
//! |---|---|---|
//! | bingo | [`bingo::Scorer`] | [`bingo::Document`] |
//! | trebuchet | [`trebuchet::Sum`] | [`trebuchet::Document`] |
//! | zeeslag | a closure | [`zeeslag::Document`] |
//!
//! ```
//! use raak_core::Parse;
//! use raak_core::trebuchet::{Digits, Parser, Sum};
//!
//! let mut parser = Parser::new(Digits::Ascii, Sum::new());
//! parser.feed(b"1abc2\ntreb")?;
//! parser.feed(b"7uchet")?;
//! assert_eq!(parser.finish()?.sum, 12 + 77);
//! # Ok::<(), raak_core::Error>(())
//! ```
//!
//! To save flash, no `Display` in this crate pads or aligns: see [`mod@format`].
//!
//! # Features
//!
//! None is on by default.
//!
//! - `defmt`: `defmt::Format` for every public type.
//! - `game`: the module `game`, the whole game of zeeslag with a referee and an opponent.
//! - `link`: the module `link`, the checked wire format of the serial console. Implies `game`.
//! - `simd`: a fast lane for the `Parser` of bingo and trebuchet, with vector instructions. It
//!   changes no result, and is of no use on a microcontroller.

#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

pub mod bingo;
mod error;
pub mod format;
#[cfg(feature = "game")]
pub mod game;
#[cfg(feature = "link")]
pub mod link;
mod parser;
#[cfg(feature = "simd")]
mod simd;
mod text;
pub mod trebuchet;
pub mod zeeslag;

pub use error::{Error, ErrorKind, Position};
/// The version of `heapless` that the collecting sinks use.
pub use heapless;
pub use text::Cursor;

/// The shape of all parsers.
pub trait Parse {
    /// What the parser's sink makes of a whole document.
    type Output;

    /// Reads the next chunk of the document, all of it. Where the chunks are cut never matters.
    ///
    /// # Errors
    ///
    /// The first fault in the document. It is final: every later call returns it again.
    fn feed(&mut self, bytes: &[u8]) -> Result<(), Error>;

    /// Reads `bytes` up to and including the first line end, and returns how many that is. So a
    /// caller can act on each line's result before the next line overwrites it.
    ///
    /// ```
    /// use raak_core::Parse;
    /// use raak_core::trebuchet::{Parser, Sum};
    ///
    /// let mut parser = Parser::<Sum>::default();
    /// assert_eq!(parser.feed_line(b"1abc2\r\n3x4\n")?, 7);
    /// assert_eq!(parser.sink().sum, 12);
    /// # Ok::<(), raak_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`feed`](Self::feed).
    fn feed_line(&mut self, bytes: &[u8]) -> Result<usize, Error> {
        let line = text::first_line(bytes);
        self.feed(line).map(|()| line.len())
    }

    /// Ends the document, whose last line needs no line end. The next one needs a `reset`.
    ///
    /// It borrows the parser so that one in a `static` is never copied to the stack.
    ///
    /// # Errors
    ///
    /// The first fault in the document, or why it has no answer. After a successful `finish`,
    /// every call gives [`ErrorKind::Finished`].
    fn finish(&mut self) -> Result<Self::Output, Error>;

    /// How far the parser has read.
    fn cursor(&self) -> Cursor;

    /// Reads a document that is all in memory.
    ///
    /// # Errors
    ///
    /// Those of [`finish`](Self::finish).
    fn parse(&mut self, document: &[u8]) -> Result<Self::Output, Error> {
        self.feed(document)?;
        self.finish()
    }
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
