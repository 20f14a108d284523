//! Row names, such as `row3:`. They do not move their row, so those that seem to are refused.

use super::labels::{Label, LabelKind};
use crate::ErrorKind;
use core::cmp::Ordering;

/// Larger numbers are no row numbers, and count as equal. Another digit still fits in 32 bits.
const LARGEST_NUMBER: u32 = 100_000_000;

/// What is kept of a name: checksums of its letters, in either case, and its last number.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Name {
    /// With the letters A to J all alike.
    pattern: u32,
    /// Of those letters alone.
    letters: u16,
    has_number: bool,
    /// Stops at `LARGEST_NUMBER`.
    number: u32,
}

impl Name {
    pub(super) const EMPTY: Self = Self { pattern: 0, letters: 0, has_number: false, number: 0 };

    pub(super) fn push(&mut self, character: char, is_after_digit: bool) {
        let mut code = u32::from(character.to_ascii_uppercase());
        match character {
            'A'..='J' | 'a'..='j' => {
                self.letters = self.letters.wrapping_mul(11).wrapping_add(code as u16);
                code = 'A'.into();
            }
            '0'..='9' => {
                let tens = if is_after_digit { self.number * 10 } else { 0 };
                (self.has_number, self.number) = (true, LARGEST_NUMBER.min(tens + code - u32::from('0')));
                return;
            }
            'K'..='Z' | 'k'..='z' | '\u{80}'.. => {}
            _ => return,
        }
        // FNV-1a.
        self.pattern = (self.pattern ^ code).wrapping_mul(16_777_619);
    }
}

/// The names of a grid's rows so far.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Names {
    /// The latest one, with the latest number that any had.
    above: Option<Name>,
    /// Whether the numbers rise or are all equal, once there are two.
    are_rising: Option<bool>,
}

impl Names {
    pub(super) const NONE: Self = Self { above: None, are_rising: None };

    pub(super) fn has_any(&self) -> bool {
        self.above.is_some()
    }

    pub(super) fn push(&mut self, name: Option<Name>, label: Label) -> Result<(), ErrorKind> {
        let Some(name) = name else { return Ok(()) };
        let Some(above) = self.above.replace(name) else { return Ok(()) };
        // In `Row B:` the letter is a word of its own, and so a label.
        if name.pattern == above.pattern && name.letters != above.letters && label.kind == LabelKind::None {
            return Err(ErrorKind::LetterInName);
        }
        if !name.has_number {
            self.above = Some(Name { has_number: above.has_number, number: above.number, ..name });
        } else if above.has_number {
            let order = name.number.cmp(&above.number);
            if order == Ordering::Less || *self.are_rising.get_or_insert(order.is_gt()) != order.is_gt() {
                return Err(ErrorKind::NameOutOfOrder);
            }
        }
        Ok(())
    }
}
