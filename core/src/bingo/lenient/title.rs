//! Guesses whether a title was meant as data. A title is skipped, so that must not go unnoticed.
//!
//! The guesses look at *runs*. A run is a series of numbers with only separators between them:
//! `Day 4, game 7 8 9` has a run of one number and a run of three.

use crate::bingo::SIDE;
use crate::text::lenient::{Class, ends_label};

/// Text with this many numbers may be a board, even one that lacks a row.
pub(super) const NUMBERS_OF_A_BOARD: u8 = 20;
/// Four are enough for a row, because the first of the five may be mistyped: `l 2 3 4 5`.
const NUMBERS_OF_A_ROW: u8 = 4;
/// No board can win on fewer draws, unless it repeats a number.
const NUMBERS_OF_THE_DRAWS: u8 = 5;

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
        self.numbers.longest_run >= NUMBERS_OF_A_ROW || self.numbers.calls >= NUMBERS_OF_A_ROW
    }

    /// For a title above the draws. True for `Draws 7,4,9,5,11`, and for `Draws: 7,4,` whose draws go
    /// on in the next line. Not true for `Game 7,,,,`, which a spreadsheet has padded with commas.
    pub(super) fn is_like_draws(&self) -> bool {
        let ends_in_number_and_comma = self.numbers.run > 0 && self.numbers.commas_after_latest == 1;
        self.numbers.longest_run >= NUMBERS_OF_THE_DRAWS || ends_in_number_and_comma
    }

    /// For a title below the draws. True for `More: 6,7,8,9,10,11`, whose run is too long for a row.
    pub(super) fn is_like_more_draws(&self) -> bool {
        self.numbers.longest_run > SIDE
    }

    /// False for `A: 1 2 3 4 5  B:`. Text that holds data is no label, or that data would be lost.
    pub(super) fn may_be_label(&self) -> bool {
        !self.is_like_row() && self.numbers.count < NUMBERS_OF_A_BOARD
    }

    /// True for `Drawn at 10:3`.
    pub(super) fn ends_in_time(&self) -> bool {
        self.time == Time::Minutes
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
    /// It also knows the digits and commas of East Asian keyboards, and a word processor's quotes.
    /// They are not valid in data, so a board that is written with them ends up in titles.
    fn of(character: char) -> Self {
        match character {
            '0'..='9' | '０'..='９' => Self::Digit,
            ',' | '，' => Self::Comma,
            ':' => Self::Colon,
            'B' | 'I' | 'N' | 'G' | 'O' => Self::ColumnLetter,
            '‘'..='„' => Self::OtherSeparator,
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
    /// The length of the run that the text ends in. It is 0 if the text ends in a word.
    run: u8,
    longest_run: u8,
    commas_after_latest: u8,
    /// The numbers that follow their column's letter, as a bingo caller says them: `B12`.
    calls: u8,
}

impl Numbers {
    const NONE: Self = Self {
        previous: Symbol::OtherSeparator,
        count: 0,
        run: 0,
        longest_run: 0,
        commas_after_latest: 0,
        calls: 0,
    };

    fn push(&mut self, symbol: Symbol) {
        match symbol {
            Symbol::Digit if self.previous != Symbol::Digit => self.start_number(),
            Symbol::Digit | Symbol::OtherSeparator => {}
            Symbol::Comma => self.commas_after_latest = self.commas_after_latest.saturating_add(1),
            Symbol::Colon | Symbol::ColumnLetter | Symbol::OtherText => self.run = 0,
        }
        self.previous = symbol;
    }

    fn start_number(&mut self) {
        self.count = self.count.saturating_add(1);
        self.run = self.run.saturating_add(1);
        self.longest_run = self.longest_run.max(self.run);
        self.commas_after_latest = 0;
        if self.previous == Symbol::ColumnLetter {
            self.calls = self.calls.saturating_add(1);
        }
    }
}

/// Recognises a time of day, which is a `:` between two digits.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Time {
    Outside,
    /// `10`
    Hours,
    /// `10:`
    Colon,
    /// `10:3`
    Minutes,
}

impl Time {
    fn next(self, symbol: Symbol) -> Self {
        match (self, symbol) {
            (Self::Colon, Symbol::Digit) => Self::Minutes,
            (_, Symbol::Digit) => Self::Hours,
            (Self::Hours | Self::Minutes, Symbol::Colon) => Self::Colon,
            _ => Self::Outside,
        }
    }
}

/// Recognises a run of two numbers or more between two labels.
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
