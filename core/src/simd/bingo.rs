//! Takes empty lines, and whole boards whose rows are in the usual layout: `22 13 17 11  0`.

use super::Lane;
use super::vector::{LANES, bytes_at, equals, is_between};
use crate::bingo::{Board, Lenient, Sink};
use crate::text::after_line_end;
use crate::{ErrorKind, Position};
use wide::u8x16;

/// A `9` is a digit, a `_` is a digit or a blank, and a `?` belongs to the next line.
const LF_ROW: [u8; LANES] = *b"_9 _9 _9 _9 _9\n?";
const CRLF_ROW: [u8; LANES] = *b"_9 _9 _9 _9 _9\r\n";
const ROW_COLUMNS: usize = 14;

impl<S: Sink> Lane for Lenient<S> {
    #[inline(never)] // On its own, it keeps its state in registers.
    fn take_lines(&mut self, bytes: &mut &[u8], at: &mut Position) -> Result<(), ErrorKind> {
        while !self.layout.expects_draws() && self.layout.next_row() == 0 {
            if let Some(rest) = after_line_end(bytes) {
                self.layout.blank_line(at)?;
                *bytes = rest;
            } else if let Some((board, rest)) = split_board(bytes, S::LARGEST) {
                self.layout.row(at)?;
                while self.layout.next_row() != 0 {
                    at.line += 1;
                    self.layout.row(at)?;
                }
                self.sink.board(&board).inspect_err(|_| at.column += ROW_COLUMNS as u64)?;
                *bytes = rest;
            } else {
                break;
            }
            at.line += 1;
        }
        Ok(())
    }
}

#[inline(always)]
fn split_board(bytes: &[u8], largest: u16) -> Option<(Board, &[u8])> {
    let text = bytes.first_chunk::<{ 5 * LANES }>()?;
    let (board, length) = match text[ROW_COLUMNS] {
        b'\r' => read_board::<{ ROW_COLUMNS + 2 }>(text, CRLF_ROW)?,
        _ => read_board::<{ ROW_COLUMNS + 1 }>(text, LF_ROW)?,
    };
    let fits = largest >= 99 || board.as_flattened().iter().all(|&number| number <= largest);
    fits.then_some((board, bytes.get(length..)?))
}

/// Also returns how many bytes the board takes.
#[inline(always)]
fn read_board<const ROW_BYTES: usize>(
    text: &[u8; 5 * LANES],
    pattern: [u8; LANES],
) -> Option<(Board, usize)> {
    let row = |index: usize| matches(bytes_at(text, index * ROW_BYTES).into(), pattern.into());
    (row(0) & row(1) & row(2) & row(3) & row(4)).all().then(|| (numbers::<ROW_BYTES>(text), 5 * ROW_BYTES))
}

#[inline(never)] // Inlined, the compiler picks the bytes out of the vectors, which is slower.
fn numbers<const ROW_BYTES: usize>(text: &[u8; 5 * LANES]) -> Board {
    let mut board = Board::default();
    for (index, row) in board.iter_mut().enumerate() {
        for (column, cell) in row.iter_mut().enumerate() {
            // The low half of a digit is its value, and that of a blank is 0.
            let digits = u16::from_le_bytes(bytes_at(text, index * ROW_BYTES + 3 * column)) & 0x0F0F;
            // This adds ten times the low byte to the high one.
            *cell = digits.wrapping_mul(10 << 8 | 1) >> 8;
        }
    }
    board
}

#[inline(always)]
fn matches(line: u8x16, pattern: u8x16) -> u8x16 {
    let may_be_blank = equals(pattern, b'_');
    let may_be_digit = equals(pattern, b'9') | may_be_blank;
    (is_between(line, b'0', b'9') & may_be_digit)
        | (equals(line, b' ') & may_be_blank)
        | (line.simd_eq(pattern) & !may_be_digit)
        | equals(pattern, b'?')
}
