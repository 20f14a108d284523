//! Reads a bingo board whose rows are in the usual layout: `22 13 17 11  0`.

use super::vector::{LANES, bytes_at, equals, is_between};
use wide::u8x16;

type Board = [[u16; 5]; 5];

/// The pattern of a row. A `9` stands for a digit, a `_` for a digit or a space, and a `?` for any byte.
const LF_ROW: [u8; LANES] = *b"_9 _9 _9 _9 _9\n?";
const CRLF_ROW: [u8; LANES] = *b"_9 _9 _9 _9 _9\r\n";
pub(crate) const ROW_COLUMNS: usize = 14;

/// If `bytes` start with a board in the usual layout, writes it to `board` and returns the bytes after it.
///
/// Returning the board would copy it in wide loads right after narrow stores, which stalls the processor.
#[inline(always)] // A call for each board would add 3% to the instructions.
pub(crate) fn split_board<'a>(bytes: &'a [u8], largest: u16, board: &mut Board) -> Option<&'a [u8]> {
    let mut padded;
    let text = match bytes.first_chunk::<{ 5 * LANES }>() {
        Some(text) => text,
        // The last board of a file is a little shorter than five vectors.
        None => {
            padded = [0; _];
            *padded.first_chunk_mut::<{ 5 * (ROW_COLUMNS + 1) }>()? = *bytes.first_chunk()?;
            &padded
        }
    };
    let length = match text[ROW_COLUMNS] {
        b'\r' => read_board::<{ ROW_COLUMNS + 2 }>(text, CRLF_ROW, board)?,
        _ => read_board::<{ ROW_COLUMNS + 1 }>(text, LF_ROW, board)?,
    };
    let fits = largest >= 99 || board.as_flattened().iter().all(|&number| number <= largest);
    bytes.get(length..).filter(|_| fits)
}

/// If all five rows match `pattern`, fills `board` and returns its length in bytes.
#[inline]
fn read_board<const ROW_BYTES: usize>(
    text: &[u8; 5 * LANES],
    pattern: [u8; LANES],
    board: &mut Board,
) -> Option<usize> {
    let row = |index: usize| matches(bytes_at(text, index * ROW_BYTES).into(), pattern.into());
    (row(0) & row(1) & row(2) & row(3) & row(4)).all().then(|| {
        read_numbers::<ROW_BYTES>(text, board);
        5 * ROW_BYTES
    })
}

#[inline(never)] // If this is inlined, the compiler picks the bytes out of the vectors, which is slower.
fn read_numbers<const ROW_BYTES: usize>(text: &[u8; 5 * LANES], board: &mut Board) {
    for (index, row) in board.iter_mut().enumerate() {
        for (column, cell) in row.iter_mut().enumerate() {
            // The low four bits of a digit are its value, and those of a space are 0.
            let digits = u16::from_le_bytes(bytes_at(text, index * ROW_BYTES + 3 * column)) & 0x0F0F;
            // The tens are in the low byte. The multiplication adds ten times that byte to the high byte.
            *cell = digits.wrapping_mul(10 << 8 | 1) >> 8;
        }
    }
}

#[inline]
fn matches(line: u8x16, pattern: u8x16) -> u8x16 {
    let may_be_space = equals(pattern, b'_');
    let may_be_digit = equals(pattern, b'9') | may_be_space;
    (is_between(line, b'0', b'9') & may_be_digit)
        | (equals(line, b' ') & may_be_space)
        | (line.simd_eq(pattern) & !may_be_digit)
        | equals(pattern, b'?')
}
