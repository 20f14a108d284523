//! Decodes one UTF-8 sequence a byte at a time. `core::str::from_utf8` would take more flash.

/// A character of which only the first bytes have arrived.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Sequence {
    /// The bits of the code point so far.
    bits: u16,
    /// How many bytes are still to come.
    missing: u8,
    /// The leading byte.
    first: u8,
}

pub(super) enum Next {
    Incomplete(Sequence),
    Complete(char),
}

impl Sequence {
    /// Starts a sequence with a leading byte, from C2 to F4.
    pub(super) fn new(byte: u8) -> Self {
        let missing = continuation_bytes(byte);
        Self { bits: u16::from(byte & 0x3F >> missing), missing, first: byte }
    }

    /// The character for a sequence that ends too early. A leading byte on its own is read as Latin-1.
    pub(super) fn broken(self) -> char {
        if self.missing == continuation_bytes(self.first) {
            self.first.into()
        } else {
            char::REPLACEMENT_CHARACTER
        }
    }

    /// Adds a continuation byte, from 80 to BF.
    pub(super) fn then(self, byte: u8) -> Next {
        let bits = u32::from(self.bits) << 6 | u32::from(byte & 0x3F);
        if self.missing > 1 {
            return Next::Incomplete(Self { bits: bits as u16, missing: self.missing - 1, ..self });
        }
        // An overlong encoding, such as E0 80 B7 for `7`, must not be read as that character.
        let is_overlong = bits >> (5 * continuation_bytes(self.first) + 1) == 0;
        Next::Complete(char::from_u32(bits).filter(|_| !is_overlong).unwrap_or(char::REPLACEMENT_CHARACTER))
    }
}

#[inline]
fn continuation_bytes(leading_byte: u8) -> u8 {
    1 + u8::from(leading_byte >= 0xE0) + u8::from(leading_byte >= 0xF0)
}
