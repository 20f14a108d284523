//! The text around a parse error, and what that text shows about the cause.

use raak_core::trebuchet::{Digits, Parser, Sum};
use raak_core::{Cursor, Parse, Position};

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

    /// Whether anything but spaces, quotes, commas and brackets stands in front of the line's first digit.
    pub(super) fn line_starts_with_text(&self) -> bool {
        let mut start = self.line().chars().take_while(|c| !c.is_ascii_digit());
        start.any(|c| !c.is_whitespace() && !",;\"'|`[]{}()".contains(c))
    }

    /// Whether the error is at an `O` in what would otherwise be a number, as in `2O`.
    pub(super) fn is_letter_o_for_zero(&self) -> bool {
        let word_start = self.before().chars().rev().take_while(|c| c.is_alphanumeric());
        let word_end = self.after().chars().take_while(|c| c.is_alphanumeric());
        self.after().starts_with(['O', 'o'])
            && word_start.chain(word_end).all(|c| matches!(c, 'O' | 'o' | '0'..='9'))
    }

    /// Whether the error's line stands right under the bingo draws, and is written as they are.
    pub(super) fn may_continue_draws(&self) -> bool {
        let mut lines_above = self.text[..self.line_start()].lines().rev();
        let Some(previous) = lines_above.next() else { return false };
        // The draws are the first line of data.
        let is_under_draws =
            self.from_start.is_some() && may_be_data(previous) && !lines_above.any(may_be_data);
        // In `7,4,9` and then `22 13 17`, the second line is more likely a short row.
        let changes_to_spaces =
            previous.contains(',') && !previous.trim_end().ends_with(',') && !self.line().contains(',');
        is_under_draws && !changes_to_spaces
    }

    /// Whether the error's line holds as many numbers as two or more bingo rows. A line without any space
    /// is more likely to be the draws, under a line that was taken for them.
    pub(super) fn has_several_rows_in_line(&self) -> bool {
        let count = numbers(self.line()).count();
        count >= 10 && count.is_multiple_of(5) && self.line().trim().contains(char::is_whitespace)
    }

    /// Whether the error's line and the next two start with the numbers 0, 1 and 2.
    pub(super) fn has_rows_numbered_from_zero(&self) -> bool {
        let lines = self.text[self.line_start()..].lines().take(3);
        lines.filter_map(|line| numbers(line).next()).eq(["0", "1", "2"])
    }

    /// The error's line, up to the error.
    pub(super) fn before(&self) -> &str {
        &self.text[self.line_start()..self.offset]
    }

    /// The error's line, from the error on.
    pub(super) fn after(&self) -> &str {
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
    Parser::any_text(Digits::AsciiAndWords, Sum::new()).parse(text.as_bytes()).is_ok()
}

/// `7,4` and `Draws: 7,4,9,5,11,17` may be bingo data, but `Day 4` is a title.
fn may_be_data(line: &str) -> bool {
    let starts_with_number = line.chars().find(|c| c.is_alphanumeric()).is_some_and(|c| c.is_ascii_digit());
    !line.trim_start().starts_with(['#', '/']) && (starts_with_number || numbers(line).count() >= 5)
}

fn numbers(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty())
}
