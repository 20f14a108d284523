//! The fast path of bingo. It reads empty lines, and whole boards whose rows are in the usual layout.

use super::{SIDE, Sink};
use crate::simd::board::{ROW_COLUMNS, split_board};
use crate::text::{Grammar, after_line_end};
use crate::{Cursor, Error, ErrorKind, Position};

/// What the fast path needs from a grammar of bingo. It calls these methods only at the start of a line.
pub(super) trait FastPath: Grammar {
    type Sink: Sink;

    /// Whether the draws have been read, and no board is half read.
    fn is_between_boards(&self) -> bool;

    /// Takes an empty line between boards.
    fn empty_line(&mut self, at: &mut Position) -> Result<(), ErrorKind>;

    /// Between boards: whether the next line may be a row. The strict grammar wants an empty line first.
    fn may_start_board(&self) -> bool;

    /// Takes five valid rows, of which the first is on the line `at`. The fast path itself hands their
    /// numbers to the sink.
    fn five_rows(&mut self, at: &mut Position) -> Result<(), ErrorKind>;

    fn sink(&mut self) -> &mut Self::Sink;
}

pub(super) fn feed(cursor: &mut Cursor, chunk: &[u8], grammar: &mut impl FastPath) -> Result<(), Error> {
    crate::simd::feed(cursor, chunk, grammar, read_lines)
}

#[inline(never)] // As a function of its own, it keeps its variables in registers.
fn read_lines<G: FastPath>(grammar: &mut G, bytes: &mut &[u8], at: &mut Position) -> Result<(), ErrorKind> {
    while grammar.is_between_boards() {
        if let Some(rest) = after_line_end(bytes) {
            grammar.empty_line(at)?;
            *bytes = rest;
        } else if grammar.may_start_board()
            && let Some((board, rest)) = split_board(bytes, G::Sink::LARGEST)
        {
            grammar.five_rows(at)?;
            // A sink's error is placed at the end of the board's last row.
            at.line += u64::from(SIDE) - 1;
            grammar.sink().board(&board).inspect_err(|_| at.column += ROW_COLUMNS as u64)?;
            *bytes = rest;
        } else {
            break;
        }
        at.line += 1;
    }
    Ok(())
}
