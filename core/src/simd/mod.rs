//! The fast lane: at the start of a line, it takes as many whole, plain lines as it can.
//!
//! It is a second, partial parser, which the tests hold against the lenient grammar. It takes only lines
//! whose meaning is beyond doubt, and leaves every other line, and so every fault and warning, to that.

mod bingo;
mod trebuchet;
mod vector;
mod words;

use crate::text::Grammar;
use crate::{Cursor, Error, ErrorKind, Position};

/// A try that takes less than this costs more than it saves, and is a miss.
const WORTHWHILE_BYTES: usize = 64;
/// After this many misses in a row, the wait for the next try is 4 KiB and grows no more.
const MOST_MISSES: u32 = 14;

pub(crate) trait Lane: Grammar {
    /// Takes whole lines off `bytes`, and moves `at` past them. If the sink or the order of the
    /// lines gives an error, `at` is where the grammar would have placed it.
    fn take_lines(&mut self, bytes: &mut &[u8], at: &mut Position) -> Result<(), ErrorKind>;
}

/// Does what [`Cursor::feed`] does, but offers lines to the lane first.
pub(crate) fn feed(cursor: &mut Cursor, chunk: &[u8], grammar: &mut impl Lane) -> Result<(), Error> {
    // Only the cursor knows to wait for the LF after a CR that ends a chunk.
    let mut bytes = chunk.strip_suffix(b"\r").unwrap_or(chunk);
    let final_cr = chunk.get(bytes.len()..).unwrap_or_default();
    let mut misses = 0;
    while bytes.len() >= WORTHWHILE_BYTES {
        let offered = bytes.len();
        cursor.skip_lines(|at| grammar.take_lines(&mut bytes, at));
        let was_worthwhile = offered - bytes.len() >= WORTHWHILE_BYTES;
        misses = if was_worthwhile { 0 } else { MOST_MISSES.min(misses + 1) };
        // Back off slowly at first, so that we try again at the very next line.
        let wait = (1 << misses) / 4;
        let (lines, rest) = vector::split_after_line_feed(bytes, wait);
        cursor.feed(lines, grammar)?;
        bytes = rest;
    }
    cursor.feed(bytes, grammar)?;
    cursor.feed(final_cr, grammar)
}
