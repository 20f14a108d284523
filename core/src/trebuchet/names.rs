//! Spots `one` to `nine` in a stream of characters, with one table look-up for each.

use super::NAMES;

const LETTER_BITS: u32 = 5;
const SLOTS: usize = 16;

/// The latest letters, newest lowest, with 0 for `a`. No name has an `a`, so that also stands for none.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Recent(u32);

impl Recent {
    pub(super) const NONE: Self = Self(0);

    #[inline]
    pub(super) const fn then(self, letter: u32) -> Self {
        Self(self.0 << LETTER_BITS | letter)
    }

    /// The only digit whose name can end here, and whether it does.
    #[inline]
    pub(super) fn word(self) -> (u8, bool) {
        let word = &WORDS[self.slot()];
        (word.digit, self.0 & word.mask == word.letters)
    }

    /// A hash of the last three letters. Building `WORDS` proves that no two names collide.
    #[inline]
    const fn slot(self) -> usize {
        (self.0.wrapping_mul(21 << (u32::BITS - 3 * LETTER_BITS)) >> (u32::BITS - SLOTS.ilog2())) as usize
    }
}

#[inline]
pub(super) fn length(digit: u8) -> usize {
    NAMES.get(usize::from(digit).wrapping_sub(1)).map_or(0, |name| name.len())
}

#[derive(Clone, Copy)]
struct Word {
    digit: u8,
    mask: u32,
    letters: u32,
}

static WORDS: [Word; SLOTS] = {
    // An empty slot never matches, as its mask leaves no bit that could be 1.
    let mut words = [Word { digit: 0, mask: 0, letters: 1 }; SLOTS];
    let mut digit = 1;
    while digit <= NAMES.len() {
        let mut name = NAMES[digit - 1].as_bytes();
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
