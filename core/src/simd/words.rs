//! Finds spelled digits in two steps: vectors find the places where three letters fit a name, and
//! only the first and last such place of a line is compared in full.

use super::vector::equals;
use crate::trebuchet::{LOWER_CASE, NAMES};
use core::hint::select_unpredictable;
use wide::u8x16;

/// A digit's name, as the low bytes of a word.
#[derive(Clone, Copy)]
struct Name {
    letters: u64,
    mask: u64,
}

/// Of a name's first letter and its third. Times 8, the bit that tells a letter's case falls off.
const fn hash(text: &[u8]) -> u8 {
    text[0].wrapping_mul(8).wrapping_add(text[2] | LOWER_CASE)
}

/// The digit for each hash, and the name for each digit. The empty name of 0 fits any text.
static TABLES: ([u8; 256], [Name; 16]) = {
    let mut digits = [0; 256];
    let mut names = [Name { letters: 0, mask: 0 }; 16];
    let mut digit = 1;
    while digit <= NAMES.len() {
        let name = NAMES[digit - 1].as_bytes();
        assert!(digits[hash(name) as usize] == 0, "two names share a hash");
        digits[hash(name) as usize] = digit as u8;
        let mut letters = [0; 8];
        letters.split_at_mut(name.len()).0.copy_from_slice(name);
        names[digit] = Name { letters: u64::from_le_bytes(letters), mask: (1 << (8 * name.len())) - 1 };
        digit += 1;
    }
    (digits, names)
};

/// Where a name may start. `ahead` is the text, shifted by 0, 1 and 2 bytes.
#[inline(always)]
pub(super) fn may_start_name(ahead: [u8x16; 3]) -> u8x16 {
    let twice = |bytes: u8x16| bytes + bytes;
    let hashes = twice(twice(twice(ahead[0]))) + (ahead[2] | u8x16::splat(LOWER_CASE));
    let second = ahead[1] | u8x16::splat(LOWER_CASE);
    let is = |name: &str| equals(hashes, hash(name.as_bytes())) & equals(second, name.as_bytes()[1]);
    // Written out, so that all that is compared with is a constant.
    let [one, two, three, four, five, six, seven, eight, nine] = NAMES;
    is(one) | is(two) | is(three) | is(four) | is(five) | is(six) | is(seven) | is(eight) | is(nine)
}

/// The digit that `text` starts with, spelled or not, at a place that has one or may start a name.
#[inline(always)]
pub(super) fn digit(text: [u8; 8]) -> Option<u8> {
    let (digits, names) = &TABLES;
    // Which of the two it is, is a coin toss, so neither may take a branch.
    let is_spelled = text[0] > b'9';
    let spelled = select_unpredictable(is_spelled, digits[usize::from(hash(&text))], 0);
    let name = &names[usize::from(spelled) % names.len()];
    let letters = u64::from_le_bytes(text) | u64::from_le_bytes([LOWER_CASE; 8]);
    (letters & name.mask == name.letters).then_some(select_unpredictable(is_spelled, spelled, text[0] & 0x0F))
}
