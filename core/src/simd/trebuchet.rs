//! The fast path of trebuchet. It reads lines of up to 63 ASCII letters and digits that have a value.
//!
//! Vector instructions first turn a block of text into two bitmaps, with one bit for each byte:
//!
//! ```text
//! text     a1b2c⏎x7y⏎
//! stops    0000010001
//! digits   0101000100
//! ```
//!
//! A line then takes only a few bit operations. It ends at the next stop, and its value comes from the
//! first and the last digit before that stop.

use super::vector::{LANES, bytes_at, is_between};
use super::words;
use crate::text::{Grammar, after_line_end};
use crate::trebuchet::{Digits, LOWER_CASE};
use crate::{Cursor, Error, ErrorKind, Position};
use core::num::NonZeroU64;
use wide::u8x16;

/// How many bytes are scanned at once. With a larger block, more is wasted when the fast path stops early.
const BLOCK: usize = 512;
/// A digit's name is compared as one `u64`, so this many bytes must be readable from its start.
const LOOKAHEAD: usize = 8;

/// What the fast path needs from a grammar of trebuchet. It calls these methods only at the start of a line.
pub(crate) trait FastPath: Grammar {
    fn digits(&self) -> Digits;

    /// Whether the sink needs each character, which rules out the fast path.
    fn wants_characters(&self) -> bool;

    /// Takes line `number`, which is one short word with this value.
    fn plain_line(&mut self, number: u64, value: u8) -> Result<(), ErrorKind>;
}

pub(crate) fn feed(cursor: &mut Cursor, chunk: &[u8], grammar: &mut impl FastPath) -> Result<(), Error> {
    super::feed(cursor, chunk, grammar, |grammar, bytes, at| match grammar.digits() {
        _ if grammar.wants_characters() => Ok(()),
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
            grammar.plain_line(at.line, value).inspect_err(|_| at.column += length as u64)?;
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

/// One bit for each byte of a block, lowest bit first. The zeros at the end make it safe to read past that.
struct Bitmap([u8; BLOCK / 8 + size_of::<u128>()]);

impl Bitmap {
    const EMPTY: Self = Self([0; size_of::<Self>()]);

    #[inline(always)]
    fn set(&mut self, start: usize, test: u8x16) {
        self.0[start / 8..][..LANES / 8].copy_from_slice(&(test.to_bitmask() as u16).to_le_bytes());
    }

    #[inline(always)]
    fn bits_from(&self, start: usize) -> u64 {
        (u128::from_le_bytes(bytes_at(&self.0, start / 8)) >> (start % 8)) as u64
    }
}

struct Block<'a, const WORDS: bool> {
    text: &'a [u8],
    /// The bytes that are neither an ASCII letter nor a digit.
    stops: Bitmap,
    /// The digits. With `WORDS`, also the places where a name such as `one` may start.
    digits: Bitmap,
}

impl<'a, const WORDS: bool> Block<'a, WORDS> {
    #[inline(always)]
    fn new(text: &'a [u8]) -> Self {
        let mut block = Self { text, stops: Bitmap::EMPTY, digits: Bitmap::EMPTY };
        for start in (0..BLOCK).step_by(LANES) {
            let Some(window) = text.get(start..start + LANES + LOOKAHEAD) else { break };
            let load = |ahead| u8x16::from(bytes_at(window, ahead));
            let is_digit = is_between(load(0), b'0', b'9');
            let is_letter = is_between(load(0) | u8x16::splat(LOWER_CASE), b'a', b'z');
            let may_be_spelled =
                if WORDS { words::may_start_name([load(0), load(1), load(2)]) } else { u8x16::ZERO };
            block.stops.set(start, !(is_digit | is_letter));
            block.digits.set(start, is_digit | may_be_spelled);
        }
        block
    }

    /// Returns the length of the run of letters and digits at `start`, and its value.
    #[inline(always)]
    fn line(&self, start: usize) -> Option<(usize, u8)> {
        let length = NonZeroU64::new(self.stops.bits_from(start))?.trailing_zeros();
        let digits = self.digits.bits_from(start) & ((1 << length) - 1);
        let first = self.digit(start, digits, u64::trailing_zeros)?;
        let last = self.digit(start, digits, u64::ilog2)?;
        Some((length as usize, first * 10 + last))
    }

    /// Tries the set bits of `places` in the order in which `pick` chooses them, and returns the first
    /// digit that it finds. With `WORDS`, a place such as `thrx` turns out to hold none.
    #[inline(always)]
    fn digit(&self, start: usize, mut places: u64, pick: impl Fn(u64) -> u32) -> Option<u8> {
        while places != 0 {
            let place = pick(places);
            let text = *self.text.get(start + place as usize..)?.first_chunk::<LOOKAHEAD>()?;
            if let digit @ Some(_) = if WORDS { words::digit(text) } else { Some(text[0] - b'0') } {
                return digit;
            }
            places ^= 1 << place;
        }
        None
    }
}
