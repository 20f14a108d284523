//! Reads a line as text. Its words show whether it is a header, ends in a row's letter, or is a
//! mistyped row. A *word* is a run of ASCII letters and digits.

use super::labels::{Header, Label, LabelKind};
use super::name::Name;
use super::{NEARLY_ALL, SIDE};

/// What is known of a title so far. Every count stops at 255.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Title {
    /// All of the text, read as the name of a row.
    pub(super) name: Name,
    is_after_digit: bool,
    /// The latest word, read as a label.
    word: Label,
    /// The length of the word that is being read. It is 0 between words.
    word_length: u8,
    /// How many characters of that word are `0` or `1`.
    word_bits: u8,
    ended_words: u8,
    /// How many cells the ended words would be, if the line were a row.
    cells: u8,
    columns: ColumnLabels,
}

impl Title {
    pub(super) const EMPTY: Self = Self {
        name: Name::EMPTY,
        is_after_digit: false,
        word: Label::NONE,
        word_length: 0,
        word_bits: 0,
        ended_words: 0,
        cells: 0,
        columns: ColumnLabels::NONE,
    };

    pub(super) fn push(&mut self, character: char) {
        self.name.push(character, self.is_after_digit);
        self.is_after_digit = character.is_ascii_digit();
        match (character.to_ascii_uppercase(), self.word_length) {
            (digit @ '0'..='9', 0) => self.word = Label::number(digit as u8 - b'0'),
            (capital @ 'A'..='Z', 0) => self.word = Label::letter(capital),
            ('0'..='9' | 'A'..='Z', _) => self.word.push(character),
            (_, 0) => return,
            _ => return self.end_word(),
        }
        self.word_length = self.word_length.saturating_add(1);
        self.word_bits = self.word_bits.saturating_add(matches!(character, '0' | '1').into());
    }

    fn end_word(&mut self) {
        // A word of one character may be a cell, and `O111000000` may be ten cells.
        if self.word_length == 1 || self.word_bits >= NEARLY_ALL {
            self.cells = self.cells.saturating_add(self.word_length);
        }
        if self.word.is_on_grid() {
            self.columns.push(self.word);
        }
        self.ended_words = self.ended_words.saturating_add(1);
        self.word_length = 0;
        self.word_bits = 0;
    }

    pub(super) fn is_in_first_word(&self) -> bool {
        self.ended_words == 0 && self.word_length > 0
    }

    /// The latest word, if it is one letter from A to J.
    pub(super) fn row_letter(&self) -> Option<Label> {
        (self.word.kind == LabelKind::Letter && self.word.is_on_grid()).then_some(self.word)
    }

    pub(super) fn header(&self) -> Option<Header> {
        self.columns.header()
    }

    /// True for `O 1 1 0 0 0 0 0 0 0` and `W S S W W W W W W W`, but not for a header that is in order.
    pub(super) fn is_like_row(&self) -> bool {
        self.cells >= NEARLY_ALL && !self.columns.are_in_order()
    }
}

/// Recognises a header, from those words of a title that are valid labels.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct ColumnLabels {
    /// The latest label, if the labels before it count up to it from `A` or from `1`.
    ascending: Label,
    /// A bit for each of the letters A to J that has occurred.
    letters: u16,
    /// A bit for each of the numbers 1 to 10 that has occurred.
    numbers: u16,
}

impl ColumnLabels {
    const NONE: Self = Self { ascending: Label::NONE, letters: 0, numbers: 0 };

    fn push(&mut self, label: Label) {
        let Label { kind, index } = label;
        let seen = if kind == LabelKind::Letter { &mut self.letters } else { &mut self.numbers };
        *seen |= 1 << index;
        let ascends = index == 0 || self.ascending == Label { kind, index: index - 1 };
        self.ascending = if ascends { label } else { Label::NONE };
    }

    /// Whether the last ten labels are A to J, or 1 to 10.
    fn are_in_order(&self) -> bool {
        self.ascending.index == SIDE - 1
    }

    /// Nine different letters make a header, and so do nine different numbers. The two are not added
    /// up, because `Ships: A 6, B 4, C 4, D 3, E 3, F 2` is a plain title.
    fn header(&self) -> Option<Header> {
        let different_labels = self.letters.count_ones().max(self.numbers.count_ones());
        match self.ascending.kind {
            LabelKind::Letter if self.are_in_order() => Some(Header::Letters),
            LabelKind::Number if self.are_in_order() => Some(Header::Numbers),
            _ => (different_labels >= NEARLY_ALL.into()).then_some(Header::OutOfOrder),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn title(text: &str) -> Title {
        let mut title = Title::EMPTY;
        text.chars().chain([' ']).for_each(|character| title.push(character));
        title
    }

    #[test]
    fn a_header_may_have_other_words_around_it() {
        assert_eq!(title("a,a,b,c,d,e,f,g,h,i,j").header(), Some(Header::Letters));
        assert_eq!(title("rij 1 2 3 4 5 6 7 8 9 10").header(), Some(Header::Numbers));
        assert_eq!(title("A B C D E F G H J K").header(), Some(Header::OutOfOrder));
        assert_eq!(title("x 1 2 3 4 5 6 7 8 9 10 y").header(), Some(Header::Numbers));
        assert_eq!(title("10 9 8 7 6 5 4 3 2").header(), Some(Header::OutOfOrder));
        assert_eq!(title("A 2 C 4 E 6 G 8 I 10").header(), None);
        assert_eq!(title("Grid A, 10 by 10").header(), None);
        assert_eq!(title("Ships 6 4 4 3 3 3 2 2 2 2").header(), None);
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
