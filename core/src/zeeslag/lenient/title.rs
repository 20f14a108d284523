//! A line read as text. Its words tell a row label, a name, a header, or a row that went wrong.

use super::labels::{Header, Label, LabelKind};
use super::name::Name;
use super::{NEARLY_ALL, SIDE};

/// A title so far. Its words are runs of ASCII letters and digits.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Title {
    /// The latest word, as a label.
    pub(super) word: Label,
    pub(super) words: u8,
    /// All of the text, as a name.
    pub(super) name: Name,
    /// The length of the word that is open, and its zeros and ones.
    length: u8,
    bits: u8,
    is_after_digit: bool,
    /// Words of one character, and the bits of a word that may be a row without separators.
    cells: u8,
    /// The latest label, if those before it count up to it from `A` or `1`.
    ascending: Label,
    /// A bit for each of the twenty labels that has come.
    labels: u32,
}

impl Title {
    pub(super) const EMPTY: Self = Self {
        word: Label::NONE,
        words: 0,
        name: Name::EMPTY,
        length: 0,
        bits: 0,
        is_after_digit: false,
        cells: 0,
        ascending: Label::NONE,
        labels: 0,
    };

    /// Returns whether `character` has ended a word.
    pub(super) fn push(&mut self, character: char) -> bool {
        self.name.push(character, self.is_after_digit);
        self.is_after_digit = character.is_ascii_digit();
        match (character.to_ascii_uppercase(), self.length) {
            (digit @ '0'..='9', 0) => self.word = Label::number(digit as u8 - b'0'),
            (letter @ 'A'..='Z', 0) => {
                self.word = Label { kind: LabelKind::Letter, index: letter as u8 - b'A' }
            }
            ('0'..='9' | 'A'..='Z', _) => self.word.push(character),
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
        let Label { kind, index } = self.word;
        if index < SIDE {
            self.labels |= 1 << if kind == LabelKind::Letter { index } else { SIDE + index };
            let ascends = index == 0 || self.ascending == Label { kind, index: index - 1 };
            self.ascending = if ascends { self.word } else { Label::NONE };
        }
        self.words = self.words.saturating_add(1);
        self.length = 0;
        self.bits = 0;
    }

    pub(super) fn header(&self) -> Option<Header> {
        match self.ascending.kind {
            LabelKind::Letter if self.is_in_order() => Some(Header::Letters),
            LabelKind::Number if self.is_in_order() => Some(Header::Numbers),
            _ => (self.labels.count_ones() >= NEARLY_ALL.into()).then_some(Header::OutOfOrder),
        }
    }

    pub(super) fn is_like_row(&self) -> bool {
        self.cells >= NEARLY_ALL && !self.is_in_order()
    }

    /// Whether its last ten labels are A to J, or 1 to 10.
    fn is_in_order(&self) -> bool {
        self.ascending.index == SIDE - 1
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
        assert_eq!(title("a,a,b,c,d,e,f,g,h,i,j").header(), Some(Header::Letters));
        assert_eq!(title("rij 1 2 3 4 5 6 7 8 9 10").header(), Some(Header::Numbers));
        assert_eq!(title("A B C D E F G H J K").header(), Some(Header::OutOfOrder));
        assert_eq!(title("x 1 2 3 4 5 6 7 8 9 10 y").header(), Some(Header::Numbers));
        assert_eq!(title("A 2 C 4 E 6 G 8 I 10").header(), Some(Header::OutOfOrder));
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
