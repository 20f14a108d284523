//! An error at an earlier place in the current line.

use crate::{ErrorKind, Position};

/// A column of the current line. Only its low 32 bits are kept, which keeps a word small. The current
/// position supplies the other bits, unless it is over four billion characters further on.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Column(u32);

impl Column {
    pub(crate) const FIRST: Self = Self(1);

    #[inline]
    pub(crate) fn of(at: &Position) -> Self {
        Self(at.column as u32)
    }

    /// The column that is `characters` further to the right.
    #[inline]
    pub(crate) fn offset(self, characters: i32) -> Self {
        Self(self.0.wrapping_add_signed(characters))
    }

    /// How many characters this column is to the right of `earlier`.
    #[inline]
    pub(crate) fn distance_from(self, earlier: Self) -> u32 {
        self.0.wrapping_sub(earlier.0)
    }

    /// This column as a position. `at` is the current position.
    pub(crate) fn position(self, at: &Position) -> Position {
        Position { line: at.line, column: at.column - u64::from(Self::of(at).distance_from(self)) }
    }

    #[inline]
    pub(crate) fn fault(self, kind: ErrorKind) -> Fault {
        Fault { kind, column: self }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Fault {
    pub(crate) kind: ErrorKind,
    column: Column,
}

impl Fault {
    /// Moves the current position back to the fault, and returns the error for the grammar to pass on.
    pub(crate) fn place(self, at: &mut Position) -> ErrorKind {
        *at = self.column.position(at);
        self.kind
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_column_past_32_bits_is_found_again() {
        let word = Position { line: 3, column: (5 << 32) - 2 };
        assert_eq!(Column::of(&word).position(&Position { column: word.column + 7, ..word }), word);
    }
}
