//! The fast path of trebuchet. It reads lines of up to 63 ASCII letters and digits that have a value.

use super::line::Line;
use super::{Digits, Sink};
use crate::simd::block::{BLOCK, Block};
use crate::text::{Grammar, after_line_end};
use crate::{Cursor, Error, ErrorKind, Position};

/// What the fast path needs from a grammar of trebuchet. It calls these methods only at the start of a line.
pub(super) trait FastPath: Grammar {
    type Sink: Sink;

    fn digits(&self) -> Digits;

    /// Notes that the next line is one short word with a value, and returns the sink for that line.
    fn start_plain_line(&mut self) -> &mut Self::Sink;
}

pub(super) fn feed(cursor: &mut Cursor, chunk: &[u8], grammar: &mut impl FastPath) -> Result<(), Error> {
    crate::simd::feed(cursor, chunk, grammar, |grammar, bytes, at| match grammar.digits() {
        Digits::Ascii => read_lines::<false>(grammar, bytes, at),
        Digits::AsciiAndWords => read_lines::<true>(grammar, bytes, at),
    })
}

/// Reads block after block. Each block starts with the line that the previous block held only in part.
#[inline(never)] // As a function of its own, it keeps its variables in registers.
fn read_lines<const WORDS: bool>(
    grammar: &mut impl FastPath,
    bytes: &mut &[u8],
    at: &mut Position,
) -> Result<(), ErrorKind> {
    loop {
        let block = Block::<WORDS>::new(bytes);
        let mut taken = 0;
        while let Some((length, value)) = block.line(taken)
            && let Some(rest) = bytes.get(taken + length..).and_then(after_line_end)
        {
            let sink = grammar.start_plain_line();
            hand_over_characters::<WORDS>(
                bytes.get(taken..taken + length).unwrap_or_default(),
                at.line,
                sink,
            );
            sink.line(at.line, Some(value)).inspect_err(|_| at.column += length as u64)?;
            at.line += 1;
            taken = bytes.len() - rest.len();
        }
        *bytes = bytes.get(taken..).unwrap_or_default();
        // If the loop stopped well before the end of the block, the next line needs the grammar.
        if taken + (u64::BITS as usize) < BLOCK {
            return Ok(());
        }
    }
}

/// Calls [`Sink::character`] as the grammar would. If the sink lacks that method, all of this is optimised
/// away.
#[inline(always)] // Otherwise the fast path takes 2% more instructions.
fn hand_over_characters<const WORDS: bool>(word: &[u8], line: u64, sink: &mut impl Sink) {
    let digits = if WORDS { Digits::AsciiAndWords } else { Digits::Ascii };
    let mut so_far = Line::EMPTY;
    for (index, &byte) in word.iter().enumerate() {
        let digit_length = so_far.push(byte.into(), digits, false).unwrap_or(0);
        sink.character(byte.into(), Position { line, column: index as u64 + 1 }, digit_length);
    }
}
