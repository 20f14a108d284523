//! Checks the labels of the rows, and finds the axes that they give.
//!
//! Rows are always read from top to bottom, so labels that do not count up are refused.
//!
//! | labels | example | the letter of a coordinate is |
//! |---|---|---|
//! | none, or one on the first row only | `grid = [[` | as the caller has asked |
//! | bare numbers, 1 to 10 | `3` or `3:` | the column, and the caller must have asked for that |
//! | text whose last word runs from A to J | `C`, `C:` or `Row C:` | the row |
//! | text whose last digits run from 1 to 10, or from 0 to 9 | `Row 3:` or `grid[2] =` | as the caller has asked |

use super::word::{Kind, Word};
use crate::ErrorKind;
use crate::zeeslag::Axes;

/// What stands in front of a row's cells.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum RowLabel {
    None,
    /// A `1` without a `:`, in front of the first row. It may also be a cell too many.
    LeadingOne,
    /// A bare number, with or without a `:`.
    Number(u8),
    /// A bare letter from A to J, as its index.
    Letter(u8),
    /// Text that ends in a colon.
    Text(Name),
}

/// Whether a row starts with its bare number, as in `3 0 1 1 …`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Numbering {
    /// This is the first row.
    Unknown,
    /// The rows above have bare numbers.
    Numbered,
    NotNumbered,
}

/// What a label of text says about its row.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Name {
    /// If the last word is a letter from A to J, this is its index: 2 for `Row C:`.
    letter: Option<u8>,
    /// The value of the last run of digits: 3 for `p2r3:`.
    number: Option<u8>,
}

/// Gathers a [`Name`] from the words of a line of text.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct TextLabel {
    so_far: Name,
    up_to_colon: Name,
}

impl TextLabel {
    pub(super) const EMPTY: Self = {
        let name = Name { letter: None, number: None };
        Self { so_far: name, up_to_colon: name }
    };

    pub(super) fn push(&mut self, word: &Word) {
        if word.kind == Kind::Colon {
            self.up_to_colon = self.so_far;
            return;
        }
        self.so_far.letter = (word.kind == Kind::Letter).then_some(word.letter);
        self.so_far.number = word.number.or(self.so_far.number);
    }

    /// The label whose last word is `last`, which is the latest colon or a bare letter.
    pub(super) fn ending_in(&self, last: &Word) -> RowLabel {
        if last.kind == Kind::Colon {
            RowLabel::Text(self.up_to_colon)
        } else {
            RowLabel::Letter(last.letter)
        }
    }
}

/// The labels of the rows so far.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum Labels {
    NoRowYet,
    /// The only row so far has a label with a `:` or `=`. That label may belong to the whole grid.
    OnFirstRow(Series),
    /// The only row so far has a [`RowLabel::LeadingOne`].
    LeadingOne,
    /// No further row may have a label.
    Unlabelled,
    /// Every row has a bare number.
    Numbered,
    /// Every row has text or a bare letter.
    Text(Series),
}

/// The series that all labels so far belong to. After `Row 1 A:`, there are two.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Series {
    a_to_j: bool,
    one_to_ten: bool,
    zero_to_nine: bool,
}

impl Series {
    const ALL: Self = Self { a_to_j: true, one_to_ten: true, zero_to_nine: true };
    const NONE: Self = Self { a_to_j: false, one_to_ten: false, zero_to_nine: false };

    /// Keeps the series in which `label` is due in this row.
    fn with(self, row: u8, label: RowLabel) -> Self {
        let label = match label {
            RowLabel::Text(name) => name,
            RowLabel::Letter(letter) => Name { letter: Some(letter), number: None },
            RowLabel::None | RowLabel::LeadingOne | RowLabel::Number(_) => return Self::NONE,
        };
        Self {
            a_to_j: self.a_to_j && label.letter == Some(row),
            one_to_ten: self.one_to_ten && label.number == Some(row + 1),
            zero_to_nine: self.zero_to_nine && label.number == Some(row),
        }
    }
}

impl Labels {
    /// Takes the label of a row. Rows count from 0.
    pub(super) fn push(&mut self, row: u8, label: RowLabel) -> Result<(), ErrorKind> {
        *self = match (*self, label) {
            (Self::NoRowYet | Self::OnFirstRow(_) | Self::Unlabelled, RowLabel::None) => Self::Unlabelled,
            (Self::NoRowYet, RowLabel::LeadingOne) => Self::LeadingOne,
            (Self::NoRowYet | Self::LeadingOne | Self::Numbered, RowLabel::Number(number))
                if number == row + 1 =>
            {
                Self::Numbered
            }
            (Self::NoRowYet, RowLabel::Text(_)) => Self::OnFirstRow(Series::ALL.with(row, label)),
            (Self::NoRowYet, _) => Self::Text(Series::ALL.with(row, label)),
            (Self::OnFirstRow(series) | Self::Text(series), _) => Self::Text(series.with(row, label)),
            _ => return Err(ErrorKind::LabelOutOfOrder),
        };
        if matches!(self, Self::Text(Series::NONE)) { Err(ErrorKind::LabelOutOfOrder) } else { Ok(()) }
    }

    /// What these labels say about the next row.
    pub(super) fn numbering(self) -> Numbering {
        match self {
            Self::NoRowYet => Numbering::Unknown,
            Self::LeadingOne | Self::Numbered => Numbering::Numbered,
            _ => Numbering::NotNumbered,
        }
    }

    /// The axes of a whole grid with these labels, if the caller has asked for the axes `asked`.
    pub(super) fn axes(self, asked: Axes) -> Result<Axes, ErrorKind> {
        match (self, asked) {
            (Self::Numbered, Axes::LetterIsRow) => Err(ErrorKind::NumberedRows),
            (Self::Text(Series { a_to_j: true, .. }), _) => Ok(Axes::LetterIsRow),
            _ => Ok(asked),
        }
    }
}
