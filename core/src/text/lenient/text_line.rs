//! Reads a line of text in bingo or zeeslag. Such a line is a comment, a label with data, or a title.
//!
//! | line | what it is | why |
//! |---|---|---|
//! | `# 1 2 3` | a comment | It starts with `#` or `//`, and then a separator. |
//! | `Draws: 7,4,9` | a label with data | Two numbers in a row follow a `:` or `=`. |
//! | `First: 7 Rest: 4,9` | an error | The label `First: 7 Rest:` holds a number after a `:`. |
//! | `Draws 7,4 then: 9,5` | an error | The label holds two numbers in a row. |
//! | `Seed: 42` | a title | It is none of the above. |
//! | `Draws 7,4,9` | an error | A title may not hold three numbers in a row. |
//!
//! The first number after a `:` or `=` waits here until the next word has ended. If that word is a number in
//! a row with it, the caller gets both, and reads the rest of the line as data.

use super::class::Class;
use super::line_start::LineStart;
use super::words::{Word, WordKind, Words};
use crate::{ErrorKind, Position};

/// What the puzzle's data consists of.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) enum Items {
    /// The numbers of bingo.
    Numbers,
    /// The cells of zeeslag. These add three rules. `1.0` is a number. A packed row, such as `0111111001`,
    /// stands for two numbers in a row. A label that is only a letter from A to J needs no `:`.
    Cells,
}

/// What the line is so far.
pub(crate) enum Reading {
    /// A title, unless data still follows.
    Title,
    Comment,
    /// The latest character was a separator, and has ended the first numbers after a label.
    Data(DataStart),
}

/// A label, and the words that have shown that data follows it.
pub(crate) struct DataStart {
    pub(crate) label: Label,
    pub(crate) first: Word,
    /// It is `None` if the first word is a packed row.
    pub(crate) second: Option<Word>,
}

/// What is kept of the text in front of data.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Label {
    /// How many words there are. It stops at 255.
    words: u8,
    /// Whether there are two numbers in a row, or a number directly after a `:` or `=`.
    holds_data: bool,
    /// Whether the label ends in a `:` or `=`.
    pub(crate) has_colon: bool,
    /// If the last word is a letter from A to J, this is its index: 2 for `Row C:`.
    pub(crate) letter: Option<u8>,
    /// The value of the last run of digits: 3 for `p2r3:`. It stops at 255.
    pub(crate) number: Option<u8>,
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct TextLine {
    items: Items,
    /// The first character that is no separator. Errors about the text are placed on it.
    first: char,
    first_column: u64,
    start: LineStart,
    words: Words,
    /// How many numbers in a row the words so far end in. It stops at 3.
    numbers_in_row: u8,
    has_three_numbers_in_row: bool,
    /// All words so far, as a label.
    label: Label,
    /// If the latest word is a number that may start data, this is that number and the label before it.
    lookahead: Option<(Label, Word)>,
}

impl TextLine {
    /// Starts a line whose first character, after any separators, is `first`. Push that character too.
    pub(crate) fn new(items: Items, first: char, at: &Position) -> Self {
        Self {
            items,
            first,
            first_column: at.column,
            start: LineStart::Blank,
            words: Words::EMPTY,
            numbers_in_row: 0,
            has_three_numbers_in_row: false,
            label: Label { words: 0, holds_data: false, has_colon: false, letter: None, number: None },
            lookahead: None,
        }
    }

    /// Takes the next character. At the end of the line, push a space, so that the last word ends.
    pub(crate) fn push(&mut self, character: char, at: &mut Position) -> Result<Reading, ErrorKind> {
        let class = Class::of(character);
        self.start.push(character, class);
        match self.start {
            LineStart::Comment => return Ok(Reading::Comment),
            LineStart::Other => return Err(self.place(self.not_data(), at)),
            _ => {}
        }
        let Some(word) = self.words.push(character, class, at.column) else { return Ok(Reading::Title) };
        match self.push_word(word) {
            None => Ok(Reading::Title),
            // In `a: 1 2: 3 4`, the second `:` shows that the numbers in front of it are in a label.
            Some(data) if data.label.holds_data || self.words.is_after_colon() => {
                Err(self.place(ErrorKind::NumbersInLabel, at))
            }
            Some(data) => Ok(Reading::Data(data)),
        }
    }

    /// Checks a whole line that has turned out to be a title.
    pub(crate) fn check_title(&self, at: &mut Position) -> Result<(), ErrorKind> {
        if self.has_three_numbers_in_row {
            return Err(self.place(ErrorKind::NumbersInTitle { first: self.first }, at));
        }
        Ok(())
    }

    /// Moves `at` back to the start of the text, and returns `kind`.
    pub(crate) fn place(&self, kind: ErrorKind, at: &mut Position) -> ErrorKind {
        at.column = self.first_column;
        kind
    }

    /// Returns the start of the data, if `word` shows that a label has ended.
    fn push_word(&mut self, word: Word) -> Option<DataStart> {
        let has_cells = self.items == Items::Cells;
        let is_number = word.kind == WordKind::Integer || (has_cells && word.kind == WordKind::Decimal);
        if let Some((label, first)) = self.lookahead.take()
            && is_number
            && word.is_in_row()
        {
            return Some(DataStart { label, first, second: Some(word) });
        }

        let follows_bare_letter = has_cells && self.label.words == 1 && self.label.letter.is_some();
        // `-- old: 1 2` has no label, because marks are a common way to disable a line.
        if is_number && (word.follows_colon || follows_bare_letter) && self.start == LineStart::Letter {
            let label = Label { has_colon: word.follows_colon, ..self.label };
            if has_cells && word.is_packed_row() {
                return Some(DataStart { label, first: word, second: None });
            }
            self.lookahead = Some((label, word));
        }

        self.numbers_in_row = match is_number {
            true if word.is_in_row() => 3.min(self.numbers_in_row + 1),
            true => 1,
            false => 0,
        };
        self.has_three_numbers_in_row |= self.numbers_in_row == 3;
        self.label.holds_data |= self.numbers_in_row == 2 || (is_number && word.follows_colon);
        self.label.push(&word);
        None
    }

    /// The error for a line such as `-1` or `+`, which starts neither as data nor as text.
    fn not_data(&self) -> ErrorKind {
        match self.items {
            Items::Numbers => ErrorKind::NotANumber { found: self.first },
            Items::Cells => ErrorKind::NotACell { found: self.first },
        }
    }
}

impl Label {
    fn push(&mut self, word: &Word) {
        self.words = self.words.saturating_add(1);
        self.letter = if let WordKind::GridLetter(index) = word.kind { Some(index) } else { None };
        if let Some(number) = word.last_number {
            self.number = Some(number.try_into().unwrap_or(u8::MAX));
        }
    }
}
