//! Splits a line of text into words.
//!
//! Separators, `:` and `=` end a word. A `:` between two digits does not, so `10:30` is one word.

use super::class::Class;
use super::gap::Gap;
use crate::Position;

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
    /// The word has no character yet.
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
    pub(super) const EMPTY: Self = Self {
        kind: WordKind::Empty,
        column: 0,
        follows_colon: false,
        gap: Gap::EMPTY,
        last_number: None,
        digits: LeadingDigits { count: 0, largest: 0, ones: 0 },
    };

    /// Whether this word and the word before it are *consecutive*. That is so if only separators stand
    /// between them, and none of those is a bracket.
    #[inline]
    pub(crate) fn is_consecutive(&self) -> bool {
        !self.follows_colon && !self.gap.has_bracket()
    }

    /// Whether the word is ten zeeslag cells without separators, such as `0111111001`.
    pub(crate) fn is_packed_row(&self) -> bool {
        self.kind == WordKind::Integer && self.digits.count == 10 && self.digits.largest <= 1
    }

    #[inline]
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

    #[inline]
    fn push_other(&mut self, character: char) {
        self.kind = match (self.kind, character) {
            (WordKind::Empty, 'A'..='J') => WordKind::GridLetter(character as u8 - b'A'),
            (WordKind::Empty, 'a'..='j') => WordKind::GridLetter(character as u8 - b'a'),
            (WordKind::Integer, '.') => WordKind::Decimal,
            _ => WordKind::Other,
        };
    }
}

/// The splitter. For each character, first ask which word is [`ended_by`](Self::ended_by) it, and then
/// [`push`](Self::push) it.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Words {
    /// The latest word, which may not have ended yet.
    pub(super) latest: Word,
    previous: Previous,
    /// These two become the fields of the same name of the next word.
    follows_colon: bool,
    gap: Gap,
}

/// The latest characters.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Previous {
    /// They are outside any word.
    BetweenWords,
    Digit,
    /// `10:`. The next character decides whether the `:` has ended the word.
    DigitAndColon,
    /// Any other character of a word.
    Text,
}

impl Words {
    pub(crate) const EMPTY: Self =
        Self { latest: Word::EMPTY, previous: Previous::BetweenWords, follows_colon: false, gap: Gap::EMPTY };

    #[inline]
    pub(crate) fn start_line(&mut self) {
        (self.previous, self.follows_colon, self.gap) = (Previous::BetweenWords, false, Gap::EMPTY);
    }

    /// Returns the latest word, if the next character shows that it has ended.
    #[inline(always)]
    pub(crate) fn ended_by(&self, character: char, class: Class) -> Option<&Word> {
        let has_ended = match (self.previous, character) {
            (Previous::BetweenWords, _) | (Previous::Digit, ':') => false,
            (Previous::DigitAndColon, _) => class != Class::Digit,
            (_, ':' | '=') => true,
            _ => class.is_separator(),
        };
        has_ended.then_some(&self.latest)
    }

    /// Whether the character only lengthens a word that is no number and no single letter, as the `r` of
    /// `Board` does. Such a character need not be pushed.
    #[inline(always)]
    pub(super) fn is_unchanged_by(&self, character: char, class: Class) -> bool {
        (class, self.previous, self.latest.kind) == (Class::Text, Previous::Text, WordKind::Other)
            && !matches!(character, ':' | '=')
    }

    /// For a character that ends a word: whether a `:` or `=` stands right after that word.
    /// Such a character is a separator, or else it is that `:` or `=` itself.
    pub(super) fn ends_at_colon(&self, class: Class) -> bool {
        self.previous == Previous::DigitAndColon || !class.is_separator()
    }

    #[cfg_attr(feature = "simd", inline(always))] // On a host, this saves time. Firmware keeps one copy.
    pub(crate) fn push(&mut self, character: char, class: Class, at: &Position) {
        match (self.previous, class) {
            (Previous::DigitAndColon, Class::Digit) => self.latest.kind = WordKind::Other,
            (Previous::DigitAndColon, _) => self.colon(),
            _ => {}
        }
        if class.is_separator() {
            self.gap.push(class);
            self.previous = Previous::BetweenWords;
        } else if (self.previous, character) == (Previous::Digit, ':') {
            self.previous = Previous::DigitAndColon;
        } else if matches!(character, ':' | '=') {
            self.colon();
        } else {
            if self.previous == Previous::BetweenWords {
                self.start_word(at.column);
            }
            if class == Class::Digit {
                self.latest.push_digit(character as u8 - b'0', self.previous == Previous::Digit);
                self.previous = Previous::Digit;
            } else {
                self.latest.push_other(character);
                self.previous = Previous::Text;
            }
        }
    }

    #[inline]
    fn colon(&mut self) {
        (self.previous, self.follows_colon, self.gap) = (Previous::BetweenWords, true, Gap::BLANK);
    }

    #[inline]
    fn start_word(&mut self, column: u64) {
        self.latest = Word { column, follows_colon: self.follows_colon, gap: self.gap, ..Word::EMPTY };
        (self.follows_colon, self.gap) = (false, Gap::EMPTY);
    }
}

#[cfg(test)]
mod tests {
    use super::WordKind::*;
    use super::*;
    use heapless::Vec;

    fn words(text: &str) -> Vec<Word, 8> {
        let (mut words, mut ended) = (Words::EMPTY, Vec::new());
        for (character, column) in text.chars().chain([' ']).zip(1..) {
            ended.extend(words.ended_by(character, Class::of(character)).copied());
            words.push(character, Class::of(character), &Position { line: 1, column });
        }
        ended
    }

    #[test]
    fn a_colon_ends_a_word_unless_it_stands_between_digits() {
        let found = words("at 10:30 7:c=1.0 1.5");
        let expected =
            [(Other, 1), (Other, 4), (Integer, 10), (GridLetter(2), 12), (Decimal, 14), (Other, 18)];
        assert!(found.iter().map(|word| (word.kind, word.column)).eq(expected), "{found:?}");
    }

    #[test]
    fn a_colon_or_a_bracket_keeps_words_from_being_consecutive() {
        let found = words("1, \"2\" [3 4: 5");
        assert!(found.iter().map(Word::is_consecutive).eq([true, true, false, true, false]), "{found:?}");
    }
}
