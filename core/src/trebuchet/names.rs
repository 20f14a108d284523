//! Finds the names `one` to `nine` in a stream of letters, with one table lookup for each letter.
//!
//! The latest letters are kept in one integer. A perfect hash of the last three picks the only name that
//! can end here, and one masked comparison tells whether it does.

use crate::text::DIGIT_NAMES;

const LETTER_BITS: u32 = 5;
const SLOTS: usize = 16;

/// The latest letters, at five bits each, with the newest in the lowest bits. The letter `a` is 0. No name
/// holds an `a`, so 0 can also stand for "no letter".
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Recent(u32);

impl Recent {
    pub(super) const NONE: Self = Self(0);

    #[inline]
    pub(super) const fn then(self, letter: u32) -> Self {
        Self(self.0 << LETTER_BITS | letter)
    }

    /// Returns the only digit whose name can end here, and whether that name does end here.
    #[inline]
    pub(super) fn word(self) -> (u8, bool) {
        let word = &WORDS[self.slot()];
        (word.digit, self.0 & word.mask == word.letters)
    }

    /// A multiplicative hash of the last three letters. With the factor 21 no two names collide, which the
    /// construction of `WORDS` checks at compile time.
    #[inline]
    const fn slot(self) -> usize {
        (self.0.wrapping_mul(21 << (u32::BITS - 3 * LETTER_BITS)) >> (u32::BITS - SLOTS.ilog2())) as usize
    }
}

#[inline]
pub(super) fn length(digit: u8) -> usize {
    DIGIT_NAMES.get(usize::from(digit).wrapping_sub(1)).map_or(0, |name| name.len())
}

/// The name of a digit, encoded like [`Recent`]. `mask` covers the bits of its letters.
#[derive(Clone, Copy)]
struct Word {
    digit: u8,
    mask: u32,
    letters: u32,
}

static WORDS: [Word; SLOTS] = {
    // An empty slot never matches, because anything masked with 0 differs from 1.
    let mut words = [Word { digit: 0, mask: 0, letters: 1 }; SLOTS];
    let mut digit = 1;
    while digit <= DIGIT_NAMES.len() {
        let mut name = DIGIT_NAMES[digit - 1].as_bytes();
        let mask = (1 << (LETTER_BITS * name.len() as u32)) - 1;
        let mut recent = Recent::NONE;
        while let [letter, rest @ ..] = name {
            recent = recent.then((*letter - b'a') as u32);
            name = rest;
        }
        assert!(words[recent.slot()].digit == 0, "two names share a slot");
        words[recent.slot()] = Word { digit: digit as u8, mask, letters: recent.0 };
        digit += 1;
    }
    words
};
