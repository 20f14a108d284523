//! Checks the separators between the items of a line of data. An *item* is a run of digits.
//!
//! Each [`Gap`] between two items goes to [`Numbering`], which refuses `1) 7 4`, and to [`Nesting`],
//! which finds the rows in `[[1, 2], [3, 4]]`.

use super::class::Class;
use super::gap::{Gap, Separation};
use super::nesting::{Nesting, RowEnd};
use super::numbering::Numbering;
use crate::ErrorKind;

/// A line of items so far.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct List {
    /// The separators since the latest item.
    pub(crate) gap: Gap,
    numbering: Numbering,
    nesting: Nesting,
}

impl List {
    pub(crate) const EMPTY: Self =
        Self { gap: Gap::BLANK, numbering: Numbering::NoItemYet, nesting: Nesting::Flat };

    /// Whether the line has no item yet.
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.numbering == Numbering::NoItemYet
    }

    #[inline]
    pub(crate) fn is_in_item(&self) -> bool {
        self.gap.separation == Separation::None
    }

    /// Takes a separator, which ends the current item.
    #[inline(always)]
    pub(crate) fn separator(&mut self, class: Class) {
        self.gap.push(class);
    }

    /// Takes the first digit of an item. If a nested row has ended in front of it, that end is returned.
    /// The caller's current row has `cells` cells so far, and a full row has `side`.
    #[inline]
    pub(crate) fn start_item(&mut self, cells: u8, side: u8) -> Result<Option<RowEnd>, ErrorKind> {
        if self.gap.separation == Separation::Ambiguous {
            return Err(ErrorKind::SplitNumber);
        }
        // This check only saves time: most items come after numbering has been ruled out.
        if self.numbering != Numbering::RuledOut {
            self.numbering.start_item(&self.gap)?;
        }
        let row_end = self.nesting.start_item(&self.gap, cells, side);
        self.gap = Gap::EMPTY;
        Ok(row_end)
    }

    /// Takes the end of the line. Returns `None` if the line has no nested rows.
    #[inline]
    pub(crate) fn end_line(&mut self, cells: u8, side: u8) -> Option<RowEnd> {
        self.nesting.end_line(&self.gap, cells, side)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use heapless::Vec;

    const FIRST_ROW: RowEnd = RowEnd::Inner { index: 0 };

    /// The ends of nested rows on a line of single digits, for a table of two by two.
    fn row_ends(line: &str) -> Result<Vec<RowEnd, 8>, ErrorKind> {
        let mut list = List::EMPTY;
        let mut cells = 0;
        let mut row_ends = Vec::new();
        for class in line.chars().map(Class::of) {
            if class.is_separator() {
                list.separator(class);
                continue;
            }
            let row_end = list.start_item(cells, 2)?;
            cells = if row_end.is_some() { 1 } else { cells + 1 };
            row_ends.extend(row_end);
        }
        row_ends.extend(list.end_line(cells, 2));
        Ok(row_ends)
    }

    #[test]
    fn rows_nest_only_inside_outer_brackets() {
        assert_eq!(row_ends("[[1, 2], [3, 4]]").unwrap(), [FIRST_ROW, RowEnd::Last]);
        assert_eq!(row_ends("[[1, 2], [3, 4],").unwrap(), [FIRST_ROW, RowEnd::Broken]);
        assert_eq!(row_ends("[[1, 2], [3]]").unwrap(), [FIRST_ROW, RowEnd::Broken]);
        for line in ["[1, 2] [3, 4]", "[[1, 2],", "[[1], [2]]", "1 [[2], [3, 4]]"] {
            assert_eq!(row_ends(line).unwrap(), [], "{line}");
        }
    }

    #[test]
    fn list_numbering_is_told_from_items_in_parentheses() {
        for line in ["1) 7", "(1) 7 4", "1) (7, 4)", "(1) (7, 4)"] {
            assert_eq!(row_ends(line), Err(ErrorKind::ListNumber), "{line}");
        }
        for line in ["(1) (7) (4)", "(1, 7)", "[1] 7 4", "1, 7))"] {
            assert_eq!(row_ends(line).unwrap(), [], "{line}");
        }
    }

    #[test]
    fn a_lone_apostrophe_or_invisible_character_between_digits_is_an_error() {
        assert_eq!(row_ends("1'0"), Err(ErrorKind::SplitNumber));
        assert_eq!(row_ends("1\u{200b}\u{2060}0"), Err(ErrorKind::SplitNumber));
        assert_eq!(row_ends("'1' '0'\u{200b}").unwrap(), []);
    }
}
