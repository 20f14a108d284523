//! The error type that all parsers share.

#[macro_use]
mod table;
mod kind;
mod message;

pub use kind::ErrorKind;
#[cfg(feature = "game")]
pub(crate) use message::write_found;

use crate::format::Decimal;
use core::fmt;

/// A place in a document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Position {
    /// The line, counted from 1. LF, CRLF and CR each end one line.
    pub line: u64,
    /// The character in that line, counted from 1. An invalid UTF-8 sequence counts as one character.
    pub column: u64,
}

impl Position {
    /// No place in a document.
    pub(crate) const NONE: Self = Self { line: 0, column: 0 };

    pub(crate) const fn start_of(line: u64) -> Self {
        Self { line, column: 1 }
    }
}

/// Why a document has no answer, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Error {
    /// Where the error is. An error about the whole document, such as "no winner", is placed at its end.
    pub position: Position,
    /// What is wrong.
    pub kind: ErrorKind,
}

impl Error {
    /// Makes an error, for your own implementation of [`Parse`](crate::Parse) or for a test.
    pub const fn new(position: Position, kind: ErrorKind) -> Self {
        Self { position, kind }
    }
}

/// An error that has no place in a document, such as one from [`bingo::score`](crate::bingo::score). Its
/// line and column are 0.
impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Self {
        kind.at(Position::NONE)
    }
}

impl ErrorKind {
    pub(crate) const fn at(self, position: Position) -> Error {
        Error { position, kind: self }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", Decimal(self.line), Decimal(self.column))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.position.line > 0 {
            write!(f, "{}: ", self.position)?;
        }
        self.kind.fmt(f)
    }
}

impl core::error::Error for Error {}

/// Adds `item` to the buffer of a collecting sink, or returns [`ErrorKind::Full`].
pub(crate) fn push<T, const N: usize>(buffer: &mut heapless::Vec<T, N>, item: T) -> Result<(), ErrorKind> {
    buffer.push(item).map_err(|_| ErrorKind::Full { capacity: N })
}
