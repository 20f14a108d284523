//! The warnings that may come with a score.

use crate::format::Decimal;
use crate::{Error, ErrorKind, Position};
use core::fmt;
use core::num::NonZeroU64;

/// A warning: another board wins on the same draw with another score, so file order decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Tie {
    /// The other board's place among the boards, counted from 0.
    pub index: u64,
    /// The other board's score.
    pub score: u64,
}

impl fmt::Display for Tie {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (board, score) = (Decimal(self.index + 1), Decimal(self.score));
        write!(f, "board {board} wins on the same draw, with the score {score}; file order decides")
    }
}

/// A warning: a line was skipped as a title, but it may hold draws or part of a board.
///
/// An example is `Draws 7,4,9,5,11`, which lacks the `:` that would make `Draws` a label. Only the
/// lenient [`Parser`](super::Parser) skips lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct SkippedText {
    /// The number of the first such line, counted from 1.
    pub line: NonZeroU64,
}

impl fmt::Display for SkippedText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "text in line {} was skipped, but may hold draws or a board", Decimal(self.line.get()))
    }
}

/// Turns the warning into an error, for a caller that has no way to show a warning.
impl From<SkippedText> for Error {
    fn from(skipped: SkippedText) -> Self {
        ErrorKind::SkippedText.at(Position::start_of(skipped.line.get()))
    }
}
