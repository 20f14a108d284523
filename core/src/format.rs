//! Prints text and numbers in little flash.
//!
//! The standard `Display` of `str` and `u64` supports width and alignment, and needs a 64-bit division.
//! On a Cortex-M0 that code takes 3 KiB of flash. The wrappers [`Text`] and [`Decimal`] do without it, and
//! all messages of this crate use them.
//!
//! ```
//! use raak_core::format::{Decimal, Text};
//!
//! assert_eq!(format!("{}{}", Text("= "), Decimal(u64::MAX)), "= 18446744073709551615");
//! ```

use core::fmt::{self, Write};

/// Displays a string as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Text<'a>(pub &'a str);

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

/// Displays a number in decimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Decimal(pub u64);

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut digits = [0; 20];
        let mut count = 0;
        let mut rest = self.0;
        for digit in &mut digits {
            (rest, *digit) = divide_by_ten(rest);
            count += 1;
            if rest == 0 {
                break;
            }
        }
        digits.iter().take(count).rev().try_for_each(|digit| f.write_char(char::from(b'0' + digit)))
    }
}

/// Returns the quotient and the remainder, by long division in binary. Each step shifts the top bit
/// of `bits` into the remainder, and the next bit of the quotient in at the bottom.
fn divide_by_ten(mut bits: u64) -> (u64, u8) {
    if bits < 10 {
        return (0, bits as u8);
    }
    let mut remainder = 0;
    for _ in 0..u64::BITS {
        remainder = remainder << 1 | (bits >> 63) as u8;
        bits <<= 1;
        if remainder >= 10 {
            remainder -= 10;
            bits |= 1;
        }
    }
    (bits, remainder)
}
