//! The text around a parse error, and what that text shows about the cause.
//!
//! Nothing here knows the rules of a format. A question that needs them goes to a parser.

use crate::BINGO_NUMBERS;
use raak_core::trebuchet::{self, Digits, Sum};
use raak_core::{Cursor, ErrorKind, Parse, Position, bingo};

/// UTF-8, and UTF-16 in both byte orders.
const BYTE_ORDER_MARKS: [&[u8]; 3] = [b"\xEF\xBB\xBF", b"\xFF\xFE", b"\xFE\xFF"];

/// How a Word or Excel file, a PDF, rich text and a web page start.
const OTHER_FILE_TYPES: [&[u8]; 6] =
    [b"PK\x03\x04", b"\xD0\xCF\x11\xE0", b"%PDF-", br"{\rtf", b"<!DOCTYPE", b"<!doctype"];

/// The part of a document that is still in memory when an error is found.
pub(crate) struct Context<'a> {
    /// The bytes, if they reach back to the start of the document.
    from_start: Option<&'a [u8]>,
    /// The decoded text, with `\n` for every line end.
    text: String,
    /// Where the error is in `text`.
    offset: usize,
}

impl<'a> Context<'a> {
    /// `bytes` start at `cursor`. An `error` that lies before them gets a context without text.
    pub(crate) fn new(mut cursor: Cursor, bytes: &'a [u8], error: Position) -> Self {
        let from_start = (cursor.position() == Cursor::new().position()).then_some(bytes);
        let (mut text, mut offset) = (String::new(), 0);
        if cursor.position() <= error {
            // The added line end brings out a UTF-8 sequence that `bytes` leave unfinished.
            for part in [bytes, b"\n"] {
                cursor.replay(part, |at, character| {
                    text.push(character);
                    if at < error {
                        offset = text.len();
                    }
                });
            }
        }
        Self { from_start, text, offset }
    }

    pub(super) fn is_blank(&self) -> bool {
        self.from_start.is_some() && self.text.trim().is_empty()
    }

    pub(super) fn has_byte_order_mark(&self) -> bool {
        self.starts_with_any(&BYTE_ORDER_MARKS)
    }

    pub(super) fn is_other_file_type(&self) -> bool {
        self.starts_with_any(&OTHER_FILE_TYPES)
    }

    /// Whether the document is only a file's name, as after `echo data.txt | raak bingo`.
    pub(super) fn is_file_name(&self) -> bool {
        let text = self.text.trim();
        self.from_start.is_some() && text.ends_with(".txt") && !text.contains(char::is_whitespace)
    }

    /// Whether the text would have a trebuchet value with `--words`.
    pub(super) fn text_has_value_with_words(&self) -> bool {
        has_value_with_words(&self.text)
    }

    /// Whether the error's line holds a word such as `one`.
    pub(super) fn line_has_spelled_digit(&self) -> bool {
        has_value_with_words(&self.line().replace(|c: char| c.is_ascii_digit(), " "))
    }

    pub(super) fn line_has_escape_character(&self) -> bool {
        self.line().contains('\x1b')
    }

    /// Whether the line's first letter or digit is a letter.
    pub(super) fn line_starts_with_letter(&self) -> bool {
        self.line().chars().find(|c| c.is_alphanumeric()).is_some_and(char::is_alphabetic)
    }

    /// Whether the line may start with a line number, as `1:k4m9` does.
    pub(super) fn line_starts_with_digit(&self) -> bool {
        self.line().trim_start().starts_with(|c: char| c.is_ascii_digit())
    }

    /// Whether the error is at an `O` in what would otherwise be a number, as in `2O`.
    pub(super) fn is_letter_o_for_zero(&self) -> bool {
        let word_start = self.before().chars().rev().take_while(|c| c.is_alphanumeric());
        let word_end = self.after().chars().take_while(|c| c.is_alphanumeric());
        self.after().starts_with(['O', 'o'])
            && word_start.chain(word_end).all(|c| matches!(c, 'O' | 'o' | '0'..='9'))
    }

    /// Whether the lines above the error's line hold the bingo draws, and no row.
    pub(super) fn is_under_draws(&self) -> bool {
        let above = &self.text.as_bytes()[..self.line_start()];
        let result = bingo::Parser::new(bingo::Scorer::<BINGO_NUMBERS>::default()).parse(above);
        self.from_start.is_some() && result.is_err_and(|error| error.kind == ErrorKind::NoBoards)
    }

    /// The error's line, up to the error.
    pub(super) fn before(&self) -> &str {
        &self.text[self.line_start()..self.offset]
    }

    /// The error's line, from the error on.
    fn after(&self) -> &str {
        self.text[self.offset..].lines().next().unwrap_or_default()
    }

    fn line(&self) -> &str {
        self.text[self.line_start()..].lines().next().unwrap_or_default()
    }

    fn line_start(&self) -> usize {
        self.text[..self.offset].rfind('\n').map_or(0, |line_end| line_end + 1)
    }

    fn starts_with_any(&self, prefixes: &[&[u8]]) -> bool {
        self.from_start.is_some_and(|bytes| prefixes.iter().any(|prefix| bytes.starts_with(prefix)))
    }
}

fn has_value_with_words(text: &str) -> bool {
    trebuchet::Parser::any_text(Digits::AsciiAndWords, Sum::new()).parse(text.as_bytes()).is_ok()
}
