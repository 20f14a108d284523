//! Reads a line of text in bingo or zeeslag. Such a line is a comment, a label with data, or a title.
//!
//! | line | what it is | why |
//! |---|---|---|
//! | `# 1 2 3` | a comment | It starts with `#` or `//`, and then a separator. |
//! | `Draws: 7,4,9` | a label with data | Two consecutive numbers follow a `:` or `=`. |
//! | `First: 7 Rest: 4,9` | an error | The label `First: 7 Rest:` holds a number after a `:`. |
//! | `Draws 7,4 then: 9,5` | an error | The label holds two consecutive numbers. |
//! | `Seed: 42` | a title | It is none of the above. |
//! | `Draws 7,4,9` | an error | A title may not hold three consecutive numbers. |
//!
//! The first number after a `:` or `=` waits here until the next word has ended. If that word is a
//! consecutive number, the caller gets both, and reads the rest of the line as data.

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
    /// counts as ten numbers. A label that is only a letter from A to J needs no `:`.
    Cells,
}

/// What the line is so far.
pub(crate) enum Reading {
    /// A title, unless data still follows.
    Title,
    Comment,
    /// The latest character was a separator, and has ended the [first words](TextLine::first_words) of data.
    Data(Label),
}

/// What is kept of the text in front of data. Its words, letter and number are kept only for zeeslag.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Label {
    /// How many words there are. It stops at 255.
    words: u8,
    /// Whether there are two consecutive numbers, or a number directly after a `:` or `=`.
    holds_data: bool,
    /// Whether the label ends in a `:` or `=`.
    pub(crate) has_colon: bool,
    /// If the last word is a letter from A to J, this is its index: 2 for `Row C:`.
    pub(crate) letter: Option<u8>,
    /// The value of the last run of digits: 3 for `p2r3:`. It stops at 255.
    pub(crate) number: Option<u8>,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct TextLine {
    items: Items,
    start: LineStart,
    /// How many consecutive numbers the words so far end in. It stops at 3.
    consecutive_numbers: u8,
    has_three_consecutive_numbers: bool,
    /// All words so far, as a label.
    label: Label,
    pub(crate) words: Words,
    /// A number that may be the start of data. It is valid only while `label_before_lookahead` is `Some`.
    lookahead: Word,
    label_before_lookahead: Option<Label>,
    /// The first character that is no separator. Errors about the text are placed on it.
    first: char,
    first_column: u64,
}

impl TextLine {
    pub(crate) const fn new(items: Items) -> Self {
        Self {
            items,
            start: LineStart::Blank,
            consecutive_numbers: 0,
            has_three_consecutive_numbers: false,
            label: Label::EMPTY,
            label_before_lookahead: None,
            words: Words::EMPTY,
            lookahead: Word::EMPTY,
            first: ' ',
            first_column: 0,
        }
    }

    /// Starts a line whose first character, after any separators, is `first`. Push that character too.
    #[inline]
    pub(crate) fn start(&mut self, first: char, at: &Position) {
        (self.first, self.first_column, self.start) = (first, at.column, LineStart::Blank);
        (self.consecutive_numbers, self.has_three_consecutive_numbers) = (0, false);
        (self.label, self.label_before_lookahead) = (Label::EMPTY, None);
        self.words.start_line();
    }

    /// Takes the next character. At the end of the line, push a space, so that the last word ends.
    #[inline(always)]
    pub(crate) fn push(
        &mut self,
        character: char,
        class: Class,
        at: &mut Position,
    ) -> Result<Reading, ErrorKind> {
        self.start.push(character, class);
        match self.start {
            LineStart::Comment => return Ok(Reading::Comment),
            LineStart::Other => return Err(self.place(self.not_data(), at)),
            _ => {}
        }
        if self.words.ended_by(character, class).is_some()
            && let Some(label) = self.end_word()
        {
            // In `a: 1 2: 3 4`, the second `:` shows that the numbers in front of it are in a label.
            if label.holds_data || self.words.ends_at_colon(class) {
                return Err(self.place(ErrorKind::NumbersInLabel, at));
            }
            return Ok(Reading::Data(label));
        }
        self.words.push(character, class, at);
        Ok(Reading::Title)
    }

    /// Whether the character need not be pushed, which is so for most letters of a title. Asking saves time.
    #[inline(always)]
    pub(crate) fn is_unchanged_by(&self, character: char, class: Class) -> bool {
        self.words.is_unchanged_by(character, class) && !self.start.is_in_marks()
    }

    /// After [`Reading::Data`]: the two numbers, or the one packed row, that the data starts with.
    #[inline]
    pub(crate) fn first_words(&self) -> impl Iterator<Item = &Word> {
        self.label_before_lookahead.map(|_| &self.lookahead).into_iter().chain([&self.words.latest])
    }

    /// Checks a whole line that has turned out to be a title.
    pub(crate) fn check_title(&self, at: &mut Position) -> Result<(), ErrorKind> {
        if self.has_three_consecutive_numbers {
            return Err(self.place(ErrorKind::NumbersInTitle { first: self.first }, at));
        }
        Ok(())
    }

    /// Moves `at` back to the start of the text, and returns `kind`.
    pub(crate) fn place(&self, kind: ErrorKind, at: &mut Position) -> ErrorKind {
        at.column = self.first_column;
        kind
    }

    /// Takes the end of the latest word. Returns the label, if that word shows that data has started.
    #[cfg_attr(feature = "simd", inline(always))] // On a host, this saves time. Firmware keeps one copy.
    fn end_word(&mut self) -> Option<Label> {
        let word = &self.words.latest;
        let has_cells = self.items == Items::Cells;
        let is_number = word.kind == WordKind::Integer || (has_cells && word.kind == WordKind::Decimal);
        if is_number && word.is_consecutive() && self.label_before_lookahead.is_some() {
            return self.label_before_lookahead;
        }
        self.label_before_lookahead = None;

        let follows_bare_letter = has_cells && self.label.words == 1 && self.label.letter.is_some();
        // `-- old: 1 2` has no label, because marks are a common way to disable a line.
        if is_number && (word.follows_colon || follows_bare_letter) && self.start == LineStart::Letter {
            let label = Label { has_colon: word.follows_colon, ..self.label };
            if has_cells && word.is_packed_row() {
                return Some(label);
            }
            (self.label_before_lookahead, self.lookahead) = (Some(label), *word);
        }
        self.add_word_to_text(is_number);
        None
    }

    /// Counts the latest word as a part of the title, or of a label that is still to end.
    fn add_word_to_text(&mut self, is_number: bool) {
        let word = &self.words.latest;
        let has_cells = self.items == Items::Cells;
        self.consecutive_numbers = match is_number {
            true if has_cells && word.is_packed_row() => 3,
            true if word.is_consecutive() => 3.min(self.consecutive_numbers + 1),
            true => 1,
            false => 0,
        };
        self.has_three_consecutive_numbers |= self.consecutive_numbers == 3;
        self.label.holds_data |= self.consecutive_numbers >= 2 || (is_number && word.follows_colon);
        if has_cells {
            self.label.push(word);
        }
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
    const EMPTY: Self = Self { words: 0, holds_data: false, has_colon: false, letter: None, number: None };

    #[inline]
    fn push(&mut self, word: &Word) {
        self.words = self.words.saturating_add(1);
        self.letter = if let WordKind::GridLetter(index) = word.kind { Some(index) } else { None };
        if let Some(number) = word.last_number {
            self.number = Some(number.try_into().unwrap_or(u8::MAX));
        }
    }
}
