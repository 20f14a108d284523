//! Splits each line of bingo or zeeslag into words.
//!
//! | line | words | rule |
//! |---|---|---|
//! | `[7, 4x]` | `7` `4x` | Separators end a word. They are summed up in the next word's [`Gap`]. |
//! | `Row 1:5` | `Row` `1:5` | A `:` between two digits is a part of the word, as in the time `10:30`. |
//! | `a=1: 5` | `a` `=` `1` `:` `5` | Any other `:`, and each `=`, is a word of its own. Both are *colons*. |
//! | `# 7 4` | | A comment has no words. |
//!
//! Each puzzle has its own kinds of word, in its `word.rs`.

use super::class::Class;
use super::fault::{Column, Fault};
use super::gap::Gap;
use super::line_start::LineStart;
use crate::ErrorKind;

/// A puzzle's word, as the lexer builds it. A word keeps its kind and its value, but not its text.
pub(crate) trait WordBuilder {
    /// The lexer holds this until the first word starts.
    const EMPTY: Self;

    /// A word without a character.
    fn empty(column: Column) -> Self;

    /// A word of one digit, given as its value. Most words start so, and this is faster than a push.
    fn digit(digit: u8, column: Column) -> Self;

    /// Takes a further digit. `follows_digit` says whether the word so far ends in a digit.
    fn push_digit(&mut self, digit: u8, column: Column, follows_digit: bool);

    /// Takes any other character.
    fn push_other(&mut self, character: char, column: Column);
}

/// The function that takes each word, with the gap in front of that word.
pub(crate) trait Take<W>: FnMut(&W, &Gap, &LineSummary) -> Result<(), ErrorKind> {}

impl<W, F: FnMut(&W, &Gap, &LineSummary) -> Result<(), ErrorKind>> Take<W> for F {}

/// What the lexer knows about the line so far, apart from its words.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct LineSummary {
    pub(crate) start: LineStart,
    /// The first character that is not a separator.
    pub(crate) first: char,
    first_column: Column,
    /// Any character outside ASCII counts as a letter, unless it is a separator.
    pub(crate) has_letter: bool,
}

impl LineSummary {
    fn push_to_start(&mut self, character: char, class: Class, column: Column) {
        if self.start == LineStart::Blank {
            (self.first, self.first_column) = (character, column);
        }
        self.start.push(character, class);
    }

    /// A fault of the line as a whole, which is placed on its first word.
    pub(crate) fn fault(&self, kind: ErrorKind) -> Fault {
        self.first_column.fault(kind)
    }
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Lexer<W> {
    previous: Previous,
    pub(crate) line: LineSummary,
    /// The separators since the latest word that has been handed over.
    pub(crate) gap: Gap,
    word: W,
}

/// The latest characters.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Previous {
    Digit,
    Text,
    /// A separator, or nothing. In every other state, `word` is still to be handed over. It is not the first
    /// variant, because the Cortex-M0 would then write it and an empty `gap` with a slow call of `memclr`.
    Separator,
    Colon,
    /// `10:`. The next character decides whether the `:` is a part of the word.
    DigitAndColon,
}

impl<W: WordBuilder> Lexer<W> {
    pub(crate) const START: Self = Self {
        previous: Previous::Separator,
        line: LineSummary {
            start: LineStart::Blank,
            first: ' ',
            first_column: Column::FIRST,
            has_letter: false,
        },
        gap: Gap::EMPTY,
        word: W::EMPTY,
    };

    #[inline]
    pub(crate) fn start_line(&mut self) {
        (self.previous, self.gap) = (Previous::Separator, Gap::EMPTY);
        (self.line.start, self.line.has_letter) = (LineStart::Blank, false);
    }

    /// Takes the next character, and calls `take` with each word that it ends.
    #[inline]
    pub(crate) fn push(
        &mut self,
        character: char,
        class: Class,
        column: Column,
        mut take: impl Take<W>,
    ) -> Result<(), ErrorKind> {
        if !self.line.start.is_text_or_data() {
            self.line.push_to_start(character, class, column);
            if self.line.start == LineStart::Comment {
                return Ok(());
            }
        }
        if let Previous::Colon | Previous::DigitAndColon = self.previous {
            self.settle_colon(class, column, &mut take)?;
        }
        match (class, character) {
            (Class::Digit, _) => {
                let digit = character as u8 - b'0';
                match self.previous {
                    Previous::Separator => self.word = W::digit(digit, column),
                    previous => self.word.push_digit(digit, column, previous == Previous::Digit),
                }
                self.previous = Previous::Digit;
            }
            _ if class.is_separator() => {
                if self.previous != Previous::Separator {
                    self.end_word(&mut take)?;
                }
                self.gap.push(character, class);
            }
            (_, ':') if self.previous == Previous::Digit => self.previous = Previous::DigitAndColon,
            (_, ':' | '=') => self.start_colon(character, column, &mut take)?,
            _ => self.push_text(character, column),
        }
        Ok(())
    }

    /// Ends the line's last word. `line` and `gap` then describe the whole line and its last separators,
    /// until you call [`start_line`](Self::start_line).
    #[inline]
    pub(crate) fn end_line(&mut self, column: Column, mut take: impl Take<W>) -> Result<(), ErrorKind> {
        self.line.start.push(' ', Class::Blank);
        match self.previous {
            _ if self.line.start == LineStart::Comment => Ok(()),
            Previous::Separator => Ok(()),
            Previous::DigitAndColon => self.settle_colon(Class::Blank, column, &mut take),
            _ => self.end_word(&mut take),
        }
    }

    #[inline]
    fn push_text(&mut self, character: char, column: Column) {
        if self.previous == Previous::Separator {
            self.word = W::empty(column);
        }
        self.word.push_other(character, column);
        self.line.has_letter |= character.is_ascii_alphabetic() || !character.is_ascii();
        self.previous = Previous::Text;
    }

    #[cfg_attr(target_os = "none", inline)]
    #[cfg_attr(not(target_os = "none"), inline(always))] // A call would add a sixth to a grid's time on a host.
    fn end_word(&mut self, take: &mut impl Take<W>) -> Result<(), ErrorKind> {
        take(&self.word, &self.gap, &self.line)?;
        (self.previous, self.gap) = (Previous::Separator, Gap::EMPTY);
        Ok(())
    }

    #[cold]
    #[inline]
    fn start_colon(&mut self, colon: char, column: Column, take: &mut impl Take<W>) -> Result<(), ErrorKind> {
        if self.previous != Previous::Separator {
            self.end_word(take)?;
        }
        self.push_text(colon, column);
        self.previous = Previous::Colon;
        Ok(())
    }

    /// Deals with the colon in front of a character of the class `next`, which is in this `column`.
    #[cold]
    #[inline]
    fn settle_colon(
        &mut self,
        next: Class,
        column: Column,
        take: &mut impl Take<W>,
    ) -> Result<(), ErrorKind> {
        if self.previous == Previous::DigitAndColon {
            if next == Class::Digit {
                self.push_text(':', column.offset(-1));
                return Ok(());
            }
            self.start_colon(':', column.offset(-1), take)?;
        }
        self.end_word(take)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use heapless::{String, Vec};

    impl WordBuilder for String<8> {
        const EMPTY: Self = Self::new();

        fn empty(_: Column) -> Self {
            Self::new()
        }

        fn digit(digit: u8, _: Column) -> Self {
            Self::from_iter([char::from(b'0' + digit)])
        }

        fn push_digit(&mut self, digit: u8, _: Column, _: bool) {
            self.push((b'0' + digit).into()).unwrap();
        }

        fn push_other(&mut self, character: char, _: Column) {
            self.push(character).unwrap();
        }
    }

    fn words(line: &str) -> Vec<String<8>, 8> {
        let (mut lexer, mut words) = (Lexer::<String<8>>::START, Vec::new());
        for character in line.chars().chain([' ']) {
            let take =
                |word: &String<8>, _: &Gap, _: &LineSummary| crate::error::push(&mut words, word.clone());
            lexer.push(character, Class::of(character), Column::FIRST, take).unwrap();
        }
        words
    }

    #[test]
    fn a_colon_is_a_word_unless_it_stands_between_digits() {
        assert_eq!(words("[7, 4x]"), ["7", "4x"]);
        assert_eq!(words("Row 1:5:"), ["Row", "1:5", ":"]);
        assert_eq!(words("a=1::5=6"), ["a", "=", "1", ":", ":", "5", "=", "6"]);
    }

    #[test]
    fn a_comment_has_no_words() {
        assert!(words(" ## 7 4").is_empty());
        assert_eq!(words("#7 4"), ["#7", "4"]);
    }
}
