//! Allocation-free parsers for three puzzles: [`bingo`], [`trebuchet`] and [`zeeslag`].
//!
//! These are *push parsers*. They do no I/O: you [`feed`](Parse::feed) them bytes in chunks of any size,
//! and then call [`finish`](Parse::finish). They do not panic. One complete input is called a *document*.
//!
//! Each module has two parsers, and both implement [`Parse`]:
//!
//! - `StrictParser` accepts only the puzzle's exact format, and takes little flash.
//! - `Parser` is *lenient*: it also accepts files as people write them, for example with a title or
//!   with other separators.
//!
//! A parser hands each item that it reads to a *sink*, which decides what to compute or to keep. Use one
//! of these sinks, or [write your own](trebuchet::Sink):
//!
//! | puzzle | computes the answer, in fixed memory | collects the data into `heapless` buffers |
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
//! To save flash, the `Display` implementations of this crate ignore width and alignment. The module
//! [`mod@format`] explains why.
//!
//! # Features
//!
//! No feature is on by default.
//!
//! - `defmt` implements `defmt::Format` for every public type.
//! - `game` adds the module `game`: the whole game of zeeslag, with a referee and an opponent.
//! - `link` adds the module `link`: the framed wire format of the serial console. It turns on `game` too.
//! - `simd` adds a fast path with vector instructions to all parsers of bingo and trebuchet. The fast path
//!   changes no result. It is of no use on a microcontroller.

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

/// The methods that all parsers share.
///
/// Each parser type also has its own `new`, `reset`, `sink`, `sink_mut` and `into_sink`. They are not in
/// this trait, because `new` is a `const fn` whose arguments differ between the puzzles, and the others
/// concern the sink.
pub trait Parse {
    /// The result for a whole document. The parser's sink decides this type.
    type Output;

    /// Reads all of `bytes` as the next chunk of the document. A chunk may end anywhere, even inside a
    /// number or a UTF-8 sequence, and the result is the same.
    ///
    /// # Errors
    ///
    /// Returns the first error in the document. Errors are sticky: every later call returns the same
    /// error, until the parser is reset.
    fn feed(&mut self, bytes: &[u8]) -> Result<(), Error>;

    /// Reads `bytes` up to and including the first line end, and returns the number of bytes read. This
    /// lets you act on the result of one line before the parser reads the next.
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
    /// Returns the same errors as [`feed`](Self::feed).
    fn feed_line(&mut self, bytes: &[u8]) -> Result<usize, Error> {
        let line = text::first_line(bytes);
        self.feed(line).map(|()| line.len())
    }

    /// Ends the document, and returns the sink's result. The last line needs no line end. Call the
    /// parser's `reset` before you feed another document.
    ///
    /// This method borrows the parser, so that a parser in a `static` is never copied to the stack.
    ///
    /// # Errors
    ///
    /// Returns the first error in the document, or the reason why the document has no answer. After a
    /// successful `finish`, every call returns [`ErrorKind::Finished`].
    fn finish(&mut self) -> Result<Self::Output, Error>;

    /// Returns how far the parser has read, and the error that has stopped it, if any.
    fn cursor(&self) -> Cursor;

    /// Feeds and finishes a document that is all in memory.
    ///
    /// # Errors
    ///
    /// Returns the same errors as [`finish`](Self::finish).
    fn parse(&mut self, document: &[u8]) -> Result<Self::Output, Error> {
        self.feed(document)?;
        self.finish()
    }
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

/// A sink without `reset` must not compile, because it would carry its state into the next document.
///
/// ```compile_fail,E0046
/// # use raak_core::{ErrorKind, bingo};
/// struct WithoutReset;
/// impl bingo::Sink for WithoutReset {
///     type Output = ();
///     fn draw(&mut self, _: u16) -> Result<(), ErrorKind> { Ok(()) }
///     fn board(&mut self, _: &bingo::Board) -> Result<(), ErrorKind> { Ok(()) }
///     fn finish(&mut self) -> Result<(), ErrorKind> { Ok(()) }
/// }
/// ```
///
/// ```compile_fail,E0046
/// # use raak_core::{ErrorKind, trebuchet};
/// struct WithoutReset;
/// impl trebuchet::Sink for WithoutReset {
///     type Output = ();
///     fn line(&mut self, _: u64, _: Option<u8>) -> Result<(), ErrorKind> { Ok(()) }
///     fn finish(&mut self) -> Result<(), ErrorKind> { Ok(()) }
/// }
/// ```
///
/// ```compile_fail,E0046
/// # use raak_core::{ErrorKind, zeeslag};
/// struct WithoutReset;
/// impl zeeslag::Sink for WithoutReset {
///     type Output = ();
///     fn shot(&mut self, _: &zeeslag::Grid, _: zeeslag::Coordinate) -> Result<(), ErrorKind> { Ok(()) }
///     fn finish(&mut self) -> Result<(), ErrorKind> { Ok(()) }
/// }
/// ```
#[cfg(doctest)]
struct ResetIsRequired;
