//! Reads a line as a coordinate, such as `B9`, `b-9` or `(9, B)`.

use crate::text::Grammar;
use crate::text::lenient::{Class, LineStart};
use crate::zeeslag::{Coordinate, SIDE};
use crate::{Cursor, ErrorKind, Position};
use core::str::FromStr;

/// Nine cells may be a row, because the tenth may be mistyped.
const NEARLY_ALL: u8 = SIDE - 1;

/// The line so far. Errors are reported only at the end of the line, because the whole line decides
/// whether it is a mistyped coordinate, which a sink may forgive, or an eleventh row.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct ShotReader {
    /// Where an error is placed: on the stray character if there is one, and otherwise on the number.
    column: u64,
    /// The first character that cannot be part of a coordinate.
    stray: Option<char>,
    /// The latest letter.
    letter: char,
    /// How many letters the line has.
    letters: u8,
    /// Any number above 10 is stored as 11.
    number: Option<u8>,
    is_in_number: bool,
    is_in_brackets: bool,
    start: LineStart,
    /// How many zeros and ones have followed the latest text. The count stops at [`NEARLY_ALL`].
    cells: u8,
}

impl ShotReader {
    pub(super) const EMPTY: Self = Self {
        column: 0,
        stray: None,
        letter: '\0',
        letters: 0,
        number: None,
        is_in_number: false,
        is_in_brackets: false,
        start: LineStart::Blank,
        cells: 0,
    };

    pub(super) fn is_blank_or_comment(&self) -> bool {
        self.start == LineStart::Blank || self.start.is_comment()
    }

    pub(super) fn is_coordinate(&self) -> bool {
        self.finish(&mut Position::start_of(1)).is_ok()
    }

    #[inline]
    pub(super) fn has_stray_character(&self) -> bool {
        self.stray.is_some()
    }

    pub(super) fn has_letter(&self) -> bool {
        self.letters > 0
    }

    /// True for `0 1 1 0 0 0 0 0 0 0`, also with a label in front, as in `Row 11: 0 1 1 …`.
    pub(super) fn is_like_row(&self) -> bool {
        self.cells == NEARLY_ALL
    }

    pub(super) fn push(&mut self, character: char, at: &Position) {
        let class = Class::of(character);
        self.start.push(character, class);
        self.watch_for_row(character, class);
        let has_one_half = (self.letters > 0) != self.number.is_some();
        let belongs = match class {
            Class::Digit => {
                let digit = character as u8 - b'0';
                if self.number.is_none() && self.stray.is_none() {
                    self.column = at.column;
                }
                let is_first_number = self.is_in_number || self.number.is_none();
                self.number = Some((self.number.unwrap_or(0) * 10 + digit).min(SIDE + 1));
                is_first_number
            }
            Class::Text if character.is_ascii_alphabetic() => {
                self.letter = character;
                self.letters = self.letters.saturating_add(1);
                self.letters == 1 && character.to_ascii_uppercase() <= 'J'
            }
            Class::Text | Class::LineBreak => character == '-' && has_one_half,
            // `(1) B` and `B1)` are coordinates, but `1) B` may be the start of a numbered list.
            Class::ClosingParenthesis => self.is_in_brackets || !has_one_half,
            _ => true,
        };
        self.is_in_number = class == Class::Digit;
        self.is_in_brackets |= class == Class::OpeningBracket;
        if !belongs && self.stray.is_none() {
            self.stray = Some(character);
            self.column = at.column;
        }
    }

    fn watch_for_row(&mut self, character: char, class: Class) {
        match character {
            _ if self.cells == NEARLY_ALL => {}
            '0' | '1' => self.cells += 1,
            // Text starts the count anew. The first letter does not, because it may be a mistyped cell.
            _ if class == Class::Text && character != '.' && self.has_letter() => self.cells = 0,
            _ => {}
        }
    }

    /// Returns the coordinate. On an error, it moves `end` back to the place of that error.
    pub(super) fn finish(&self, end: &mut Position) -> Result<Coordinate, ErrorKind> {
        let result = match (self.stray, self.number) {
            (Some(found), _) => Err(ErrorKind::NotACoordinate { found }),
            (None, Some(number)) if self.has_letter() => {
                Coordinate::new(self.letter, number).ok_or(ErrorKind::OffGrid)
            }
            _ => return Err(ErrorKind::HalfCoordinate),
        };
        result.inspect_err(|_| end.column = self.column)
    }
}

/// This lets `Coordinate::from_str` use the reader on its own. A line end is then a stray character.
impl Grammar for ShotReader {
    fn character(&mut self, character: char, at: &mut Position) -> Result<(), ErrorKind> {
        self.push(character, at);
        Ok(())
    }

    fn line_end(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        self.push('\n', at);
        Ok(())
    }
}

/// Reads `B9`, `b9`, `B 9`, `B-9`, `B,9`, `B09` and `9B`, as the lenient parser does.
impl FromStr for Coordinate {
    type Err = ErrorKind;

    fn from_str(text: &str) -> Result<Self, ErrorKind> {
        Self::scan(text.as_bytes())
    }
}

impl Coordinate {
    /// Reads one line, without its line end. The bytes need not be valid UTF-8.
    pub(crate) fn scan(line: &[u8]) -> Result<Self, ErrorKind> {
        let mut cursor = Cursor::new();
        let mut reader = ShotReader::EMPTY;
        // The extra space makes the cursor report a UTF-8 sequence that the line leaves unfinished.
        for bytes in [line, b" "] {
            cursor.feed(bytes, &mut reader).map_err(|error| error.kind)?;
        }
        reader.finish(&mut cursor.position())
    }
}
