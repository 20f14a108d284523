//! The one warning that may come with a score.

use crate::format::Decimal;
use core::fmt;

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
