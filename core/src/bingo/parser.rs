//! From text to draws and boards.

use super::{Board, SIDE, Sink};
use crate::text::{Grammar, is_separator, starts_title};
use crate::{Cursor, Error, ErrorKind, Parse, Position};

/// Reads a bingo document into a [`Sink`].
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Parser<S> {
    cursor: Cursor,
    grammar: Bingo<S>,
}

impl<S: Sink> Parser<S> {
    /// A parser at the start of a document.
    pub const fn new(sink: S) -> Self {
        let grammar = Bingo {
            token: Token::LineStart,
            previous: Previous::Nothing,
            numbers: 0,
            rows: 0,
            rows_before_gap: 0,
            gap_before_board: false,
            has_boards: false,
            number: 0,
            number_column: 0,
            text_line: 0,
            line_before_gap: 0,
            board: [[0; SIDE]; SIDE],
            sink,
        };
        Self { cursor: Cursor::new(), grammar }
    }

    /// The sink, to take out what it has gathered so far.
    pub const fn sink_mut(&mut self) -> &mut S {
        &mut self.grammar.sink
    }
}

impl<S: Sink> Parse for Parser<S> {
    type Output = S::Output;

    fn feed(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.cursor.feed(bytes, &mut self.grammar)
    }

    fn finish(&mut self) -> Result<S::Output, Error> {
        self.cursor.finish(&mut self.grammar, Bingo::conclude)
    }

    fn cursor(&self) -> Cursor {
        self.cursor
    }
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Bingo<S> {
    token: Token,
    previous: Previous,
    /// Whole numbers in this row, and whole rows in this board.
    numbers: u8,
    rows: u8,
    /// The rows above the latest blank line inside the board; 0 if it has none. Such a board
    /// needs a gap on both sides, or else it is one board's end and the next one's start.
    rows_before_gap: u8,
    gap_before_board: bool,
    has_boards: bool,
    number: u32,
    number_column: u64,
    /// The latest line that was not blank.
    text_line: u64,
    line_before_gap: u64,
    board: Board,
    sink: S,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Token {
    LineStart,
    Title,
    Number,
    Separator,
}

/// What stands above this line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Previous {
    /// No numbers yet, so the next ones are the draws.
    Nothing,
    Numbers,
    Blank,
    /// A title, with or without blank lines under it.
    Title,
}

impl<S: Sink> Bingo<S> {
    fn digit(&mut self, digit: u32, at: &Position) -> Result<(), ErrorKind> {
        if self.token != Token::Number {
            if usize::from(self.numbers) == SIDE {
                return Err(ErrorKind::LongBoardRow);
            }
            self.token = Token::Number;
            self.number = 0;
            self.number_column = at.column;
        }
        self.number = self.number * 10 + digit;
        if self.number > S::LARGEST.into() {
            return Err(ErrorKind::NumberTooLarge { largest: S::LARGEST });
        }
        Ok(())
    }

    fn end_number(&mut self) -> Result<(), ErrorKind> {
        if self.token != Token::Number {
            return Ok(());
        }
        let number = self.number as u16;
        if self.previous == Previous::Nothing {
            self.sink.draw(number)?;
        } else if let Some(row) = self.board.get_mut(usize::from(self.rows))
            && let Some(cell) = row.get_mut(usize::from(self.numbers))
        {
            *cell = number;
            self.numbers += 1;
        }
        self.token = Token::Separator;
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), ErrorKind> {
        if usize::from(self.numbers) < SIDE {
            return Err(ErrorKind::ShortBoardRow { numbers: self.numbers });
        }
        if self.rows == 0 {
            self.gap_before_board = self.previous != Previous::Numbers;
            if self.rows_before_gap > 0 && !self.gap_before_board {
                return Err(ErrorKind::ShortBoard { rows: self.rows_before_gap });
            }
            self.rows_before_gap = 0;
        }
        self.numbers = 0;
        self.rows += 1;
        if usize::from(self.rows) == SIDE {
            self.rows = 0;
            self.has_boards = true;
            self.sink.board(&self.board)?;
        }
        Ok(())
    }

    /// A line without numbers, which is a fault inside a board unless it is `tolerated`.
    fn gap(&mut self, tolerated: bool) -> Result<(), ErrorKind> {
        if self.rows == 0 {
            return Ok(());
        }
        self.rows_before_gap = self.rows;
        self.line_before_gap = self.text_line;
        if tolerated { Ok(()) } else { Err(ErrorKind::ShortBoard { rows: self.rows }) }
    }

    fn conclude(&mut self) -> Result<S::Output, ErrorKind> {
        self.gap(false)?;
        match self.previous {
            Previous::Nothing => Err(ErrorKind::NoDraws),
            _ if !self.has_boards => Err(ErrorKind::NoBoards),
            Previous::Title => Err(ErrorKind::LoneTitle),
            _ => self.sink.finish(),
        }
    }
}

impl<S: Sink> Grammar for Bingo<S> {
    fn character(&mut self, character: char, at: &Position) -> Result<(), ErrorKind> {
        if self.token == Token::Title {
            Ok(())
        } else if let Some(digit) = character.to_digit(10) {
            self.digit(digit, at)
        } else if is_separator(character) {
            self.end_number()
        } else if self.token == Token::LineStart && starts_title(character) {
            self.token = Token::Title;
            Ok(())
        } else {
            Err(ErrorKind::NotANumber { found: character })
        }
    }

    fn line_end(&mut self, at: &Position) -> Result<(), ErrorKind> {
        self.end_number()?;
        match (core::mem::replace(&mut self.token, Token::LineStart), self.previous) {
            (Token::LineStart, Previous::Numbers) => {
                self.previous = Previous::Blank;
                return self.gap(self.gap_before_board);
            }
            (Token::LineStart, _) | (Token::Title, Previous::Nothing) => return Ok(()),
            (Token::Title, _) => {
                self.gap(false)?;
                self.previous = Previous::Title;
            }
            (_, previous) => {
                if previous != Previous::Nothing {
                    self.end_row()?;
                }
                self.previous = Previous::Numbers;
            }
        }
        self.text_line = at.line;
        Ok(())
    }

    fn place(&self, kind: ErrorKind, at: &mut Position) {
        match kind {
            ErrorKind::ShortBoard { .. } => *at = Position { line: self.line_before_gap, column: 1 },
            ErrorKind::LoneTitle => *at = Position { line: self.text_line, column: 1 },
            ErrorKind::NotANumber { .. } | ErrorKind::NotText => {}
            _ if self.token == Token::Number => at.column = self.number_column,
            _ => {}
        }
    }
}
