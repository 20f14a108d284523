//! Splits a line of text into words.
//!
//! Separators, `:` and `=` end a word. A `:` between two digits does not, so `10:30` is one word.

use super::class::Class;
use super::gap::Gap;

/// A run of digits with a larger value is stored as this one, which is too large for any puzzle.
const TOO_LARGE: u32 = u16::MAX as u32 + 1;

/// What the grammars need to know of a word. Its characters are not stored.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Word {
    pub(crate) kind: WordKind,
    pub(crate) column: u64,
    /// Whether a `:` or `=` stands between this word and the word before it.
    pub(super) follows_colon: bool,
    /// The separators in front of the word, back to the word, the `:` or the `=` before it.
    pub(crate) gap: Gap,
    /// The value of the word's last run of digits: 7 for `007`, and 3 for `p2r3`.
    pub(crate) last_number: Option<u32>,
    /// The digits that the word starts with.
    pub(crate) digits: LeadingDigits,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) enum WordKind {
    /// The word has not started yet.
    Empty,
    /// One of the letters A to J, in either case. It holds the letter's index, which is 0 for A.
    GridLetter(u8),
    /// `42`
    Integer,
    /// `1.` or `1.0`, with only zeros after the point.
    Decimal,
    Other,
}

/// A run of digits, as zeeslag reads it.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct LeadingDigits {
    /// It stops at 255.
    pub(crate) count: u8,
    pub(crate) largest: u8,
    /// A bit for each digit, which is set for a `1`. The latest digit is the lowest bit.
    pub(crate) ones: u16,
}

impl Word {
    const EMPTY: Self = Self {
        kind: WordKind::Empty,
        column: 0,
        follows_colon: false,
        gap: Gap::EMPTY,
        last_number: None,
        digits: LeadingDigits { count: 0, largest: 0, ones: 0 },
    };

    /// Whether this word and the word before it are *in a row*. That is so if only separators stand between
    /// them, and none of those is a bracket.
    pub(crate) fn is_in_row(&self) -> bool {
        !self.follows_colon && !self.gap.has_bracket()
    }

    /// Whether the word is ten zeeslag cells without separators, such as `0111111001`.
    pub(crate) fn is_packed_row(&self) -> bool {
        self.kind == WordKind::Integer && self.digits.count == 10 && self.digits.largest <= 1
    }

    fn push_digit(&mut self, digit: u8, follows_digit: bool) {
        let tens = if follows_digit { self.last_number.unwrap_or(0) } else { 0 };
        self.last_number = Some(TOO_LARGE.min(tens * 10 + u32::from(digit)));
        match self.kind {
            WordKind::Empty | WordKind::Integer => {
                self.kind = WordKind::Integer;
                self.digits.count = self.digits.count.saturating_add(1);
                self.digits.largest = self.digits.largest.max(digit);
                self.digits.ones = self.digits.ones << 1 | u16::from(digit == 1);
            }
            WordKind::Decimal if digit == 0 => {}
            _ => self.kind = WordKind::Other,
        }
    }

    fn push_other(&mut self, character: char) {
        self.kind = match (self.kind, character) {
            (WordKind::Empty, 'A'..='J') => WordKind::GridLetter(character as u8 - b'A'),
            (WordKind::Empty, 'a'..='j') => WordKind::GridLetter(character as u8 - b'a'),
            (WordKind::Integer, '.') => WordKind::Decimal,
            _ => WordKind::Other,
        };
    }
}

/// The splitter.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Words {
    /// The word that is being read, or the gap in front of the next one.
    word: Word,
    previous: Previous,
}

/// The latest characters.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Previous {
    Digit,
    /// `10:`. The next character decides whether the `:` has ended the word.
    DigitAndColon,
    Other,
}

impl Words {
    pub(crate) const EMPTY: Self = Self { word: Word::EMPTY, previous: Previous::Other };

    /// Takes the character in this column, and returns the word that it shows to have ended.
    pub(crate) fn push(&mut self, character: char, class: Class, column: u64) -> Option<Word> {
        let previous = core::mem::replace(&mut self.previous, Previous::Other);
        let mut ended = None;
        match (previous, character) {
            (Previous::Digit, ':') => {
                self.previous = Previous::DigitAndColon;
                return None;
            }
            (Previous::DigitAndColon, '0'..='9') => self.word.push_other(':'),
            (Previous::DigitAndColon, _) => self.end_word_at_colon(&mut ended),
            _ => {}
        }
        if class.is_separator() {
            self.end_word(&mut ended);
            self.word.gap.push(class);
        } else if matches!(character, ':' | '=') {
            self.end_word_at_colon(&mut ended);
        } else {
            if self.word.kind == WordKind::Empty {
                self.word.column = column;
            }
            if class == Class::Digit {
                self.word.push_digit(character as u8 - b'0', previous == Previous::Digit);
                self.previous = Previous::Digit;
            } else {
                self.word.push_other(character);
            }
        }
        ended
    }

    /// Whether a `:` or `=` has followed the latest word that has ended.
    pub(super) fn is_after_colon(&self) -> bool {
        self.word.follows_colon
    }

    fn end_word(&mut self, ended: &mut Option<Word>) {
        if self.word.kind != WordKind::Empty {
            *ended = Some(core::mem::replace(&mut self.word, Word::EMPTY));
        }
    }

    fn end_word_at_colon(&mut self, ended: &mut Option<Word>) {
        self.end_word(ended);
        self.word.follows_colon = true;
        self.word.gap = Gap::BLANK;
    }
}

#[cfg(test)]
mod tests {
    use super::WordKind::*;
    use super::*;
    use heapless::Vec;

    fn words(text: &str) -> Vec<Word, 8> {
        let mut words = Words::EMPTY;
        let characters = text.chars().chain([' ']).zip(1..);
        characters
            .filter_map(|(character, column)| words.push(character, Class::of(character), column))
            .collect()
    }

    #[test]
    fn a_colon_ends_a_word_unless_it_stands_between_digits() {
        let found = words("at 10:30 7:c=1.0 1.5");
        let expected =
            [(Other, 1), (Other, 4), (Integer, 10), (GridLetter(2), 12), (Decimal, 14), (Other, 18)];
        assert!(found.iter().map(|word| (word.kind, word.column)).eq(expected), "{found:?}");
    }

    #[test]
    fn a_colon_or_a_bracket_ends_a_row_of_words() {
        let found = words("1, \"2\" [3 4: 5");
        assert!(found.iter().map(Word::is_in_row).eq([true, true, false, true, false]), "{found:?}");
    }
}
