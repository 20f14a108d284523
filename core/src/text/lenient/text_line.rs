//! Tells a label from a title, in bingo and zeeslag.
//!
//! Two numbers are *adjacent* if no other word and no bracket stands between them.
//!
//! | line | what it is | why |
//! |---|---|---|
//! | `Draws: 7,4,9` | a label with data | Two adjacent numbers follow a colon. |
//! | `First: 7 Rest: 4,9` | an error | The label `First: 7 Rest:` holds a number right after a colon. |
//! | `Draws 7,4 then: 9,5` | an error | The label holds two adjacent numbers. |
//! | `Seed: 42` | a title | It has no label. |
//! | `Draws 7,4,9` | an error | A title may not hold three adjacent numbers. |

use super::fault::Fault;
use super::gap::Gap;
use super::lexer::LineSummary;
use super::line_start::LineStart;
use crate::ErrorKind;

/// What a word means to these rules.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) enum Role {
    Number,
    /// Ten zeeslag cells in one word, such as `0111111001`. They count as ten adjacent numbers.
    PackedRow,
    /// A `:` or `=`.
    Colon,
    /// In zeeslag, a line's first word if it is a letter from A to J. It is a label that needs no colon.
    RowLetter,
    Other,
}

/// The words of a line of text so far. Push words until the line ends, or until it [has a
/// label](Self::has_label).
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct TextLine {
    previous: Role,
    /// How many adjacent numbers the words end in. It stops at 255.
    numbers: u8,
    /// The word in front of those numbers. It means nothing while `numbers` is 0.
    before_numbers: Role,
    has_three_adjacent_numbers: bool,
    /// Whether the words in front of those numbers hold numbers that a label may not hold.
    has_earlier_data: bool,
}

impl TextLine {
    pub(crate) const EMPTY: Self = Self {
        previous: Role::Other,
        numbers: 0,
        before_numbers: Role::Other,
        has_three_adjacent_numbers: false,
        has_earlier_data: false,
    };

    pub(crate) fn push(&mut self, role: Role, gap: &Gap) {
        let numbers = match role {
            Role::Number => 1,
            Role::PackedRow => 10,
            _ => 0,
        };
        if numbers > 0 && self.numbers > 0 && !gap.has_bracket() {
            self.numbers = self.numbers.saturating_add(numbers);
        } else {
            self.has_earlier_data |=
                self.numbers >= 2 || (self.numbers == 1 && self.before_numbers == Role::Colon);
            (self.numbers, self.before_numbers) = (numbers, self.previous);
        }
        self.has_three_adjacent_numbers |= self.numbers >= 3;
        self.previous = role;
    }

    /// Whether the line started as text, and no label has ended yet. At the end of the line, that makes it a
    /// title.
    #[inline]
    pub(crate) fn is_still_text(&self, line: &LineSummary) -> bool {
        match line.start {
            LineStart::Letter => !self.has_label(),
            // `-- old: 1 2` has no label, because marks are a common way to disable a line.
            LineStart::Marks => true,
            _ => false,
        }
    }

    /// Whether the latest numbers are the start of data.
    #[inline]
    pub(crate) fn has_label(&self) -> bool {
        self.numbers >= 2 && matches!(self.before_numbers, Role::Colon | Role::RowLetter)
    }

    pub(crate) fn check_label(&self, line: &LineSummary) -> Result<(), Fault> {
        if self.has_earlier_data { Err(line.fault(ErrorKind::NumbersInLabel)) } else { Ok(()) }
    }

    pub(crate) fn check_title(&self, line: &LineSummary) -> Result<(), Fault> {
        if self.has_three_adjacent_numbers {
            return Err(line.fault(ErrorKind::NumbersInTitle { first: line.first }));
        }
        Ok(())
    }
}
