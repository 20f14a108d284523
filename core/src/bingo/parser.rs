//! From text to draws and boards.

use super::{Board, SIDE, Sink};
use crate::text::{BLANK, Grammar, LINE_END, Reader, is_separator, starts_title};
use crate::{Cursor, Error, ErrorKind, Parse, Position};
use core::hint::select_unpredictable;

/// Reads a bingo document into a [`Sink`].
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)] // The cursor first, as the sink may be large.
pub struct Parser<S> {
    cursor: Cursor,
    grammar: Bingo<S>,
}

impl<S: Sink> Parser<S> {
    /// A parser at the start of a document.
    pub const fn new(sink: S) -> Self {
        let grammar = Bingo {
            line: Line::EMPTY,
            previous: Previous::Nothing,
            rows: 0,
            rows_before_gap: 0,
            gap_before_board: false,
            has_boards: false,
            text_line: 0,
            line_before_gap: 0,
            board: [[0; SIDE]; SIDE],
            sink,
        };
        Self { cursor: Cursor::new(), grammar }
    }

    /// The sink, with what it has gathered so far.
    pub const fn sink(&self) -> &S {
        &self.grammar.sink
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
#[repr(C)] // Small fields first, where Thumb code reaches them in one instruction.
struct Bingo<S> {
    line: Line,
    previous: Previous,
    /// Whole rows in this board.
    rows: u8,
    /// The rows above the latest blank line inside the board; 0 if it has none. Such a board
    /// needs a gap on both sides, or else it is one board's end and the next one's start.
    rows_before_gap: u8,
    gap_before_board: bool,
    has_boards: bool,
    /// The latest line that was not blank.
    text_line: u64,
    line_before_gap: u64,
    board: Board,
    sink: S,
}

/// This line so far.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Line {
    number: u32,
    in_number: bool,
    /// How many numbers have ended. The draws count as one, as they have no limit.
    numbers: u8,
    is_title: bool,
}

impl Line {
    const EMPTY: Self = Self { number: 0, in_number: false, numbers: 0, is_title: false };
}

/// What stands above this line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
    fn end_number(&mut self) -> Result<(), ErrorKind> {
        let line = &mut self.line;
        line.in_number = false;
        if self.previous == Previous::Nothing {
            line.numbers = 1;
            return self.sink.draw(line.number as u16);
        }
        let index = usize::from(self.rows) * SIDE + usize::from(line.numbers);
        if let Some(cell) = self.board.as_flattened_mut().get_mut(index) {
            *cell = line.number as u16;
        }
        line.numbers += 1;
        Ok(())
    }

    /// Between numbers, takes the cells that follow while they look like `42` or ` 7`, as nearly
    /// all do. It leaves anything else, and so every fault, to `read`.
    #[inline(always)]
    fn take_usual_cells(&mut self, text: &mut Reader<'_, '_>) {
        let Some(row) = self.board.get_mut(usize::from(self.rows)) else { return };
        let mut numbers = usize::from(self.line.numbers);
        while let (Some(cell), Some(&[tens, ones, after])) = (row.get_mut(numbers), text.peek()) {
            // A blank counts as 0 without a branch, which would be mispredicted.
            let tens = select_unpredictable(tens == BLANK, b'0', tens).wrapping_sub(b'0');
            let ones = ones.wrapping_sub(b'0');
            let number = u16::from(tens) * 10 + u16::from(ones);
            if tens > 9 || ones > 9 || after > BLANK || number > S::LARGEST {
                break;
            }
            (*cell, numbers) = (number, numbers + 1);
            text.skip(2 + usize::from(after == BLANK));
        }
        self.line.numbers = numbers as u8;
    }

    // Inlined, the sink's state would crowd the loop over symbols out of the registers.
    #[inline(never)]
    fn end_row(&mut self, numbers: u8) -> Result<(), ErrorKind> {
        if usize::from(numbers) < SIDE {
            return Err(ErrorKind::ShortBoardRow { numbers });
        }
        if self.rows == 0 {
            self.gap_before_board = self.previous != Previous::Numbers;
            if self.rows_before_gap > 0 && !self.gap_before_board {
                return Err(ErrorKind::ShortBoard { rows: self.rows_before_gap });
            }
            self.rows_before_gap = 0;
        }
        self.rows += 1;
        if usize::from(self.rows) == SIDE {
            self.rows = 0;
            self.has_boards = true;
            self.sink.board(&self.board)?;
        }
        Ok(())
    }

    fn end_line(&mut self, line_number: u64) -> Result<(), ErrorKind> {
        let line = core::mem::replace(&mut self.line, Line::EMPTY);
        if line.numbers > 0 {
            if self.previous != Previous::Nothing {
                self.end_row(line.numbers)?;
            }
            self.previous = Previous::Numbers;
        } else if self.previous != Previous::Nothing {
            self.gap(self.gap_before_board && !line.is_title)?;
            if !line.is_title {
                self.previous = self.previous.max(Previous::Blank);
                return Ok(());
            }
            self.previous = Previous::Title;
        }
        self.text_line = line_number;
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
    fn read(&mut self, text: &mut Reader<'_, '_>) -> Result<(), ErrorKind> {
        while let Some(symbol) = text.next() {
            let line = &mut self.line;
            if symbol.is_ascii_digit() {
                if line.is_title {
                    continue;
                }
                if !line.in_number {
                    if usize::from(line.numbers) == SIDE {
                        return Err(ErrorKind::LongBoardRow);
                    }
                    (line.in_number, line.number) = (true, 0);
                }
                line.number = line.number * 10 + u32::from(symbol - b'0');
                if line.number > S::LARGEST.into() {
                    return Err(ErrorKind::NumberTooLarge { largest: S::LARGEST });
                }
                continue;
            }
            if symbol != LINE_END && !is_separator(symbol) {
                if !line.is_title && (line.numbers > 0 || line.in_number || !starts_title(symbol)) {
                    return Err(ErrorKind::NotANumber { found: text.character(symbol) });
                }
                line.is_title = true;
            }
            if line.in_number {
                self.end_number()?;
            }
            if symbol == LINE_END {
                self.end_line(text.line_end().line)?;
            }
            if self.previous != Previous::Nothing && !self.line.is_title {
                self.take_usual_cells(text);
            }
        }
        Ok(())
    }

    fn place(&self, kind: &ErrorKind, at: &mut Position) {
        match kind {
            ErrorKind::ShortBoard { .. } => *at = Position { line: self.line_before_gap, column: 1 },
            ErrorKind::LoneTitle => *at = Position { line: self.text_line, column: 1 },
            // Back to the first digit that is not a leading zero. A sink may raise this kind too.
            ErrorKind::NumberTooLarge { .. } if self.line.number > S::LARGEST.into() => {
                let (mut back, mut power) = (0u32, 10);
                while power <= self.line.number {
                    (back, power) = (back + 1, power * 10);
                }
                at.column -= u64::from(back);
            }
            _ => {}
        }
    }
}
