//! The fast path of bingo. It reads the line of draws, empty lines and whole boards, if they are in the usual
//! layout.

use super::{Board, SIDE, Sink};
use crate::simd::board::{ROW_COLUMNS, split_board};
use crate::text::{Grammar, after_line_end};
use crate::{Cursor, Error, ErrorKind, Position};

/// What the fast path needs from a grammar of bingo. It calls these methods only at the start of a line.
pub(super) trait FastPath: Grammar {
    type Sink: Sink;

    fn expects_draws(&self) -> bool;

    /// Takes a valid line of `count` draws. The fast path itself hands them to the sink.
    fn draws(&mut self, count: usize, line: u64);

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
    if grammar.expects_draws() {
        read_draws(grammar, bytes, at)?;
    }
    let mut board = Board::default();
    while grammar.is_between_boards() {
        if let Some(rest) = after_line_end(bytes) {
            grammar.empty_line(at)?;
            *bytes = rest;
        } else if grammar.may_start_board()
            && let Some(rest) = split_board(bytes, G::Sink::LARGEST, &mut board)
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

/// Reads a line such as `7,4,19`. A sink cannot take a draw back, so the whole line is checked first.
#[inline(never)] // This keeps the loop that reads boards small.
fn read_draws<G: FastPath>(grammar: &mut G, bytes: &mut &[u8], at: &mut Position) -> Result<(), ErrorKind> {
    let Some((count, next_line)) = check_draws(bytes, G::Sink::LARGEST) else { return Ok(()) };
    let mut unread = *bytes;
    while let Some((draw, rest)) = split_draw(unread) {
        // A sink's error is placed right after the draw.
        grammar.sink().draw(draw).inspect_err(|_| at.column += (bytes.len() - rest.len()) as u64)?;
        unread = rest.strip_prefix(b",").unwrap_or_default();
    }
    grammar.draws(count, at.line);
    *bytes = next_line;
    at.line += 1;
    Ok(())
}

/// If `bytes` start with a whole line of draws, returns how many draws it has, and the bytes after it.
#[inline]
fn check_draws(mut bytes: &[u8], largest: u16) -> Option<(usize, &[u8])> {
    let mut count = 0;
    loop {
        count += 1;
        match split_draw(bytes).filter(|&(draw, _)| draw <= largest)? {
            (_, [b',', rest @ ..]) => bytes = rest,
            (_, rest) => return Some((count, after_line_end(rest)?)),
        }
    }
}

/// Splits off a number of one or two digits.
#[inline]
fn split_draw(bytes: &[u8]) -> Option<(u16, &[u8])> {
    let value = |digit: &u8| u16::from(digit - b'0');
    match bytes {
        [tens @ b'0'..=b'9', ones @ b'0'..=b'9', rest @ ..] => Some((10 * value(tens) + value(ones), rest)),
        [ones @ b'0'..=b'9', rest @ ..] => Some((value(ones), rest)),
        _ => None,
    }
}
