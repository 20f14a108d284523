//! Writes the message of an error in little flash.

use crate::format::Decimal;
use core::fmt::{self, Write};

/// Writes "found " and then `template`, which must be ASCII. A `|` stands for ", expected ", and each `%` for
/// the next of `details`. One shared loop takes far less flash than a `write!` for each message.
pub(crate) fn write_found(
    f: &mut fmt::Formatter<'_>,
    template: &str,
    details: &[&dyn fmt::Display],
) -> fmt::Result {
    let mut details = details.iter();
    f.write_str("found ")?;
    template.bytes().try_for_each(|byte| match byte {
        b'%' => details.next().map_or(Ok(()), |detail| detail.fmt(f)),
        b'|' => f.write_str(", expected "),
        _ => f.write_char(byte.into()),
    })
}

/// What takes the place of the `%` in a message.
pub(super) enum Detail {
    Nothing,
    Number(usize),
    /// A character from the document. It is described in ASCII, such as `a tab` or `U+00A0`.
    Character(char),
}

impl From<u8> for Detail {
    fn from(number: u8) -> Self {
        Self::Number(number.into())
    }
}

impl From<u16> for Detail {
    fn from(number: u16) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Detail {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<char> for Detail {
    fn from(character: char) -> Self {
        Self::Character(character)
    }
}

impl fmt::Display for Detail {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Nothing => Ok(()),
            Self::Number(number) => Decimal(number as u64).fmt(f),
            Self::Character(char::REPLACEMENT_CHARACTER) => f.write_str("a byte that is not UTF-8"),
            Self::Character(' ') => f.write_str("a space"),
            Self::Character('\t') => f.write_str("a tab"),
            Self::Character('\n') => f.write_str("the end of the line"),
            Self::Character(visible @ '!'..='~') => {
                ['\'', visible, '\''].iter().try_for_each(|&character| f.write_char(character))
            }
            // Any other character may be invisible or may control a terminal, so only its code is shown.
            Self::Character(other) => {
                f.write_str("U+")?;
                for place in (0..6).rev() {
                    let from_here = u32::from(other) >> (4 * place);
                    if place < 4 || from_here > 0 {
                        f.write_char(b"0123456789ABCDEF"[(from_here % 16) as usize].into())?;
                    }
                }
                Ok(())
            }
        }
    }
}
