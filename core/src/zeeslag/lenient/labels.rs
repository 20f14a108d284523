//! Row labels and headers: which ones go together, and the axes that they give.

use super::{Axes, SIDE};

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

    /// Whether this is a number that no row after the first has, such as `0`, `1` or `0110`.
    pub(super) fn may_be_cells(self) -> bool {
        self.kind == LabelKind::Number && !(1..SIDE).contains(&self.index)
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
pub(super) enum Header {
    Letters,
    Numbers,
    OutOfOrder,
}

/// The labels of a grid so far.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Labels {
    /// Of the rows.
    pub(super) kind: LabelKind,
    pub(super) header: Option<Header>,
    axes_without_labels: Axes,
}

impl Labels {
    pub(super) const fn new(axes_without_labels: Axes) -> Self {
        Self { kind: LabelKind::None, header: None, axes_without_labels }
    }

    /// Whether `label` is the one for this row, which is counted from 0.
    pub(super) fn is_due(&self, row: u8, label: Label) -> bool {
        label.kind == self.kind && (label.kind == LabelKind::None || label.index == row)
    }

    pub(super) fn axes(&self) -> Axes {
        match self.kind {
            LabelKind::None => self.axes_without_labels,
            LabelKind::Letter => Axes::LetterIsRow,
            LabelKind::Number => Axes::LetterIsColumn,
        }
    }

    pub(super) fn fit_header(&self) -> bool {
        matches!(
            (self.header, self.axes()),
            (None, _)
                | (Some(Header::Letters), Axes::LetterIsColumn)
                | (Some(Header::Numbers), Axes::LetterIsRow)
        )
    }
}
