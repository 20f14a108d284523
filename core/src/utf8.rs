//! One UTF-8 sequence, gathered a byte at a time. `core::str::from_utf8` would cost more flash.

pub(crate) const NO_BREAK_SPACE: char = '\u{a0}';

/// The non-ASCII bytes of a character that is not complete yet.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Sequence {
    bytes: [u8; 4],
    len: u8,
}

impl Sequence {
    pub(crate) const fn new(lead: u8) -> Self {
        Self { bytes: [lead, 0, 0, 0], len: 1 }
    }

    /// Takes `byte` if it continues the sequence.
    pub(crate) fn extend(&mut self, byte: u8) -> bool {
        let continues = matches!((self.bytes[0], byte), (0xC2..=0xF4, 0x80..=0xBF));
        let Some(slot) = self.bytes.get_mut(usize::from(self.len)).filter(|_| continues) else {
            return false;
        };
        *slot = byte;
        self.len += 1;
        true
    }

    /// The character, once the sequence is whole and valid.
    pub(crate) fn decode(&self) -> Option<char> {
        // An overlong form must not pass for a digit.
        let (mut code, smallest) = match (self.bytes[0], self.len) {
            (lead @ ..=0xDF, 2) => (u32::from(lead & 0x1F), 0x80),
            (lead @ 0xE0..=0xEF, 3) => (u32::from(lead & 0x0F), 0x800),
            (lead @ 0xF0.., 4) => (u32::from(lead & 0x07), 0x1_0000),
            _ => return None,
        };
        for byte in self.bytes.get(1..self.len.into())? {
            code = code << 6 | u32::from(byte & 0x3F);
        }
        char::from_u32(code).filter(|_| code >= smallest)
    }

    /// What the bytes stand for when they are not UTF-8: a character each. Windows-1252 is the
    /// likely encoding, and only its no-break space matters to a parser.
    pub(crate) fn invalid(&self) -> impl Iterator<Item = char> {
        let bytes = self.bytes.get(..self.len.into()).unwrap_or_default();
        bytes.iter().map(|&byte| if byte == 0xA0 { NO_BREAK_SPACE } else { char::REPLACEMENT_CHARACTER })
    }

    pub(crate) fn is_utf16_mark_with(&self, byte: u8) -> bool {
        matches!((self.bytes[0], byte), (0xFF, 0xFE) | (0xFE, 0xFF))
    }
}
