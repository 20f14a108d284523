//! All guessing about titles. They are skipped, so one that was meant as data must not go unnoticed.
//!
//! If data is missing near such a title, the error is placed there. Otherwise it may get a warning.

use super::layout::Layout;
use crate::bingo::SIDE;
use crate::format::Decimal;
use crate::text::lenient::{Class, ends_label};
use crate::{Error, ErrorKind, Position};
use core::fmt;
use core::num::NonZeroU64;

/// So many numbers between two lines of data may be a board.
const NUMBERS_OF_A_BOARD: u8 = 20;
/// Four will do, as the first of five may be the typing error that made the line a title.
const NUMBERS_OF_A_ROW: u8 = 4;
const NUMBERS_OF_THE_DRAWS: u8 = 5;

/// A warning: text that was skipped as a title may be draws or a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct SkippedText {
    /// The line number of the first such text.
    pub line: NonZeroU64,
}

impl fmt::Display for SkippedText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "text in line {} was skipped, but may hold draws or a board", Decimal(self.line.get()))
    }
}

/// For a caller that has no way to show a warning.
impl From<SkippedText> for Error {
    fn from(skipped: SkippedText) -> Self {
        ErrorKind::SkippedText.at(Position::start_of(skipped.line.get()))
    }
}

/// A title so far.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Title {
    /// The latest reason why the line is no data.
    pub(super) fault: Option<Error>,
    numbers: u8,
    /// The latest numbers that have only separators between them.
    chain: u8,
    longest_chain: u8,
    commas_after_number: u8,
    /// Numbers with their column's letter, as a caller says them: `B12`.
    calls: u8,
    ending: Ending,
    labels: Labels,
}

/// How far the line has come in the pattern `First: 1,2 Rest:`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Labels {
    None,
    One,
    ThenChain,
    AroundChain,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Ending {
    Other,
    ColumnLetter,
    Digit,
    DigitColon,
    DigitColonDigit,
}

impl Title {
    pub(super) const EMPTY: Self = Self {
        fault: None,
        numbers: 0,
        chain: 0,
        longest_chain: 0,
        commas_after_number: 0,
        calls: 0,
        ending: Ending::Other,
        labels: Labels::None,
    };

    pub(super) fn push(&mut self, character: char) {
        // A word processor's quotes, and the digits and commas of East Asian keyboards.
        let is_digit = matches!(character, '0'..='9' | '０'..='９');
        let is_separator = Class::of(character).is_separator() || matches!(character, '‘'..='„');
        let follows_digit = matches!(self.ending, Ending::Digit | Ending::DigitColonDigit);
        if is_digit && !follows_digit {
            self.numbers = self.numbers.saturating_add(1);
            self.chain = self.chain.saturating_add(1);
            self.longest_chain = self.longest_chain.max(self.chain);
            self.commas_after_number = 0;
            self.calls = self.calls.saturating_add((self.ending == Ending::ColumnLetter).into());
        } else if matches!(character, ',' | '，') {
            self.commas_after_number = self.commas_after_number.saturating_add(1);
        } else if !is_digit && !is_separator {
            self.chain = 0;
        }
        self.labels = match self.labels {
            Labels::None if ends_label(character) => Labels::One,
            Labels::One if self.chain >= 2 => Labels::ThenChain,
            Labels::ThenChain if ends_label(character) => Labels::AroundChain,
            labels => labels,
        };
        self.ending = match self.ending {
            Ending::DigitColon if is_digit => Ending::DigitColonDigit,
            _ if is_digit => Ending::Digit,
            _ if follows_digit && character == ':' => Ending::DigitColon,
            _ if matches!(character, 'B' | 'I' | 'N' | 'G' | 'O') => Ending::ColumnLetter,
            _ => Ending::Other,
        };
    }

    pub(super) fn is_in_time(&self) -> bool {
        self.ending == Ending::DigitColonDigit
    }

    /// Text that holds data of its own is no label, or that data would be lost.
    pub(super) fn may_be_label(&self) -> bool {
        !self.is_like_row() && self.numbers < NUMBERS_OF_A_BOARD
    }

    fn is_like_row(&self) -> bool {
        self.longest_chain.max(self.calls) >= NUMBERS_OF_A_ROW
    }

    /// A spreadsheet pads a title with many commas, but wrapped draws end in one.
    fn is_like_draws(&self) -> bool {
        self.longest_chain >= NUMBERS_OF_THE_DRAWS || (self.chain > 0 && self.commas_after_number == 1)
    }
}

/// Counts the numbers in skipped titles. Twenty between two lines of data may be a board.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Watch {
    numbers: u8,
    /// The first of those titles that look most like data, and how much it does.
    line: u64,
    likeness: u8,
    /// The fault of the first title near this board that looks like data.
    suspect: Option<Error>,
}

impl Watch {
    pub(super) const START: Self = Self { numbers: 0, line: 0, likeness: 0, suspect: None };

    pub(super) fn title(&mut self, title: &Title, layout: &Layout, line: u64) {
        let is_like_data = if layout.expects_draws() { title.is_like_draws() } else { title.is_like_row() };
        if is_like_data {
            self.suspect = self.suspect.or(title.fault);
        }
        // A chain that is too long for a row looks like more draws.
        if title.longest_chain > SIDE || (is_like_data && layout.expects_draws()) {
            self.warn(line);
        } else if !layout.expects_draws() {
            self.count(title.numbers, line, if is_like_data { u8::MAX } else { title.numbers });
        }
    }

    /// Takes the text before the draws on their line.
    pub(super) fn label_of_draws(&mut self, label: &Title, line: u64) {
        if label.labels == Labels::AroundChain {
            self.warn(line);
        }
    }

    pub(super) fn row(&mut self) {
        if self.numbers < NUMBERS_OF_A_BOARD {
            (self.numbers, self.likeness) = (0, 0);
        }
    }

    /// A blank line or a title right under whole data shows that no title above was a part of it.
    pub(super) fn gap(&mut self, layout: &Layout) {
        if layout.is_under_whole_data() {
            self.suspect = None;
        }
    }

    /// The error for data that is missing: the suspect's fault if there is one, and otherwise `fault`.
    pub(super) fn blame(&self, fault: ErrorKind, at: &mut Position) -> ErrorKind {
        self.suspect.map_or(fault, |suspect| suspect.raise(at))
    }

    pub(super) fn warning(&self) -> Option<SkippedText> {
        let line = NonZeroU64::new(self.line).filter(|_| self.numbers >= NUMBERS_OF_A_BOARD)?;
        Some(SkippedText { line })
    }

    /// For a line that is enough for a warning by itself.
    fn warn(&mut self, line: u64) {
        self.count(NUMBERS_OF_A_BOARD, line, u8::MAX);
    }

    fn count(&mut self, numbers: u8, line: u64, likeness: u8) {
        if self.numbers < NUMBERS_OF_A_BOARD && likeness > self.likeness {
            (self.line, self.likeness) = (line, likeness);
        }
        self.numbers = self.numbers.saturating_add(numbers);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn title(text: &str) -> Title {
        let mut title = Title::EMPTY;
        text.chars().for_each(|character| title.push(character));
        title
    }

    #[test]
    fn draws_are_five_numbers_in_a_chain_or_end_in_one_comma() {
        for text in ["x 1, 2, 3, 4, 5 y", "x 12, ", "“1” “2” “3” “4” “5”", "１，２，３，４，５"]
        {
            assert!(title(text).is_like_draws(), "{text}");
        }
        for text in ["Saved 2021-12-04 10:30:00", "k1,k2,k3,k4,k5,k6", "Game 7,,,,", "Day 4, bingo,"] {
            assert!(!title(text).is_like_draws(), "{text}");
        }
    }

    #[test]
    fn numbers_add_up_only_between_two_lines_of_data() {
        let (mut watch, mut layout, row) = (Watch::START, Layout::START, title("B12 I23 N34 G45 O67"));
        layout.draws(1, 1);
        (0..3).for_each(|_| watch.title(&row, &layout, 2));
        watch.row();
        (0..3).for_each(|_| watch.title(&row, &layout, 2));
        assert_eq!(watch.warning(), None);
        watch.title(&row, &layout, 2);
        watch.row();
        assert!(watch.warning().is_some());
    }
}
