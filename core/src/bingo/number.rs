//! A number, read a digit at a time.

use crate::ErrorKind;

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Number {
    pub(super) value: u16,
    /// The column of the first digit. An error about the number is placed there.
    pub(super) column: u64,
}

impl Number {
    pub(super) const fn start(column: u64) -> Self {
        Self { value: 0, column }
    }

    #[inline]
    pub(super) fn push(&mut self, digit: char, largest: u16) -> Result<(), ErrorKind> {
        self.set(u32::from(self.value) * 10 + u32::from(digit as u8 - b'0'), largest)
    }

    #[inline]
    pub(super) fn set(&mut self, value: u32, largest: u16) -> Result<(), ErrorKind> {
        if value > largest.into() {
            return Err(ErrorKind::NumberTooLarge { largest });
        }
        self.value = value as u16;
        Ok(())
    }
}
