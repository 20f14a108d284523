//! Guesses whether a title was meant as data. A title is skipped, so that must not go unnoticed.
//!
//! The guesses look at *runs*. A run is a series of numbers with only separators between them:
//! `Day 4, game 7 8 9` has a run of one number and a run of three.

use crate::bingo::SIDE;
use crate::text::lenient::{Class, ends_label};

/// Text with this many numbers may be a board, even one that lacks a row.
pub(super) const MIN_NUMBERS_LIKE_BOARD: u8 = 20;
/// Four are enough for a row, because the first of the five may be mistyped: `l 2 3 4 5`.
const MIN_NUMBERS_LIKE_ROW: u8 = 4;
/// No board can win on fewer draws, unless it repeats a number.
const MIN_NUMBERS_LIKE_DRAWS: u8 = 5;

/// What is known of a title so far. Each field recognises one pattern, a character at a time.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Title {
    numbers: Numbers,
    time: Time,
    labels: TwoLabels,
}

impl Title {
    pub(super) const EMPTY: Self =
        Self { numbers: Numbers::NONE, time: Time::Outside, labels: TwoLabels::BeforeFirst };

    pub(super) fn push(&mut self, character: char) {
        let symbol = Symbol::of(character);
        self.numbers.push(symbol);
        self.time = self.time.next(symbol);
        self.labels = self.labels.next(ends_label(character), self.numbers.run);
    }

    pub(super) fn numbers(&self) -> u8 {
        self.numbers.count
    }

    /// True for `x 1 2 3 4 5` and for `B12 I23 N34 G45 O67`, but not for `k1 k2 k3 k4 k5`.
    pub(super) fn is_like_row(&self) -> bool {
        self.numbers.longest_run >= MIN_NUMBERS_LIKE_ROW || self.numbers.lettered >= MIN_NUMBERS_LIKE_ROW
    }

    /// For a title above the draws. True for `Draws 7,4,9,5,11`, and for `Draws: 7,4,` whose draws go
    /// on in the next line. Not true for `Game 7,,,,`, which a spreadsheet has padded with commas.
    pub(super) fn is_like_draws(&self) -> bool {
        let ends_in_number_and_comma = self.numbers.run > 0 && self.numbers.commas_since_number == 1;
        self.numbers.longest_run >= MIN_NUMBERS_LIKE_DRAWS || ends_in_number_and_comma
    }

    /// For a title below the draws. True for `More: 6,7,8,9,10,11`, whose run is too long for a row.
    pub(super) fn is_like_more_draws(&self) -> bool {
        self.numbers.longest_run > SIDE
    }

    /// False for `A: 1 2 3 4 5  B:`, and for `k1 k2 … k20:`. Text that may hold a row or a board is no
    /// label, because that data would be lost.
    pub(super) fn may_be_label(&self) -> bool {
        !self.is_like_row() && self.numbers.count < MIN_NUMBERS_LIKE_BOARD
    }

    /// In `Drawn at 10:30`, this is true only just after the `3` has been pushed.
    pub(super) fn is_at_start_of_minutes(&self) -> bool {
        self.time == Time::StartOfMinutes
    }

    /// True for `First: 7,4 Rest:`. As a label in front of the draws, that would hide two of them.
    pub(super) fn has_numbers_between_labels(&self) -> bool {
        self.labels == TwoLabels::AfterSecond
    }
}

/// What a character means to the patterns below.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Symbol {
    Digit,
    Comma,
    OtherSeparator,
    Colon,
    /// One of the letters that head the columns of a bingo card.
    ColumnLetter,
    OtherText,
}

impl Symbol {
    /// Classifies a character. Full-width digits and commas count too, and so do curly quotes. They
    /// are not valid in data, so a board that is written with them ends up in titles.
    fn of(character: char) -> Self {
        match character {
            '0'..='9' | '０'..='９' => Self::Digit,
            ',' | '，' => Self::Comma,
            ':' => Self::Colon,
            'B' | 'I' | 'N' | 'G' | 'O' => Self::ColumnLetter,
            '\u{2018}'..='\u{201e}' => Self::OtherSeparator, // These are the curly quotes.
            _ if Class::of(character).is_separator() => Self::OtherSeparator,
            _ => Self::OtherText,
        }
    }
}

/// Counts the numbers of a title. Every count stops at 255.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Numbers {
    previous: Symbol,
    count: u8,
    /// The length of the current run. Any character other than a digit or a separator sets it to 0.
    run: u8,
    longest_run: u8,
    commas_since_number: u8,
    /// How many numbers follow their column's letter, as a bingo caller says them: `B12`.
    lettered: u8,
}

impl Numbers {
    const NONE: Self = Self {
        previous: Symbol::OtherSeparator,
        count: 0,
        run: 0,
        longest_run: 0,
        commas_since_number: 0,
        lettered: 0,
    };

    fn push(&mut self, symbol: Symbol) {
        match symbol {
            Symbol::Digit if self.previous != Symbol::Digit => self.start_number(),
            Symbol::Digit | Symbol::OtherSeparator => {}
            Symbol::Comma => self.commas_since_number = self.commas_since_number.saturating_add(1),
            Symbol::Colon | Symbol::ColumnLetter | Symbol::OtherText => self.run = 0,
        }
        self.previous = symbol;
    }

    fn start_number(&mut self) {
        self.count = self.count.saturating_add(1);
        self.run = self.run.saturating_add(1);
        self.longest_run = self.longest_run.max(self.run);
        self.commas_since_number = 0;
        if self.previous == Symbol::ColumnLetter {
            self.lettered = self.lettered.saturating_add(1);
        }
    }
}

/// Recognises a time of day, which is a `:` between two digits.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Time {
    Outside,
    /// `10`, and also `10:30`
    AfterDigit,
    /// `10:`
    AfterDigitAndColon,
    /// `10:3`
    StartOfMinutes,
}

impl Time {
    fn next(self, symbol: Symbol) -> Self {
        match (self, symbol) {
            (Self::AfterDigitAndColon, Symbol::Digit) => Self::StartOfMinutes,
            (_, Symbol::Digit) => Self::AfterDigit,
            (Self::AfterDigit | Self::StartOfMinutes, Symbol::Colon) => Self::AfterDigitAndColon,
            _ => Self::Outside,
        }
    }
}

/// Recognises a run of two numbers or more between two labels. A single number there is too common in
/// a harmless label, such as `Game: 10 Draws:`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum TwoLabels {
    /// `First`
    BeforeFirst,
    /// `First:`
    AfterFirst,
    /// `First: 7,4`
    AfterRun,
    /// `First: 7,4 Rest:`
    AfterSecond,
}

impl TwoLabels {
    fn next(self, ends_label: bool, run: u8) -> Self {
        match self {
            Self::BeforeFirst if ends_label => Self::AfterFirst,
            Self::AfterFirst if run >= 2 => Self::AfterRun,
            Self::AfterRun if ends_label => Self::AfterSecond,
            _ => self,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Title {
        pub(in crate::bingo::lenient) fn of(text: &str) -> Self {
            let mut title = Self::EMPTY;
            text.chars().for_each(|character| title.push(character));
            title
        }
    }

    #[test]
    fn draws_are_a_run_of_five_numbers_or_end_in_one_comma() {
        for text in ["x 1, 2, 3, 4, 5 y", "x 12, ", "“1” “2” “3” “4” “5”", "１，２，３，４，５"]
        {
            assert!(Title::of(text).is_like_draws(), "{text}");
        }
        for text in ["Saved 2021-12-04 10:30:00", "k1,k2,k3,k4,k5,k6", "Game 7,,,,", "Day 4, bingo,"] {
            assert!(!Title::of(text).is_like_draws(), "{text}");
        }
    }
}
