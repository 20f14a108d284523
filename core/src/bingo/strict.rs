//! The strict grammar of bingo: a line of draws, and then boards with an empty line above each.

use super::{Board, SIDE, Sink};
use crate::parser::parser;
use crate::text::Grammar;
use crate::{ErrorKind, Position};

parser! {
    /// Reads a bingo document in the puzzle's exact format into a [`Sink`].
    ///
    /// The first line holds the draws, with one comma between them. Then come the boards, each with an
    /// empty line above it. A board is five rows of five numbers, with spaces between the numbers.
    ///
    /// ```
    /// use raak_core::bingo::{Pick, Scorer, StrictParser};
    /// use raak_core::{ErrorKind, Parse};
    ///
    /// let mut parser = StrictParser::new(Scorer::<100>::new(Pick::First));
    /// assert_eq!(parser.feed(b"7,4;9").unwrap_err().kind, ErrorKind::NotADraw { found: ';' });
    /// ```
    pub struct StrictParser(Strict);
    /// A parser at the start of a document.
    pub const fn new();
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Strict<S> {
    due: Due,
    previous: Previous,
    /// How many rows of the current board have ended.
    rows: u8,
    /// How many numbers of the current row have ended.
    numbers: u8,
    has_boards: bool,
    number: Number,
    board: Board,
    sink: S,
}

/// What the current line must be.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Due {
    Draws,
    EmptyLine,
    Row,
}

/// The line's latest character. Spaces at its start do not count.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Previous {
    Nothing,
    Digit,
    Comma,
    Space,
}

/// A number, read a digit at a time.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Number {
    value: u16,
    /// The column of the first digit. An error about the number is placed there.
    column: u64,
}

impl Number {
    const fn start(column: u64) -> Self {
        Self { value: 0, column }
    }

    #[inline]
    fn push(&mut self, digit: char, largest: u16) -> Result<(), ErrorKind> {
        let value = u32::from(self.value) * 10 + u32::from(digit as u8 - b'0');
        if value > largest.into() {
            return Err(ErrorKind::NumberTooLarge { largest });
        }
        self.value = value as u16;
        Ok(())
    }
}

impl<S: Sink> Grammar for Strict<S> {
    const IS_ASCII: bool = true;

    fn character(&mut self, found: char, at: &mut Position) -> Result<(), ErrorKind> {
        self.previous = match (self.due, self.previous, found) {
            (_, Previous::Nothing | Previous::Space, ' ') => return Ok(()),
            (_, Previous::Digit, ' ') => self.end_number().map(|()| Previous::Space)?,
            (Due::Draws, Previous::Digit, ',') => self.end_number().map(|()| Previous::Comma)?,
            (Due::Draws, Previous::Nothing | Previous::Comma | Previous::Digit, '0'..='9')
            | (Due::Row, _, '0'..='9') => self.digit(found, at).map(|()| Previous::Digit)?,

            // In `7 4` the space is the error. It was allowed at first, because the line might have ended.
            (Due::Draws, Previous::Space, _) => {
                at.column -= 1;
                return Err(ErrorKind::NotADraw { found: ' ' });
            }
            (Due::Draws, ..) => return Err(ErrorKind::NotADraw { found }),
            (Due::EmptyLine, ..) => return Err(ErrorKind::NoEmptyLine),
            (Due::Row, ..) => return Err(ErrorKind::NotABoardNumber { found }),
        };
        Ok(())
    }

    fn line_end(&mut self, _: &mut Position) -> Result<(), ErrorKind> {
        if self.previous == Previous::Digit {
            self.end_number()?;
        }
        match (self.due, core::mem::replace(&mut self.previous, Previous::Nothing)) {
            (Due::Draws, Previous::Nothing) => {}
            (Due::Draws, Previous::Comma) => return Err(ErrorKind::NotADraw { found: '\n' }),
            (Due::Draws, _) => self.due = Due::EmptyLine,
            (Due::EmptyLine, _) => self.due = Due::Row,
            (Due::Row, Previous::Nothing) => self.between_boards()?,
            (Due::Row, _) => self.end_row()?,
        }
        Ok(())
    }

    #[cfg(feature = "simd")]
    fn feed(&mut self, cursor: &mut crate::Cursor, bytes: &[u8]) -> Result<(), crate::Error> {
        super::fast_path::feed(cursor, bytes, self)
    }
}

impl<S: Sink> Strict<S> {
    #[inline(always)] // This builds the parser in place, which saves 20 bytes of flash.
    const fn new(sink: S) -> Self {
        Self {
            due: Due::Draws,
            previous: Previous::Nothing,
            rows: 0,
            numbers: 0,
            has_boards: false,
            number: Number::start(0),
            board: [[0; 5]; 5],
            sink,
        }
    }

    fn reset(&mut self) {
        (self.due, self.previous) = (Due::Draws, Previous::Nothing);
        (self.rows, self.numbers, self.has_boards) = (0, 0, false);
    }

    fn digit(&mut self, digit: char, at: &mut Position) -> Result<(), ErrorKind> {
        if self.numbers == SIDE {
            return Err(ErrorKind::LongBoardRow);
        }
        if self.previous != Previous::Digit {
            self.number = Number::start(at.column);
        }
        self.number.push(digit, S::LARGEST).inspect_err(|_| at.column = self.number.column)
    }

    fn end_number(&mut self) -> Result<(), ErrorKind> {
        if self.due == Due::Draws {
            return self.sink.draw(self.number.value);
        }
        if let Some(cell) =
            self.board.as_flattened_mut().get_mut(usize::from(self.rows * SIDE + self.numbers))
        {
            *cell = self.number.value;
        }
        self.numbers += 1;
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), ErrorKind> {
        if self.numbers < SIDE {
            return Err(ErrorKind::ShortBoardRow { numbers: self.numbers });
        }
        self.numbers = 0;
        self.rows += 1;
        if self.rows == SIDE {
            (self.due, self.rows, self.has_boards) = (Due::EmptyLine, 0, true);
            self.sink.board(&self.board)?;
        }
        Ok(())
    }

    /// Fails if a board has been started.
    fn between_boards(&self) -> Result<(), ErrorKind> {
        if self.rows > 0 { Err(ErrorKind::ShortBoard { rows: self.rows }) } else { Ok(()) }
    }

    fn conclude(&mut self, _end: &mut Position) -> Result<S::Output, ErrorKind> {
        self.between_boards()?;
        match self.due {
            Due::Draws => Err(ErrorKind::NoDraws),
            _ if !self.has_boards => Err(ErrorKind::NoBoards),
            _ => self.sink.finish(),
        }
    }
}

#[cfg(feature = "simd")]
impl<S: Sink> super::fast_path::FastPath for Strict<S> {
    type Sink = S;

    fn expects_draws(&self) -> bool {
        self.due == Due::Draws
    }

    fn draws(&mut self, _: usize, _: u64) {
        self.due = Due::EmptyLine;
    }

    fn is_between_boards(&self) -> bool {
        self.due != Due::Draws && self.rows == 0
    }

    fn empty_line(&mut self, _: &mut Position) -> Result<(), ErrorKind> {
        self.due = Due::Row;
        Ok(())
    }

    fn may_start_board(&self) -> bool {
        self.due == Due::Row
    }

    fn five_rows(&mut self, _: &mut Position) -> Result<(), ErrorKind> {
        (self.due, self.has_boards) = (Due::EmptyLine, true);
        Ok(())
    }

    fn sink(&mut self) -> &mut S {
        &mut self.sink
    }
}
