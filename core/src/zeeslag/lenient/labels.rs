//! Row labels and headers: which ones go together, and the axes that they give.

use super::{Axes, SIDE};

/// What a word would mean as the label of a row or a column. Both `C` and `3` have the index 2.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Label {
    pub(super) kind: LabelKind,
    /// Counts from 0. A word that is no valid label, such as `K`, `0` or `Row`, has an index above 9.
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

    /// Starts a word with a digit, given by its value.
    pub(super) const fn number(digit: u8) -> Self {
        Self { kind: LabelKind::Number, index: digit.wrapping_sub(1) }
    }

    /// Starts a word with an ASCII capital.
    pub(super) const fn letter(capital: char) -> Self {
        Self { kind: LabelKind::Letter, index: capital as u8 - b'A' }
    }

    /// Takes a further character of the word. The only valid label of two characters is `10`.
    pub(super) fn push(&mut self, character: char) {
        let is_ten = *self == Self::number(1) && character == '0';
        self.index = if is_ten { SIDE - 1 } else { SIDE };
    }

    pub(super) fn is_on_grid(self) -> bool {
        self.index < SIDE
    }

    /// Whether this is a number outside 2 to 10, such as `0`, `1` or `0110`. Below the first row,
    /// such a number is more likely to be cells than a label.
    pub(super) fn may_be_cells(self) -> bool {
        self.kind == LabelKind::Number && !(1..SIDE).contains(&self.index)
    }
}

/// A line of column labels.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum Header {
    /// `A B C D E F G H I J`
    Letters,
    /// `1 2 3 4 5 6 7 8 9 10`
    Numbers,
    /// `J I H G F E D C B A`
    OutOfOrder,
}

/// The labels of a grid so far.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Labels {
    /// The kind of label that every row must have.
    pub(super) row_kind: LabelKind,
    /// The last header above the grid.
    pub(super) header: Option<Header>,
    axes_without_labels: Axes,
}

impl Labels {
    pub(super) const fn new(axes_without_labels: Axes) -> Self {
        Self { row_kind: LabelKind::None, header: None, axes_without_labels }
    }

    /// Whether `label` is the right one for this row, which is counted from 0.
    pub(super) fn is_due(&self, row: u8, label: Label) -> bool {
        label.kind == self.row_kind && (label.kind == LabelKind::None || label.index == row)
    }

    pub(super) fn axes(&self) -> Axes {
        match self.row_kind {
            LabelKind::None => self.axes_without_labels,
            LabelKind::Letter => Axes::LetterIsRow,
            LabelKind::Number => Axes::LetterIsColumn,
        }
    }

    pub(super) fn header_fits_axes(&self) -> bool {
        matches!(
            (self.header, self.axes()),
            (None, _)
                | (Some(Header::Letters), Axes::LetterIsColumn)
                | (Some(Header::Numbers), Axes::LetterIsRow)
        )
    }
}
