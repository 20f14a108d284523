//! Finds spelled digits in two steps. Vector instructions find every place where three letters fit the
//! start of a name, such as `thr`. Then only the first and the last such place of a line are compared with
//! the whole name.

use super::vector::equals;
use crate::text::{DIGIT_NAMES, LOWER_CASE};
use core::hint::select_unpredictable;
use wide::u8x16;

/// A digit's name, in the low bytes of a `u64`. `mask` covers those bytes.
#[derive(Clone, Copy)]
struct Name {
    letters: u64,
    mask: u64,
}

/// A hash of the first and the third letter that ignores their case. Multiplying the first letter by 8
/// shifts its case bit out of the byte.
const fn hash(text: &[u8]) -> u8 {
    text[0].wrapping_mul(8).wrapping_add(text[2] | LOWER_CASE)
}

/// The digit for each hash, and the name for each digit. The digit 0 has an empty name, which
/// matches any text.
static TABLES: ([u8; 256], [Name; 16]) = {
    let mut digits = [0; 256];
    let mut names = [Name { letters: 0, mask: 0 }; 16];
    let mut digit = 1;
    while digit <= DIGIT_NAMES.len() {
        let name = DIGIT_NAMES[digit - 1].as_bytes();
        assert!(digits[hash(name) as usize] == 0, "two names share a hash");
        digits[hash(name) as usize] = digit as u8;
        let mut letters = [0; 8];
        letters.split_at_mut(name.len()).0.copy_from_slice(name);
        names[digit] = Name { letters: u64::from_le_bytes(letters), mask: (1 << (8 * name.len())) - 1 };
        digit += 1;
    }
    (digits, names)
};

/// Finds the places where a name may start. `ahead` is the text, shifted by 0, 1 and 2 bytes.
#[inline]
pub(super) fn may_start_name(ahead: [u8x16; 3]) -> u8x16 {
    let twice = |bytes: u8x16| bytes + bytes;
    let hashes = twice(twice(twice(ahead[0]))) + (ahead[2] | u8x16::splat(LOWER_CASE));
    let second = ahead[1] | u8x16::splat(LOWER_CASE);
    let is = |name: &str| equals(hashes, hash(name.as_bytes())) & equals(second, name.as_bytes()[1]);
    // This is not a loop, so that every comparison is with a constant.
    let [one, two, three, four, five, six, seven, eight, nine] = DIGIT_NAMES;
    is(one) | is(two) | is(three) | is(four) | is(five) | is(six) | is(seven) | is(eight) | is(nine)
}

/// Returns the digit that `text` starts with, spelled or not. `text` must start with a digit, or at a place
/// that [`may_start_name`] has found.
#[inline]
pub(super) fn digit(text: [u8; 8]) -> Option<u8> {
    let (digits, names) = &TABLES;
    // Spelled and plain digits come at random, so a branch here would often be mispredicted.
    let is_spelled = text[0] > b'9';
    let spelled = select_unpredictable(is_spelled, digits[usize::from(hash(&text))], 0);
    let name = &names[usize::from(spelled) % names.len()];
    let letters = u64::from_le_bytes(text) | u64::from_le_bytes([LOWER_CASE; 8]);
    (letters & name.mask == name.letters).then_some(select_unpredictable(is_spelled, spelled, text[0] & 0x0F))
}
