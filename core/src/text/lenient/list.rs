//! What the separators on a line of numbers say: where an item starts, and where a row does.
//!
//! Brackets are plain separators, unless they nest rows in a *table*, which is a board or a grid:
//! `[[1, 2], [3, 4]]`.

use super::Class;
use crate::ErrorKind;

/// The line so far.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct List {
    gap: Gap,
    /// The brackets in that gap.
    closed: u8,
    opened: u8,
    has_parenthesis: bool,
    opening: Opening,
    nesting: Nesting,
    /// How many cells the row had when a table opened inside it.
    cells_before_table: u8,
    /// The rows of the current table that have ended on this line.
    pub(crate) rows: u8,
}

/// What ends before an item, or at the end of the line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Boundary {
    /// No nested row does.
    Flat,
    FirstRow,
    MiddleRow,
    /// The last row of a nested table.
    Table,
    /// A nested row that is not full, or a table that closes too early or too late.
    Broken,
}

/// The separators since the latest digit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Gap {
    Clear,
    /// Only what may also stand inside a number, as in `1'000`.
    Doubtful,
    Empty,
}

/// Tells list numbering, as in `1) 7 4` and `(1) 7 4`, from items in parentheses: `(1) (7) (4)`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Opening {
    NoItem,
    FirstIsBare,
    FirstIsOpened,
    FirstIsEnclosed,
    NoNumbering,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Nesting {
    Flat,
    /// Two brackets have opened, and the first row has not ended yet.
    Possible,
    Certain,
}

impl List {
    pub(crate) const EMPTY: Self = Self {
        gap: Gap::Clear,
        closed: 0,
        opened: 0,
        has_parenthesis: false,
        opening: Opening::NoItem,
        nesting: Nesting::Flat,
        cells_before_table: 0,
        rows: 0,
    };

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.opening == Opening::NoItem
    }

    #[inline]
    pub(crate) fn is_in_item(&self) -> bool {
        self.gap == Gap::Empty
    }

    #[inline]
    pub(crate) fn separator(&mut self, class: Class) {
        match class {
            Class::ZeroWidth | Class::Apostrophe if self.gap != Gap::Clear => {
                self.gap = Gap::Doubtful;
                return;
            }
            Class::OpeningBracket => self.opened = self.opened.saturating_add(1),
            Class::ClosingBracket | Class::ClosingParenthesis => {
                self.closed = self.closed.saturating_add(1);
                self.has_parenthesis |= class == Class::ClosingParenthesis;
            }
            _ => {}
        }
        self.gap = Gap::Clear;
    }

    /// Starts an item, after `cells` in a row of a table that is `side` by `side`.
    #[inline]
    pub(crate) fn start_item(&mut self, cells: u8, side: u8) -> Result<Boundary, ErrorKind> {
        if core::mem::replace(&mut self.gap, Gap::Empty) == Gap::Doubtful {
            return Err(ErrorKind::SplitNumber);
        }
        if self.opening != Opening::NoNumbering {
            self.start_early_item()?;
        }
        let boundary = match self.opened {
            0 => Boundary::Flat,
            2.. if self.nesting != Nesting::Certain => {
                (self.nesting, self.rows, self.cells_before_table) = (Nesting::Possible, 0, cells);
                Boundary::Flat
            }
            _ if self.closed > 0 => self.end_row(cells, side),
            _ => Boundary::Flat,
        };
        (self.closed, self.opened) = (0, 0);
        Ok(boundary)
    }

    /// Ends the line, after `cells` in its last row.
    #[inline]
    pub(crate) fn end(&mut self, cells: u8, side: u8) -> Boundary {
        if self.nesting != Nesting::Certain {
            return Boundary::Flat;
        }
        if self.end_row(cells, side) == Boundary::Table { Boundary::Table } else { Boundary::Broken }
    }

    #[inline]
    fn start_early_item(&mut self) -> Result<(), ErrorKind> {
        self.opening = match (self.opening, core::mem::take(&mut self.has_parenthesis)) {
            (Opening::NoItem, _) if self.opened == 0 => Opening::FirstIsBare,
            (Opening::NoItem, _) => Opening::FirstIsOpened,
            (Opening::FirstIsOpened, true) => Opening::FirstIsEnclosed,
            (Opening::FirstIsBare, true) | (Opening::FirstIsEnclosed, false) => {
                return Err(ErrorKind::ListNumber);
            }
            _ => Opening::NoNumbering,
        };
        Ok(())
    }

    fn end_row(&mut self, cells: u8, side: u8) -> Boundary {
        let row = self.rows;
        let is_last = row + 1 == side;
        let cells = cells.wrapping_sub(core::mem::take(&mut self.cells_before_table));
        let is_sound = cells == side && is_last == (self.closed >= 2);
        match core::mem::replace(&mut self.nesting, Nesting::Flat) {
            Nesting::Flat => Boundary::Flat,
            Nesting::Possible if !is_sound => Boundary::Flat,
            Nesting::Certain if !is_sound => Boundary::Broken,
            _ => {
                self.nesting = Nesting::Certain;
                self.rows = if is_last { 0 } else { row + 1 };
                match row {
                    _ if is_last => Boundary::Table,
                    0 => Boundary::FirstRow,
                    _ => Boundary::MiddleRow,
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use heapless::Vec;

    /// The boundaries that are not flat, on a line of single digits for a table of two by two.
    fn boundaries(line: &str) -> Result<Vec<Boundary, 8>, ErrorKind> {
        let mut list = List::EMPTY;
        let mut cells = 0;
        let mut boundaries = Vec::new();
        for class in line.chars().map(Class::of) {
            if class.is_separator() {
                list.separator(class);
                continue;
            }
            let boundary = list.start_item(cells, 2)?;
            cells = if boundary == Boundary::Flat { cells + 1 } else { 1 };
            boundaries.extend(Some(boundary).filter(|&boundary| boundary != Boundary::Flat));
        }
        boundaries.extend(Some(list.end(cells, 2)).filter(|&boundary| boundary != Boundary::Flat));
        Ok(boundaries)
    }

    #[test]
    fn rows_nest_only_inside_outer_brackets() {
        assert_eq!(boundaries("[[1, 2], [3, 4]]").unwrap(), [Boundary::FirstRow, Boundary::Table]);
        assert_eq!(boundaries("[[1, 2], [3, 4],").unwrap(), [Boundary::FirstRow, Boundary::Broken]);
        assert_eq!(boundaries("[[1, 2], [3]]").unwrap(), [Boundary::FirstRow, Boundary::Broken]);
        for line in ["[1, 2] [3, 4]", "[[1, 2],", "[[1], [2]]"] {
            assert_eq!(boundaries(line).unwrap(), [], "{line}");
        }
    }

    #[test]
    fn a_table_may_open_after_other_items() {
        assert_eq!(boundaries("7, 4, 9 [[1, 2], [3, 4]]").unwrap(), [Boundary::FirstRow, Boundary::Table]);
        assert_eq!(boundaries("7 [[1], [3, 4]]").unwrap(), []);
    }

    #[test]
    fn list_numbering_is_told_from_items_in_parentheses() {
        for line in ["1) 7", "(1) 7 4", "1) (7, 4)", "(1) (7, 4)"] {
            assert_eq!(boundaries(line), Err(ErrorKind::ListNumber), "{line}");
        }
        for line in ["(1) (7) (4)", "(1, 7)", "[1] 7 4", "1, 7))"] {
            assert_eq!(boundaries(line).unwrap(), [], "{line}");
        }
    }

    #[test]
    fn what_may_stand_inside_a_number_does_not_separate_alone() {
        assert_eq!(boundaries("1'0"), Err(ErrorKind::SplitNumber));
        assert_eq!(boundaries("1\u{200b}\u{2060}0"), Err(ErrorKind::SplitNumber));
        assert_eq!(boundaries("'1' '0'\u{200b}").unwrap(), []);
    }
}
