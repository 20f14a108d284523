//! Reads the words of a row.

use super::labels::{Numbering, RowLabel};
use super::word::{Cells, Kind, Word};
use crate::ErrorKind;
use crate::text::lenient::{Column, Fault};
use crate::zeeslag::SIDE;

/// Splits off a row's number that has no colon after it. Returns that label, and the words of the cells.
pub(super) fn split_number(words: &[Word], numbering: Numbering) -> (RowLabel, &[Word]) {
    match (numbering, words) {
        // A leading `1` may be a cell. It is the row's number only if a whole row follows it.
        (Numbering::Unknown, [Word { kind: Kind::Number, number: Some(1), .. }, rest @ ..])
            if has_length_of_row(rest) =>
        {
            (RowLabel::LeadingOne, rest)
        }
        // In a numbered grid, a row has its number unless it is a whole row without one.
        (Numbering::Numbered, [Word { kind: Kind::Number, number: Some(number), .. }, rest @ ..])
            if ships(words, Column::FIRST).is_err() =>
        {
            (RowLabel::Number(*number), rest)
        }
        _ => (RowLabel::None, words),
    }
}

/// Whether there are ten words, or one that is too long for a cell.
fn has_length_of_row(words: &[Word]) -> bool {
    matches!(words, [packed] if packed.zeros_and_ones > 1) || words.len() == usize::from(SIDE)
}

/// Returns the ships of a row, with the first cell in the lowest bit. A row is one word of ten cells, or ten
/// words of one cell. `end` is the column after the row.
pub(super) fn ships(words: &[Word], end: Column) -> Result<u16, Fault> {
    let cells = match words {
        [first, rest @ ..] if first.cells()?.count > 1 => packed_cells(first, rest)?,
        _ => separate_cells(words)?,
    };
    if cells.count < SIDE {
        return Err(end.fault(ErrorKind::ShortGridRow { cells: cells.count }));
    }
    Ok(cells.ships)
}

/// Reads `0111111001`, after which no word may follow.
fn packed_cells(word: &Word, rest: &[Word]) -> Result<Cells, Fault> {
    let cells = word.cells()?;
    if cells.count > SIDE {
        return Err(word.column.offset(SIDE.into()).fault(ErrorKind::LongGridRow));
    }
    let Some(next) = rest.first() else { return Ok(cells) };
    next.cells()?;
    Err(next.column.fault(if cells.count == SIDE { ErrorKind::LongGridRow } else { ErrorKind::MixedGridRow }))
}

/// Reads `0 1 1 1 1 1 1 0 0 1`.
fn separate_cells(words: &[Word]) -> Result<Cells, Fault> {
    let mut row = Cells { ships: 0, count: 0 };
    for word in words {
        let cell = word.cells()?;
        if row.count == SIDE {
            return Err(word.column.fault(ErrorKind::LongGridRow));
        }
        // In `0 0 10`, the `10` may be one wrong cell or two right ones.
        if cell.count > 1 {
            return Err(word.column.offset(1).fault(ErrorKind::MixedGridRow));
        }
        row = Cells { ships: row.ships | cell.ships << row.count, count: row.count + 1 };
    }
    Ok(row)
}
