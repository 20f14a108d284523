//! Finds the trebuchet lines in a block of text, and their values. A line has up to 63 ASCII letters and
//! digits.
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
use crate::text::LOWER_CASE;
use core::num::NonZeroU64;
use wide::u8x16;

/// How many bytes are scanned at once. With a larger block, more is wasted when the fast path stops early.
pub(crate) const BLOCK: usize = 512;
/// A digit's name is compared as one `u64`, so this many bytes must be readable from its start.
const LOOKAHEAD: usize = 8;

/// One bit for each byte of a block, lowest bit first. The zeros at the end make it safe to read past that.
struct Bitmap([u8; BLOCK / 8 + size_of::<u128>()]);

impl Bitmap {
    const EMPTY: Self = Self([0; size_of::<Self>()]);

    #[inline]
    fn set(&mut self, start: usize, test: u8x16) {
        self.0[start / 8..][..LANES / 8].copy_from_slice(&(test.to_bitmask() as u16).to_le_bytes());
    }

    #[inline]
    fn bits_from(&self, start: usize) -> u64 {
        (u128::from_le_bytes(bytes_at(&self.0, start / 8)) >> (start % 8)) as u64
    }
}

pub(crate) struct Block<'a, const WORDS: bool> {
    text: &'a [u8],
    /// The bytes that are neither an ASCII letter nor a digit.
    stops: Bitmap,
    /// The digits. With `WORDS`, also the places where a name such as `one` may start.
    digits: Bitmap,
}

impl<'a, const WORDS: bool> Block<'a, WORDS> {
    #[inline]
    pub(crate) fn new(text: &'a [u8]) -> Self {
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
    #[inline]
    pub(crate) fn line(&self, start: usize) -> Option<(usize, u8)> {
        let length = NonZeroU64::new(self.stops.bits_from(start))?.trailing_zeros();
        let digits = self.digits.bits_from(start) & ((1 << length) - 1);
        let first = self.digit(start, digits, u64::trailing_zeros)?;
        let last = self.digit(start, digits, u64::ilog2)?;
        Some((length as usize, first * 10 + last))
    }

    /// Tries the set bits of `places` in the order in which `pick` chooses them, and returns the first
    /// digit that it finds. With `WORDS`, a place such as `thrx` turns out to hold none.
    #[inline]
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
