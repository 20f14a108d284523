//! Trebuchet: the first and the last digit of each line make its calibration value.
//!
//! ```
//! use raak_core::Parse;
//! use raak_core::trebuchet::{Digits, Parser, Sum};
//!
//! let mut parser = Parser::new(Digits::AsciiAndWords, Sum::new());
//! parser.feed(b"1abc2\nxtw")?;
//! parser.feed(b"one\n")?;
//! assert_eq!(parser.finish()?.sum, 12 + 21);
//! # Ok::<(), raak_core::Error>(())
//! ```

#[cfg(feature = "simd")]
mod fast_path;
mod lenient;
mod line;
mod names;
mod strict;
mod warning;

pub use lenient::Parser;
pub use strict::StrictParser;
pub use warning::Skipped;

use crate::error::push;
use crate::{ErrorKind, Position};
use heapless::Vec;

/// A longer line may be several lines that have lost their line ends.
const LONGEST_LINE: u64 = 255;

/// What counts as a digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Digits {
    /// `0` to `9`.
    #[default]
    Ascii,
    /// Also `one` to `nine`, in any letter case. They may overlap: `twone` is 2, then 1.
    AsciiAndWords,
}

/// Receives what a [`Parser`] or a [`StrictParser`] reads, a line at a time.
///
/// This sink finds the largest calibration value:
///
/// ```
/// use raak_core::trebuchet::{Digits, Parser, Sink};
/// use raak_core::{ErrorKind, Parse};
///
/// struct Largest(u8);
///
/// impl Sink for Largest {
///     type Output = u8;
///
///     fn line(&mut self, _number: u64, value: Option<u8>) -> Result<(), ErrorKind> {
///         self.0 = self.0.max(value.unwrap_or(0));
///         Ok(())
///     }
///
///     fn finish(&mut self) -> Result<u8, ErrorKind> {
///         Ok(self.0)
///     }
///
///     fn reset(&mut self) {
///         self.0 = 0;
///     }
/// }
///
/// let mut parser = Parser::new(Digits::Ascii, Largest(0));
/// assert_eq!(parser.parse(b"1abc2\ntreb7uchet")?, 77);
/// parser.reset();
/// assert_eq!(parser.parse(b"1abc2")?, 12);
/// # Ok::<(), raak_core::Error>(())
/// ```
pub trait Sink {
    /// What [`finish`](crate::Parse::finish) returns.
    type Output;

    /// Takes a line that is neither blank nor a comment. `number` is the line number, counted from 1. `value`
    /// is `None` if the line holds no digit.
    ///
    /// # Errors
    ///
    /// An error stops the parser, which returns it with the current position.
    fn line(&mut self, number: u64, value: Option<u8>) -> Result<(), ErrorKind>;

    /// Takes each character, for a sink that wants to show where the digits are. `digit_length` is the
    /// length of the digit that ends at this character: 1 for `7`, 5 for `seven`, and 0 if none ends here.
    ///
    /// If you leave this method out, an optimised build drops the calls, and the work that they need.
    #[inline]
    fn character(&mut self, character: char, at: Position, digit_length: usize) {
        let _ = (character, at, digit_length);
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

/// A mutable reference to a sink is a sink too, so you can keep the sink outside the parser.
impl<S: Sink + ?Sized> Sink for &mut S {
    type Output = S::Output;

    fn line(&mut self, number: u64, value: Option<u8>) -> Result<(), ErrorKind> {
        S::line(self, number, value)
    }

    #[inline]
    fn character(&mut self, character: char, at: Position, digit_length: usize) {
        S::character(self, character, at, digit_length);
    }

    fn finish(&mut self) -> Result<S::Output, ErrorKind> {
        S::finish(self)
    }

    fn reset(&mut self) {
        S::reset(self);
    }
}

/// A sink that adds up any number of values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Sum {
    /// The answer. It takes over 300 petabytes of input to fill 64 bits.
    pub sum: u64,
    /// Warns that some lines hold no digit, and so added nothing to the sum.
    pub warning: Option<Skipped>,
}

impl Sum {
    /// The sum of no lines.
    pub const fn new() -> Self {
        Self { sum: 0, warning: None }
    }
}

impl Sink for Sum {
    type Output = Self;

    #[inline]
    fn line(&mut self, number: u64, value: Option<u8>) -> Result<(), ErrorKind> {
        match value {
            Some(value) => self.sum += u64::from(value),
            None => Skipped::add(&mut self.warning, number),
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<Self, ErrorKind> {
        Ok(*self)
    }

    fn reset(&mut self) {
        *self = Self::new();
    }
}

/// A sink that keeps up to `VALUES` values. One more gives [`ErrorKind::Full`].
///
/// `finish` does not return the document, because a copy could overflow a small stack. After `finish` has
/// succeeded, read the document through [`Parser::sink`]. Or keep it yourself, and pass `&mut document`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Document<const VALUES: usize = 1000> {
    /// The value of each line that has one.
    pub values: Vec<u8, VALUES>,
    /// Warns that some lines hold no digit, and so gave no value.
    pub warning: Option<Skipped>,
}

impl<const VALUES: usize> Document<VALUES> {
    /// An empty document.
    pub const fn new() -> Self {
        const { assert!(VALUES > 0, "every document has a value") };
        Self { values: Vec::new(), warning: None }
    }
}

impl<const VALUES: usize> Sink for Document<VALUES> {
    type Output = ();

    fn line(&mut self, number: u64, value: Option<u8>) -> Result<(), ErrorKind> {
        match value {
            Some(value) => push(&mut self.values, value)?,
            None => Skipped::add(&mut self.warning, number),
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }

    fn reset(&mut self) {
        self.values.clear();
        self.warning = None;
    }
}
