//! Finds the first and the last digit of a line, a character at a time.

use super::Digits;
use super::names::{self, Recent};
use crate::text::LOWER_CASE;
use core::hint::select_unpredictable;

const NO_DIGIT: u32 = 10;

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Line {
    recent: Recent,
    first: u32,
    last: u32,
    /// With [`Digits::Ascii`]: whether a line that may be a title holds a word such as `one`.
    pub(super) has_spelled_digit: bool,
}

impl Line {
    pub(super) const EMPTY: Self =
        Self { recent: Recent::NONE, first: NO_DIGIT, last: NO_DIGIT, has_spelled_digit: false };

    /// Takes the next character. Returns `None` if it is not an ASCII letter or digit. Otherwise returns
    /// the length of the digit that it ends: 1 for `7`, 5 for the `n` of `seven`, and 0 if it ends none.
    ///
    /// The code selects rather than branches. Digits come at random, so a host's branch predictor would
    /// often be wrong, which doubles the time.
    #[inline(always)] // Otherwise a program with two sinks makes a call for each character.
    pub(super) fn push(&mut self, character: char, digits: Digits, may_be_title: bool) -> Option<usize> {
        let mut digit = u32::from(character).wrapping_sub('0'.into());
        let letter = (u32::from(character) | u32::from(LOWER_CASE)).wrapping_sub('a'.into());
        // A digit is recorded as the letter `a`. No name holds an `a`, so `o1ne` does not spell `one`.
        let letter = select_unpredictable(digit <= 9, 0, letter);
        if letter > 25 {
            self.recent = Recent::NONE;
            return None;
        }
        let mut length = usize::from(digit <= 9);
        // With `Digits::Ascii`, names only serve to tell `sevenxtwo` from a title. So the slow search for
        // them runs only where the line may still be a title.
        if digits == Digits::AsciiAndWords || (may_be_title && self.first == NO_DIGIT) {
            self.recent = self.recent.then(letter);
            let (spelled, is_complete) = self.recent.word();
            if digits == Digits::AsciiAndWords {
                digit = select_unpredictable(is_complete, spelled.into(), digit);
                length = if is_complete { names::length(spelled) } else { length };
            } else if is_complete {
                self.has_spelled_digit = true;
            }
        }
        self.last = select_unpredictable(digit <= 9, digit, self.last);
        self.first = select_unpredictable(self.first == NO_DIGIT, self.last, self.first);
        Some(length)
    }

    /// The calibration value, or `None` if the line has no digit.
    pub(super) fn value(&self) -> Option<u8> {
        (self.first != NO_DIGIT).then(|| (self.first * 10 + self.last) as u8)
    }
}
