//! Takes lines of up to 63 ASCII letters and digits that have a value.
//!
//! First vectors turn a block of text into bitmaps. Then each line is a few bit operations: it ends
//! at the lowest bit of one bitmap, and its digits are the lowest and highest of the other.

use super::vector::{LANES, bytes_at, is_between};
use super::{Lane, words};
use crate::text::after_line_end;
use crate::trebuchet::{Digits, LOWER_CASE, Lenient, Sink};
use crate::{ErrorKind, Position};
use core::num::NonZeroU64;
use wide::u8x16;

/// The larger a block, the more of its scan is wasted when the lane ends early.
const BLOCK: usize = 512;
/// A name that starts in a block is read as one word of this size.
const LOOKAHEAD: usize = 8;

/// A bit for each byte of a block, the first lowest, and then zeros to read past its end.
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
    /// The bytes that are no ASCII letter or digit.
    stops: Bitmap,
    /// Where a digit starts, or with `WORDS` may start.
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

    /// The length of the plain text at `start`, and its value.
    #[inline(always)]
    fn line(&self, start: usize) -> Option<(usize, u8)> {
        let length = NonZeroU64::new(self.stops.bits_from(start))?.trailing_zeros();
        let digits = self.digits.bits_from(start) & ((1 << length) - 1);
        let first = self.digit(start, digits, u64::trailing_zeros)?;
        let last = self.digit(start, digits, u64::ilog2)?;
        Some((length as usize, first * 10 + last))
    }

    /// The first true digit among `places`, in the order in which `pick` takes them.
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

impl<S: Sink> Lane for Lenient<S> {
    fn take_lines(&mut self, bytes: &mut &[u8], at: &mut Position) -> Result<(), ErrorKind> {
        match self.digits {
            _ if self.sink.wants_characters() => Ok(()),
            Digits::Ascii => self.take_blocks::<false>(bytes, at),
            Digits::AsciiAndWords => self.take_blocks::<true>(bytes, at),
        }
    }
}

impl<S: Sink> Lenient<S> {
    /// Each block starts at the line that the one before could not finish.
    #[inline(never)] // On its own, it keeps its state in registers.
    fn take_blocks<const WORDS: bool>(
        &mut self,
        bytes: &mut &[u8],
        at: &mut Position,
    ) -> Result<(), ErrorKind> {
        loop {
            let block = Block::<WORDS>::new(bytes);
            let mut taken = 0;
            while let Some((length, value)) = block.line(taken)
                && let Some(rest) = bytes.get(taken + length..).and_then(after_line_end)
            {
                self.has_values = true;
                self.sink.line(at.line, Some(value)).inspect_err(|_| at.column += length as u64)?;
                at.line += 1;
                taken = bytes.len() - rest.len();
            }
            *bytes = bytes.get(taken..).unwrap_or_default();
            // A line that the block had in full is one for the grammar.
            if taken + (u64::BITS as usize) < BLOCK {
                return Ok(());
            }
        }
    }
}
