//! Bingo's own rules for titles. A title is skipped, so a title that may be wrapped draws or a board is
//! refused.

use super::word::Word;
use crate::ErrorKind;
use crate::bingo::SIDE;
use crate::text::lenient::Gap;

/// Five titles with letters may be a board whose rows start with a letter, as `B12 I23 N34 G45 O67` does.
const MOST_TITLES_WITH_LETTERS: u8 = SIDE - 1;
/// Twenty runs of digits may be a board in another notation, even one that has lost a row.
const MOST_DIGIT_RUNS: u8 = 19;

/// What is kept of a title's words.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Title {
    /// It stops at 255.
    digit_runs: u8,
    ends_in_digit: bool,
    /// It is `None` until the first word.
    starts_with_bar: Option<bool>,
}

impl Title {
    pub(super) const EMPTY: Self = Self { digit_runs: 0, ends_in_digit: false, starts_with_bar: None };

    pub(super) fn push(&mut self, word: &Word, gap: &Gap) {
        self.starts_with_bar.get_or_insert(gap.bars > 0);
        self.digit_runs = self.digit_runs.saturating_add(word.digit_runs());
        self.ends_in_digit = word.ends_in_digit();
    }

    /// Whether the title ends in a digit and one `,`, `;` or `|`, as draws do that go on in the next line. A
    /// spreadsheet pads a title with more commas, as in `Game 7,,,,`, and a table frames it, as in `| Game 7 |`.
    pub(super) fn ends_like_wrapped_draws(&self, last_gap: &Gap) -> bool {
        self.ends_in_digit
            && (last_gap.commas == 1 || (last_gap.bars == 1 && self.starts_with_bar == Some(false)))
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

    pub(super) fn add(&mut self, title: &Title, has_letter: bool) -> Result<(), ErrorKind> {
        self.with_letters += u8::from(has_letter);
        self.digit_runs = self.digit_runs.saturating_add(title.digit_runs);
        if self.with_letters > MOST_TITLES_WITH_LETTERS || self.digit_runs > MOST_DIGIT_RUNS {
            return Err(ErrorKind::TooMuchText);
        }
        Ok(())
    }
}
