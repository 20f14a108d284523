//! The text around a parse error, and what that text shows about the cause.
//!
//! Nothing here knows the rules of a format. A question that needs them goes to a parser.

use crate::BINGO_NUMBERS;
use raak_core::link::Puzzle;
use raak_core::trebuchet::{self, Digits, Sum};
use raak_core::{Cursor, ErrorKind, Parse, Position, bingo};

/// UTF-8, and UTF-16 in both byte orders.
const BYTE_ORDER_MARKS: [&[u8]; 3] = [b"\xEF\xBB\xBF", b"\xFF\xFE", b"\xFE\xFF"];

/// How a Word or Excel file, a PDF, rich text and a web page start.
const OTHER_FILE_TYPES: [&[u8]; 6] =
    [b"PK\x03\x04", b"\xD0\xCF\x11\xE0", b"%PDF-", br"{\rtf", b"<!DOCTYPE", b"<!doctype"];

/// The part of a document that is still in memory when an error is found.
pub(crate) struct Context<'a> {
    /// The puzzle, with the options that the user has given.
    pub(super) puzzle: Puzzle,
    /// The bytes, if they reach back to the start of the document.
    from_start: Option<&'a [u8]>,
    /// The decoded text, with `\n` for every line end.
    text: String,
    /// Where the error is in `text`.
    offset: usize,
    line_number: u64,
}

impl<'a> Context<'a> {
    /// `bytes` start at `cursor`. An `error` that lies before them gets a context without text.
    pub(crate) fn new(puzzle: Puzzle, mut cursor: Cursor, bytes: &'a [u8], error: Position) -> Self {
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
        Self { puzzle, from_start, text, offset, line_number: error.line }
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

    /// Whether adding `--words` would find a digit in the text. A digit in a comment does not count.
    pub(super) fn text_has_value_with_words(&self) -> bool {
        let Puzzle::Trebuchet { digits: Digits::Ascii, any_text } = self.puzzle else { return false };
        has_value(&self.text, Digits::AsciiAndWords, any_text)
    }

    /// Whether the error's line holds a word such as `one`.
    pub(super) fn line_has_spelled_digit(&self) -> bool {
        has_value(&self.line().replace(|c: char| c.is_ascii_digit(), " "), Digits::AsciiAndWords, true)
    }

    /// Whether the line has a letter and no data. A line that is no longer in memory may be such a title.
    pub(super) fn line_may_be_title(&self) -> bool {
        let has_data = match self.puzzle {
            Puzzle::Trebuchet { digits, any_text } => has_value(self.line(), digits, any_text),
            _ => bingo_error(self.line()) != Some(ErrorKind::NoDraws),
        };
        self.text.is_empty() || (self.letters_in_line() > 0 && !has_data)
    }

    /// Whether the line has nearly as many numbers as a bingo row, or nearly ten cells in one word. A row with
    /// a mistyped digit does, and a title such as `2021-12-04` does not.
    pub(super) fn line_is_like_row(&self) -> bool {
        let words = || self.line().split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|'));
        words().filter(|word| word.contains(|c: char| c.is_ascii_digit())).count() >= 4
            || words().any(|word| word.matches(['0', '1']).count() >= 8)
    }

    pub(super) fn has_word_after_error(&self) -> bool {
        self.after().contains(char::is_alphanumeric)
    }

    pub(super) fn letters_in_line(&self) -> usize {
        self.line().matches(char::is_alphabetic).count()
    }

    /// Whether the line starts with a number, a colon and a cell, as in `1:0`.
    pub(super) fn line_has_cell_joined_to_label(&self) -> bool {
        self.line()
            .split_once(':')
            .is_some_and(|(label, rest)| is_number(label) && rest.starts_with(['0', '1']))
    }

    pub(super) fn line_is_numbered_by_cat(&self) -> bool {
        self.line().starts_with(&format!("{:6}\t", self.line_number))
    }

    /// Whether the error is right after what may be a line number, as in `1) 7,4,9`.
    pub(super) fn follows_line_number(&self) -> bool {
        is_number(self.before()) && self.after().starts_with(['.', ':', ')'])
    }

    /// Whether the line holds Markdown's marks for bold text, as `**Draws:** 7,4,9` does.
    pub(super) fn line_has_bold_text(&self) -> bool {
        self.line().matches("**").count() >= 2
    }

    /// Whether some bold text is a number, alone or after a label, as in `**1** 7 4` or `**Game: 1** 7 4`.
    pub(super) fn line_has_bold_number(&self) -> bool {
        let mut bold_texts = self.line().split("**").skip(1).step_by(2);
        self.line_has_bold_text()
            && bold_texts.any(|text| {
                let after_label = text.rsplit([':', '=']).next().unwrap_or_default();
                is_number(after_label.trim_matches(|c: char| !c.is_alphanumeric()))
            })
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
        self.from_start.is_some() && bingo_error(&self.text[..self.line_start()]) == Some(ErrorKind::NoBoards)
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

fn is_number(text: &str) -> bool {
    text.trim().parse::<u64>().is_ok()
}

fn bingo_error(text: &str) -> Option<ErrorKind> {
    let mut parser = bingo::Parser::new(bingo::Scorer::<BINGO_NUMBERS>::default());
    parser.parse(text.as_bytes()).err().map(|error| error.kind)
}

/// A line that the parser refuses counts as one with a value.
fn has_value(text: &str, digits: Digits, any_text: bool) -> bool {
    let new = if any_text { trebuchet::Parser::any_text } else { trebuchet::Parser::new };
    !new(digits, Sum::new()).parse(text.as_bytes()).is_err_and(|error| error.kind == ErrorKind::NoValues)
}
