//! Checks the labels of the rows, and finds the axes that they give.
//!
//! Rows are always read from top to bottom, so labels that do not count up are refused.
//!
//! | labels | example | the letter of a coordinate is |
//! |---|---|---|
//! | none, or one on the first row only | `grid = [[` | as the caller has asked |
//! | bare numbers, 1 to 10 | `3` or `3:` | the column |
//! | text whose last word runs from A to J | `C`, `C:` or `Row C:` | the row |
//! | text whose last digits run from 1 to 10, or from 0 to 9 | `Row 3:` or `grid[2] =` | as the caller has asked |

use crate::ErrorKind;
use crate::text::lenient::Label;
use crate::zeeslag::Axes;

/// What stands in front of a row's cells.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum RowLabel {
    None,
    /// A bare number. Apart from 10, a longer number is stored as 0 if it may be cells, as `0110` may, and
    /// otherwise as 255.
    Number(u8),
    Text(Label),
}

/// The labels of the rows so far.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum Labels {
    NoRowYet,
    /// The only row so far has a label with a `:` or `=`. That label may belong to the whole grid.
    OnFirstRow(Series),
    /// No further row may have a label.
    Unlabelled,
    /// Every row has a bare number.
    Numbered,
    /// Every row has text.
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
    fn with(self, row: u8, label: Label) -> Self {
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
            (Self::NoRowYet | Self::Numbered, RowLabel::Number(number)) if number == row + 1 => {
                Self::Numbered
            }
            (Self::NoRowYet, RowLabel::Text(label)) if label.has_colon => {
                Self::OnFirstRow(Series::ALL.with(row, label))
            }
            (Self::NoRowYet, RowLabel::Text(label)) => Self::Text(Series::ALL.with(row, label)),
            (Self::OnFirstRow(series) | Self::Text(series), RowLabel::Text(label)) => {
                Self::Text(series.with(row, label))
            }
            _ => return Err(ErrorKind::LabelOutOfOrder),
        };
        if matches!(self, Self::Text(Series::NONE)) { Err(ErrorKind::LabelOutOfOrder) } else { Ok(()) }
    }

    /// The axes of a whole grid with these labels, or `None` if the labels do not decide them.
    pub(super) fn axes(self) -> Option<Axes> {
        match self {
            Self::Numbered => Some(Axes::LetterIsColumn),
            Self::Text(Series { a_to_j: true, .. }) => Some(Axes::LetterIsRow),
            _ => None,
        }
    }
}
