//! From bytes to symbols, lines and positions: the part that all three parsers share.
//!
//! A *symbol* is a character as a puzzle sees it, in one byte: ASCII stands for itself, but any
//! line end is `LINE_END`, any blank is `BLANK`, and all the rest is `NON_ASCII`.

mod cursor;
mod reader;
mod utf8;

pub use cursor::Cursor;
pub(crate) use reader::Reader;

use crate::{ErrorKind, Position};
use core::ops::RangeInclusive;

pub(crate) const LINE_END: u8 = b'\n';
pub(crate) const BLANK: u8 = b' ';
/// Free for this use, as a NUL is an error.
const NON_ASCII: u8 = 0;
/// The bytes that are their own symbol, whatever comes after them.
pub(crate) const PRINTABLE: RangeInclusive<u8> = b' '..=0x7F;

const NO_BREAK_SPACE: char = '\u{a0}';

fn symbol(character: char) -> u8 {
    match character {
        '\t' | NO_BREAK_SPACE => BLANK,
        '\0'..='\x7F' => character as u8,
        _ => NON_ASCII,
    }
}

#[inline]
pub(crate) fn is_separator(symbol: u8) -> bool {
    symbol == BLANK || matches!(symbol, b',' | b';' | b'"' | b'[' | b']')
}

/// Whether a line is a title, given its first symbol that is no separator.
pub(crate) fn starts_title(symbol: u8) -> bool {
    symbol.is_ascii_alphabetic() || matches!(symbol, b'#' | NON_ASCII)
}

/// What a puzzle makes of symbols.
pub(crate) trait Grammar {
    /// Takes symbols until there are none, or one is at fault.
    fn read(&mut self, text: &mut Reader<'_, '_>) -> Result<(), ErrorKind>;

    /// Moves an error from the symbol where it showed to where it lies.
    fn place(&self, _kind: &ErrorKind, _at: &mut Position) {}
}
