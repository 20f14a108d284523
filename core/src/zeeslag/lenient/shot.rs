//! Reads a line as a coordinate, such as `B9`, `b-9` or `(9, B)`.

use super::word::{Kind, Word};
use crate::ErrorKind;
use crate::text::lenient::{Column, Fault};
use crate::zeeslag::{Coordinate, SIDE};
use heapless::Vec;

/// Nine cells may be a row, because the tenth may be mistyped.
const NEARLY_ALL: u8 = SIDE - 1;

/// A coordinate is one word such as `B9`, `B-9` or `9B`, or a letter and a number as two words. `end` is the
/// column after the line.
pub(super) fn coordinate(words: &[Word], end: Column) -> Result<Coordinate, Fault> {
    let (mut letter, mut number): (Option<&Word>, Option<&Word>) = (None, None);
    for word in words {
        let is_complete = letter.is_some() && number.is_some();
        if !is_complete && let Some(fault) = word.stray_in_coordinate() {
            return Err(fault);
        }
        // A word without a stray character is a letter, a number, or both.
        let (has_letter, has_number) = (word.kind != Kind::Number, word.number.is_some());
        if (has_letter && letter.is_some()) || (has_number && number.is_some()) {
            return Err(word.column.fault(ErrorKind::NotACoordinate { found: word.first_character() }));
        }
        letter = letter.or(has_letter.then_some(word));
        number = number.or(has_number.then_some(word));
    }
    let (Some(letter), Some(number)) = (letter, number) else {
        return Err(end.fault(ErrorKind::HalfCoordinate));
    };
    Coordinate::new(char::from(b'A' + letter.letter), number.number.unwrap_or(0))
        .ok_or_else(|| number.column_of_number().fault(ErrorKind::OffGrid))
}

/// The words of a line under the grid.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct ShotWords {
    /// A third word is always an error, so later words are not kept.
    words: Vec<Word, 3>,
    /// How many cells all words may hold. It stops at 255.
    cells: u8,
}

impl ShotWords {
    pub(super) const EMPTY: Self = Self { words: Vec::new(), cells: 0 };

    pub(super) fn clear(&mut self) {
        self.words.clear();
        self.cells = 0;
    }

    #[inline]
    pub(super) fn push(&mut self, word: &Word) {
        let _ = self.words.push(*word);
        let cells = match word.kind {
            // This includes a packed row with a mistyped cell, such as `0100O00000`.
            Kind::Text if word.zeros_and_ones >= NEARLY_ALL => word.zeros_and_ones,
            Kind::Number => word.zeros_and_ones,
            Kind::Decimal => 1,
            _ => 0,
        };
        self.cells = self.cells.saturating_add(cells);
    }

    #[inline]
    pub(super) fn coordinate(&self, end: Column) -> Result<Coordinate, Fault> {
        coordinate(&self.words, end)
    }

    /// True for `0 1 1 0 0 0 0 0 0 0`, also with a label in front, as in `Row 11: 0 1 1 …`.
    pub(super) fn is_like_row(&self) -> bool {
        self.cells >= NEARLY_ALL
    }
}
