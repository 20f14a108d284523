//! Bingo's own rules for titles. A title is skipped, so a title that may be wrapped draws or a board is
//! refused.

use crate::ErrorKind;
use crate::bingo::SIDE;
use crate::text::lenient::Class;

/// Five titles with letters may be a board whose rows start with a letter, as `B12 I23 N34 G45 O67` does.
const MOST_TITLES_WITH_LETTERS: u8 = SIDE - 1;
/// Twenty runs of digits may be a board in another notation, even one that has lost a row.
const MOST_DIGIT_RUNS: u8 = 19;

/// What is kept of a title. Every count stops at 255.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Title {
    /// Any character outside ASCII counts as a letter, unless it is a separator.
    has_letter: bool,
    digit_runs: u8,
    ending: Ending,
}

/// What a title ends in, apart from most separators. A semicolon counts as a comma here.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Ending {
    /// `Draws 7`
    Digit,
    /// `Draws 7"`
    AfterDigit,
    /// `Draws 7,`
    DigitAndComma,
    /// `Draws`, or `Game 7,,,,` as a spreadsheet pads it.
    Other,
}

impl Title {
    pub(super) const EMPTY: Self = Self { has_letter: false, digit_runs: 0, ending: Ending::Other };

    #[inline]
    pub(super) fn push(&mut self, character: char, class: Class) {
        let is_comma = matches!(character, ',' | ';');
        self.ending = match (self.ending, class) {
            (Ending::Digit, Class::Digit) => Ending::Digit,
            (_, Class::Digit) => {
                self.digit_runs = self.digit_runs.saturating_add(1);
                Ending::Digit
            }
            (_, Class::Text | Class::LineBreak) => {
                self.has_letter |= character.is_ascii_alphabetic() || !character.is_ascii();
                Ending::Other
            }
            (Ending::Digit | Ending::AfterDigit, _) if is_comma => Ending::DigitAndComma,
            _ if is_comma => Ending::Other,
            (Ending::Digit, _) => Ending::AfterDigit,
            (ending, _) => ending,
        };
    }

    /// Whether the title ends in a digit and one comma or semicolon, as draws do that go on in the next line.
    pub(super) fn ends_like_wrapped_draws(&self) -> bool {
        self.ending == Ending::DigitAndComma
    }
}

/// The titles since the latest line of data.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct TitlesAboveBoard {
    with_letters: u8,
    digit_runs: u8,
}

impl TitlesAboveBoard {
    pub(super) const NONE: Self = Self { with_letters: 0, digit_runs: 0 };

    pub(super) fn add(&mut self, title: &Title) -> Result<(), ErrorKind> {
        self.with_letters += u8::from(title.has_letter);
        self.digit_runs = self.digit_runs.saturating_add(title.digit_runs);
        if self.with_letters > MOST_TITLES_WITH_LETTERS || self.digit_runs > MOST_DIGIT_RUNS {
            return Err(ErrorKind::TooMuchText);
        }
        Ok(())
    }
}
