//! The fast path, which reads whole lines in the puzzle's usual layout with vector instructions.
//!
//! It is a second, partial parser that runs in front of a grammar. It reads only lines that the strict and
//! the lenient grammar both accept without a warning. Every other line goes to the grammar, so the grammar
//! alone finds errors in the text. The property tests compare the two on damaged documents.
//!
//! This folder holds all vector code, and knows no grammar. The file `fast_path.rs` of each puzzle connects
//! the two.

pub(crate) mod block;
pub(crate) mod board;
mod vector;
mod words;

use crate::text::Grammar;
use crate::{Cursor, Error, ErrorKind, Position};

/// An attempt that reads fewer bytes than this costs more time than it saves, and counts as a miss.
const WORTHWHILE_BYTES: usize = 64;
/// Each miss in a row doubles the distance to the next attempt. After this many, it stays at 4 KiB.
const MOST_MISSES: u32 = 14;

/// Does what [`Cursor::feed`] does, but tries `read_lines` first at the start of a line.
///
/// `read_lines` removes whole lines from the front of the bytes, and moves the position past them. If it
/// returns an error, such as a sink's, it leaves the position where the grammar would have placed it.
pub(crate) fn feed<G: Grammar>(
    cursor: &mut Cursor,
    chunk: &[u8],
    grammar: &mut G,
    read_lines: impl Fn(&mut G, &mut &[u8], &mut Position) -> Result<(), ErrorKind>,
) -> Result<(), Error> {
    if chunk.len() < WORTHWHILE_BYTES {
        return cursor.feed(chunk, grammar);
    }
    // A CR at the end of the chunk may be half of a CRLF. Only the cursor can wait for the other half.
    let mut bytes = chunk.strip_suffix(b"\r").unwrap_or(chunk);
    let last_cr = chunk.get(bytes.len()..).unwrap_or_default();
    let mut misses = 0;
    while bytes.len() >= WORTHWHILE_BYTES {
        let offered = bytes.len();
        cursor.skip_lines(|at| read_lines(grammar, &mut bytes, at));
        let was_worthwhile = offered - bytes.len() >= WORTHWHILE_BYTES;
        misses = if was_worthwhile { 0 } else { MOST_MISSES.min(misses + 1) };
        // The grammar reads at least this far. After the first few misses, that is only one line.
        let distance = (1 << misses) / 4;
        let (lines, rest) = vector::split_after_line_feed(bytes, distance);
        cursor.feed(lines, grammar)?;
        bytes = rest;
    }
    cursor.feed(bytes, grammar)?;
    cursor.feed(last_cr, grammar)
}
