//! One UTF-8 sequence, gathered a byte at a time. `core::str::from_utf8` would cost more flash.

/// The first bytes of a character.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Sequence {
    bits: u16,
    missing: u8,
    /// A character that fits in this many bits has a shorter form.
    overlong_bits: u8,
}

pub(super) enum Next {
    Incomplete(Sequence),
    Complete(char),
}

impl Sequence {
    /// `byte` is C2 to F4.
    pub(super) fn new(byte: u8) -> Self {
        let missing = 1 + u8::from(byte >= 0xE0) + u8::from(byte >= 0xF0);
        Self { bits: u16::from(byte & 0x3F >> missing), missing, overlong_bits: 5 * missing + 1 }
    }

    /// `byte` is 80 to BF.
    pub(super) fn then(self, byte: u8) -> Next {
        let bits = u32::from(self.bits) << 6 | u32::from(byte & 0x3F);
        if self.missing > 1 {
            return Next::Incomplete(Self { bits: bits as u16, missing: self.missing - 1, ..self });
        }
        // An overlong form must not pass for a digit.
        let character = char::from_u32(bits).filter(|_| bits >> self.overlong_bits != 0);
        Next::Complete(character.unwrap_or(char::REPLACEMENT_CHARACTER))
    }
}
