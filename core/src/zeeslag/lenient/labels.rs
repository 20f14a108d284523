//! Row labels and headers: which ones go together, and the axes that they give.

use super::{Axes, SIDE};
use crate::ErrorKind;

/// What a word would mean as the label of a row.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Label {
    pub(super) kind: LabelKind,
    /// Counts from 0. Anything above 9 is off the grid.
    pub(super) index: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum LabelKind {
    None,
    Letter,
    Number,
}

impl Label {
    pub(super) const NONE: Self = Self { kind: LabelKind::None, index: 0 };

    pub(super) const fn number(first_digit: u8) -> Self {
        Self { kind: LabelKind::Number, index: first_digit.wrapping_sub(1) }
    }

    pub(super) fn is_like_cell(self) -> bool {
        self == Self::number(0) || self == Self::number(1)
    }

    /// The only label of two characters is `10`.
    pub(super) fn push(&mut self, character: char) {
        let is_ten = *self == Self::number(1) && character == '0';
        self.index = if is_ten { SIDE - 1 } else { SIDE };
    }
}

/// A line of column labels.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum ColumnLabels {
    None,
    Letters,
    Numbers,
    OutOfOrder,
}

/// The labels of a grid so far.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Labels {
    pub(super) rows: LabelKind,
    /// Whether the first row's label may be only the grid's name, as in `Player A:`.
    pub(super) may_be_name: bool,
    pub(super) columns: ColumnLabels,
    /// Whether the header starts with a digit. That is no title, so the rows must fit it.
    pub(super) is_header_bare: bool,
}

impl Labels {
    pub(super) const NONE: Self = Self {
        rows: LabelKind::None,
        may_be_name: false,
        columns: ColumnLabels::None,
        is_header_bare: false,
    };

    /// Takes the label of a row, which is counted from 0.
    pub(super) fn row(&mut self, row: u8, label: Label) -> Result<(), ErrorKind> {
        let is_unlabelled = label.kind == LabelKind::None;
        if row == 0 || (row == 1 && self.may_be_name && is_unlabelled) {
            self.rows = label.kind;
        }
        let is_in_order = label.kind == self.rows && (is_unlabelled || label.index == row);
        if is_in_order { Ok(()) } else { Err(ErrorKind::LabelOutOfOrder) }
    }

    pub(super) fn fit_header(&self) -> bool {
        match (self.columns, self.rows) {
            (ColumnLabels::None, _) => true,
            (_, LabelKind::None) => !self.is_header_bare,
            (columns, LabelKind::Number) => columns == ColumnLabels::Letters,
            (columns, LabelKind::Letter) => columns == ColumnLabels::Numbers,
        }
    }

    /// `None` if the rows have no labels.
    pub(super) fn axes(&self) -> Option<Axes> {
        match self.rows {
            LabelKind::None => None,
            LabelKind::Letter => Some(Axes::LetterIsRow),
            LabelKind::Number => Some(Axes::LetterIsColumn),
        }
    }
}
