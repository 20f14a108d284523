//! From bytes to characters, lines and positions: the part that all parsers share.

mod cursor;
pub(crate) mod lenient;
mod line_end;
mod utf8;

pub use cursor::Cursor;
pub(crate) use line_end::{after_line_end, first_line};

use crate::{Error, ErrorKind, Position};

/// What a puzzle makes of text. The [`Cursor`] calls it, and stops at its first error.
///
/// An error is placed where the cursor is. A grammar that knows better moves `at` before it fails.
pub(crate) trait Grammar: Sized {
    /// Whether only ASCII is text. Otherwise the cursor decodes UTF-8.
    const IS_ASCII: bool = false;

    /// Takes the next character of the current line.
    fn character(&mut self, character: char, at: &mut Position) -> Result<(), ErrorKind>;

    /// After each character, it may take the ASCII letters and digits that `bytes` start with as one
    /// slice, if that is faster. Returns how many it has taken.
    fn word(&mut self, bytes: &[u8]) -> usize {
        let _ = bytes;
        0
    }

    /// Ends the current line. `at` is the place after its last character.
    fn line_end(&mut self, at: &mut Position) -> Result<(), ErrorKind>;

    /// Reads a chunk. A grammar with a fast lane offers it to that first.
    fn feed(&mut self, cursor: &mut Cursor, bytes: &[u8]) -> Result<(), Error> {
        cursor.feed(bytes, self)
    }
}
