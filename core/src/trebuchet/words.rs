//! Spots `one` to `nine` in a stream of symbols, with one table look-up for each.

const NAMES: [&str; 9] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const LETTER_BITS: u32 = 5;
const SLOTS: usize = 16;

/// The latest symbols, newest lowest. Only letters, in either case, have the codes 1 to 26.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Recent(u32);

impl Recent {
    pub(super) const NONE: Self = Self(0);

    #[inline]
    pub(super) const fn then(self, symbol: u32) -> Self {
        Self(self.0 << LETTER_BITS | if symbol < b'@' as u32 { 0 } else { symbol & 31 })
    }

    /// The value of the only word that the latest symbol can complete, and whether it does.
    #[inline]
    pub(super) fn word(self) -> (u8, bool) {
        let slot = self.slot();
        (WORDS.values[slot], self.0 & WORDS.masks[slot] == WORDS.letters[slot])
    }

    /// A hash of the last three letters. Building `WORDS` proves that no two names collide.
    #[inline]
    const fn slot(self) -> usize {
        (self.0.wrapping_mul(21 << (u32::BITS - 3 * LETTER_BITS)) >> (u32::BITS - SLOTS.ilog2())) as usize
    }
}

#[inline]
pub(super) fn length(value: u8) -> usize {
    NAMES.get(usize::from(value).wrapping_sub(1)).map_or(0, |name| name.len())
}

struct Words {
    values: [u8; SLOTS],
    masks: [u32; SLOTS],
    letters: [u32; SLOTS],
}

static WORDS: Words = {
    // An empty slot never matches, as its mask leaves no bit that could be 1.
    let mut words = Words { values: [0; SLOTS], masks: [0; SLOTS], letters: [1; SLOTS] };
    let mut value = 1;
    while value <= NAMES.len() {
        let (mut name, mut recent, mut mask) = (NAMES[value - 1].as_bytes(), Recent::NONE, 0);
        while let [letter, rest @ ..] = name {
            (name, recent, mask) = (rest, recent.then(*letter as u32), mask << LETTER_BITS | 31);
        }
        let slot = recent.slot();
        assert!(words.values[slot] == 0, "two names share a slot");
        (words.values[slot], words.masks[slot], words.letters[slot]) = (value as u8, mask, recent.0);
        value += 1;
    }
    words
};
