//! Spots `one` to `nine` in a stream of characters, with one table look-up for each.

const NAMES: [&str; 9] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const LETTER_BITS: u32 = 5;

/// The latest characters, newest lowest: a letter as 1 to 26, anything else as 0.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Recent(u32);

#[derive(Clone, Copy)]
pub(super) struct Word {
    letters: u32,
    /// The bits of a `Recent` that are older than the word.
    older_bits: u8,
    pub(super) length: u8,
    pub(super) value: u8,
}

impl Recent {
    pub(super) const NONE: Self = Self(0);

    #[inline]
    pub(super) const fn then(self, character: char) -> Self {
        let letter = (character as u32 | 0x20).wrapping_sub('a' as u32);
        Self(self.0 << LETTER_BITS | if letter < 26 { letter + 1 } else { 0 })
    }

    /// The word that the latest character completes.
    #[inline]
    pub(super) fn word(self) -> Option<Word> {
        let word = WORDS[self.slot()];
        ((self.0 ^ word.letters) << word.older_bits == 0).then_some(word)
    }

    /// A hash of the last three letters. Building `WORDS` proves that no two names collide.
    #[inline]
    const fn slot(self) -> usize {
        (self.0.wrapping_mul(21 << (u32::BITS - 3 * LETTER_BITS)) >> 28) as usize
    }
}

static WORDS: [Word; 16] = {
    // 31 is no letter, so an empty slot never matches.
    let mut words = [Word { letters: 31, older_bits: 0, length: 0, value: 0 }; 16];
    let mut index = 0;
    while index < NAMES.len() {
        let name = NAMES[index].as_bytes();
        let (mut recent, mut length) = (Recent::NONE, 0);
        while length < name.len() {
            recent = recent.then(name[length] as char);
            length += 1;
        }
        index += 1;
        assert!(words[recent.slot()].length == 0, "two names share a slot");
        let older_bits = (u32::BITS - length as u32 * LETTER_BITS) as u8;
        words[recent.slot()] =
            Word { letters: recent.0, older_bits, length: length as u8, value: index as u8 };
    }
    words
};
