//! Lines that start with text. Their words tell a row label, a header, or a row that went wrong.

use super::SIDE;
use super::labels::{ColumnLabels, Label, LabelKind};

/// One of ten may be the typing error.
const NEARLY_ALL: u8 = SIDE - 1;

/// A title so far. Its words are runs of ASCII letters and digits.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(align(4))] // An unaligned copy would link a `memcpy`.
pub(super) struct Title {
    /// The latest word, if it may be a label.
    pub(super) label: Label,
    pub(super) words: u8,
    /// The length of the word that is open, and its zeros and ones.
    length: u8,
    bits: u8,
    /// Words of one character, and the bits of a word that may be a row without separators.
    cells: u8,
    labels: u8,
    /// How many of the latest labels count up from the first of their kind.
    ascending: u8,
    /// Whether it starts with `1 2`. Such a line is no title unless it is a header.
    pub(super) is_bare: bool,
}

impl Title {
    /// A line whose first word was taken for a cell, before its second was a `2`.
    pub(super) const AFTER_ONE: Self =
        Self { words: 1, labels: 1, ascending: 1, is_bare: true, ..Self::EMPTY };

    pub(super) const EMPTY: Self = Self {
        label: Label::NONE,
        words: 0,
        length: 0,
        bits: 0,
        cells: 0,
        labels: 0,
        ascending: 0,
        is_bare: false,
    };

    /// Returns whether `character` has ended a word.
    pub(super) fn push(&mut self, character: char) -> bool {
        match (character.to_ascii_uppercase(), self.length) {
            (digit @ '0'..='9', 0) => self.label = Label::number(digit as u8 - b'0'),
            (letter @ 'A'..='Z', 0) => {
                self.label = Label { kind: LabelKind::Letter, index: letter as u8 - b'A' }
            }
            ('0'..='9' | 'A'..='Z', _) => self.label.push(character),
            (_, 0) => return false,
            _ => {
                self.end_word();
                return true;
            }
        }
        self.length = self.length.saturating_add(1);
        self.bits = self.bits.saturating_add(matches!(character, '0' | '1').into());
        false
    }

    fn end_word(&mut self) {
        if self.length == 1 || self.bits >= NEARLY_ALL {
            self.cells = self.cells.saturating_add(self.length);
        }
        let index = self.label.index;
        if index < SIDE {
            self.labels = self.labels.saturating_add(1);
            self.ascending = if index == 0 || index == self.ascending { index + 1 } else { 0 };
        }
        self.words = self.words.saturating_add(1);
        self.length = 0;
        self.bits = 0;
    }

    pub(super) fn header(&self) -> ColumnLabels {
        match self.label.kind {
            LabelKind::Letter if self.ascending == SIDE => ColumnLabels::Letters,
            _ if self.ascending == SIDE => ColumnLabels::Numbers,
            _ if self.labels >= NEARLY_ALL => ColumnLabels::OutOfOrder,
            _ => ColumnLabels::None,
        }
    }

    pub(super) fn is_like_row(&self) -> bool {
        self.cells >= NEARLY_ALL && self.ascending != SIDE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn title(text: &str) -> Title {
        let mut title = Title::EMPTY;
        text.chars().chain([' ']).for_each(|character| _ = title.push(character));
        title
    }

    #[test]
    fn a_header_may_have_a_corner() {
        assert_eq!(title("a,a,b,c,d,e,f,g,h,i,j").header(), ColumnLabels::Letters);
        assert_eq!(title("rij 1 2 3 4 5 6 7 8 9 10").header(), ColumnLabels::Numbers);
        assert_eq!(title("A B C D E F G H J K").header(), ColumnLabels::OutOfOrder);
        assert_eq!(title("Grid A, 10 by 10").header(), ColumnLabels::None);
    }

    #[test]
    fn a_row_with_other_cells_is_still_like_a_row() {
        for text in ["O 1 1 1 0 0 0 0 0 0", "W S S S W W W W W W", "O111000000", "x 0111000000"] {
            assert!(title(text).is_like_row(), "{text}");
        }
        for text in ["A B C D E F G H I J", "Saved 2011-11-01 10:11", "Battleship"] {
            assert!(!title(text).is_like_row(), "{text}");
        }
    }
}
