//! The layer that all parsers share. It turns bytes into characters, line ends and positions.

mod cursor;
pub(crate) mod lenient;
mod line_end;
mod utf8;

pub use cursor::Cursor;
pub(crate) use line_end::{after_line_end, first_line};

use crate::{Error, ErrorKind, Position};

/// The words that trebuchet can count as the digits 1 to 9.
pub(crate) const DIGIT_NAMES: [&str; 9] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
/// The bit that makes an ASCII letter lower case.
pub(crate) const LOWER_CASE: u8 = 0x20;

/// The state machine that reads one puzzle's format. The [`Cursor`] calls it for each character and each
/// line end, and stops at the first error.
///
/// An error is reported at the position `at`. To report an error at an earlier place, such as the first
/// digit of a number that is too large, the grammar moves `at` back before it returns the error.
pub(crate) trait Grammar: Sized {
    /// If this is true, a byte above 127 is an error, and no UTF-8 decoder is linked.
    const IS_ASCII: bool = false;

    /// Takes the next character of the current line.
    fn character(&mut self, character: char, at: &mut Position) -> Result<(), ErrorKind>;

    /// An optional shortcut, which the cursor offers after each character. The grammar may consume the
    /// ASCII letters and digits at the start of `bytes` in one go. They follow the character at `at`.
    /// Returns how many it has consumed.
    fn word(&mut self, bytes: &[u8], at: &Position) -> usize {
        let _ = (bytes, at);
        0
    }

    /// Ends the current line. `at` is the place after its last character.
    fn line_end(&mut self, at: &mut Position) -> Result<(), ErrorKind>;

    /// Reads a chunk. A grammar with a fast path overrides this, to try the fast path first.
    fn feed(&mut self, cursor: &mut Cursor, bytes: &[u8]) -> Result<(), Error> {
        cursor.feed(bytes, self)
    }
}
