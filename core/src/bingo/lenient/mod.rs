//! From the characters of a line to draws and rows.
//!
//! A line that starts with text is a title. After each `:` or `=` in it, the rest is read as data
//! on trial: if that works out, the text was a label, and if not, the line stays a title.

mod layout;
mod title;

pub use title::SkippedText;

use super::{Board, SIDE, Sink};
use crate::parser::parser;
use crate::text::Grammar;
use crate::text::lenient::{Boundary, Class, List, Reading, ends_label, starts_title};
use crate::{ErrorKind, Position};
use layout::Layout;
use title::Title;

parser! {
    /// Reads a bingo document into a [`Sink`], in any of the forms that people write it in.
    pub struct Parser(Lenient);
    /// A parser at the start of a document.
    pub const fn new();
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Lenient<S> {
    line: Numbers,
    title: Title,
    reading: Reading,
    pub(crate) layout: Layout,
    board: Board,
    pub(crate) sink: S,
}

/// The line so far, or the part of it after a label.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Numbers {
    number: u16,
    /// How many numbers of this row have ended.
    numbers: u8,
    /// How many draws have ended. Both counts stop at 255.
    draws: u8,
    list: List,
}

impl Numbers {
    const EMPTY: Self = Self { number: 0, numbers: 0, draws: 0, list: List::EMPTY };
}

impl<S: Sink> Lenient<S> {
    const fn new(sink: S) -> Self {
        Self {
            line: Numbers::EMPTY,
            title: Title::EMPTY,
            reading: Reading::Data,
            layout: Layout::START,
            board: [[0; 5]; 5],
            sink,
        }
    }

    fn reset(&mut self) {
        self.start_line();
        self.layout = Layout::START;
    }

    fn conclude(&mut self, at: &mut Position) -> Result<S::Output, ErrorKind> {
        self.layout.conclude(at)?;
        let warning = self.layout.watch.warning();
        if let Some(skipped) = warning {
            self.sink.skipped(skipped);
        }
        self.sink.finish().map_err(|kind| match (kind, warning) {
            (ErrorKind::NoWinner, Some(skipped)) => {
                *at = Position::start_of(skipped.line.get());
                ErrorKind::SkippedText
            }
            _ => kind,
        })
    }

    fn start_line(&mut self) {
        self.line = Numbers::EMPTY;
        self.title = Title::EMPTY;
        self.reading = Reading::Data;
    }

    /// Returns whether `character` is also part of data on trial.
    fn push_to_title(&mut self, character: char) -> bool {
        if self.reading == Reading::Comment {
            return false;
        }
        self.title.push(character);
        if ends_label(character) {
            self.line = Numbers::EMPTY;
            // Text that holds data of its own is no label, or that data would be lost.
            self.reading = if self.title.holds_data() { Reading::Title } else { Reading::Trial };
            return false;
        }
        // In `Drawn 10:30 7,4,9` the 30 is no draw.
        if self.title.is_in_time() && self.layout.expects_draws() {
            self.reading = Reading::Title;
        }
        self.reading == Reading::Trial
    }

    fn push_to_data(&mut self, character: char, at: &mut Position) -> Result<(), ErrorKind> {
        match Class::of(character) {
            Class::Digit => self.digit(character as u8 - b'0', at),
            Class::Text | Class::LineBreak => {
                if self.reading == Reading::Data && self.line.list.is_empty() && starts_title(character) {
                    self.start_title(character);
                }
                Err(ErrorKind::NotANumber { found: character })
            }
            separator => {
                self.end_number()?;
                self.line.list.separator(separator);
                Ok(())
            }
        }
    }

    fn start_title(&mut self, character: char) {
        self.layout.clear_suspect();
        self.reading = if character == '#' { Reading::Comment } else { Reading::Title };
        self.title.push(character);
    }

    /// A fault is final only on a line of data.
    fn fail(&mut self, fault: ErrorKind, at: &Position) -> Result<(), ErrorKind> {
        match self.reading {
            Reading::Data => return Err(fault),
            Reading::Trial => self.reading = Reading::Title,
            Reading::Title | Reading::Comment => {}
        }
        self.layout.suspect.note(fault, at);
        // Six numbers after a label look like more draws.
        if matches!(fault, ErrorKind::LongBoardRow) {
            self.layout.watch.alarm(at.line);
        }
        Ok(())
    }

    fn digit(&mut self, digit: u8, at: &mut Position) -> Result<(), ErrorKind> {
        if !self.line.list.is_in_item() {
            self.line.number = 0;
            // A nested board is never part of the draws, even behind them on their line.
            if self.layout.expects_draws() && self.line.list.restart_at_table() {
                self.line.numbers = 0;
            }
            match self.line.list.start_item(self.line.numbers, SIDE)? {
                Boundary::Flat if self.line.numbers < SIDE || self.layout.expects_draws() => {}
                Boundary::Flat => return Err(ErrorKind::LongBoardRow),
                boundary => self.end_row(boundary, at)?,
            }
        }
        let number = u32::from(self.line.number) * 10 + u32::from(digit);
        if number > S::LARGEST.into() {
            if self.reading == Reading::Data {
                at.column -= u64::from(self.line.number.checked_ilog10().map_or(0, |log| log + 1));
            }
            return Err(ErrorKind::NumberTooLarge { largest: S::LARGEST });
        }
        self.line.number = number as u16;
        Ok(())
    }

    /// Does nothing between numbers.
    #[inline(always)] // A call for each separator would add 6 instructions a byte.
    fn end_number(&mut self) -> Result<(), ErrorKind> {
        if !self.line.list.is_in_item() {
            return Ok(());
        }
        if self.layout.expects_draws() {
            return self.draw();
        }
        let index = usize::from(self.layout.next_row() * SIDE + self.line.numbers);
        if let Some(cell) = self.board.as_flattened_mut().get_mut(index) {
            *cell = self.line.number;
        }
        self.line.numbers += 1;
        Ok(())
    }

    fn draw(&mut self) -> Result<(), ErrorKind> {
        let index = usize::from(self.line.draws);
        self.line.draws = self.line.draws.saturating_add(1);
        self.line.numbers = self.line.numbers.saturating_add(1);
        if self.reading == Reading::Trial {
            // The first five wait in the board, which is still unused. A sixth ends the trial.
            if let Some(waiting) = self.board[0].get_mut(index) {
                *waiting = self.line.number;
                return Ok(());
            }
            self.reading = Reading::Data;
            self.board[0].iter().try_for_each(|&number| self.sink.draw(number))?;
        }
        self.sink.draw(self.line.number)
    }

    /// Ends a row that is nested, or the last of its line.
    fn end_row(&mut self, boundary: Boundary, at: &mut Position) -> Result<(), ErrorKind> {
        let numbers = core::mem::take(&mut self.line.numbers);
        if self.layout.expects_draws() {
            return if boundary == Boundary::Table { Err(ErrorKind::NoDraws) } else { Ok(()) };
        }
        if numbers < SIDE {
            return Err(ErrorKind::ShortBoardRow { numbers });
        }
        self.reading = Reading::Data;
        match boundary {
            Boundary::Broken => return Err(ErrorKind::BrokenList),
            Boundary::FirstRow => self.layout.between_boards(at)?,
            _ => {}
        }
        if self.layout.row(at)? { self.sink.board(&self.board) } else { Ok(()) }
    }

    /// Ends a line that holds numbers.
    fn end_numbers(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        self.end_number()?;
        let boundary = self.line.list.end(self.line.numbers, SIDE);
        self.end_row(boundary, at)?;
        if self.reading == Reading::Trial {
            // Too few draws to tell from a title such as `Seed: 42`.
            return Err(ErrorKind::SkippedText);
        }
        if self.layout.expects_draws() {
            self.layout.draws(self.line.draws, at.line);
        }
        Ok(())
    }
}

impl<S: Sink> Grammar for Lenient<S> {
    fn character(&mut self, character: char, at: &mut Position) -> Result<(), ErrorKind> {
        let is_data = self.reading == Reading::Data || self.push_to_title(character);
        if is_data && let Err(fault) = self.push_to_data(character, at) {
            self.fail(fault, at)?;
        }
        Ok(())
    }

    fn line_end(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        let has_numbers = self.reading.may_be_data() && !self.line.list.is_empty();
        if has_numbers && let Err(fault) = self.end_numbers(at) {
            self.fail(fault, at)?;
        }
        if self.reading != Reading::Data {
            self.layout.title(&self.title, at)?;
        } else if !has_numbers {
            self.layout.blank(at)?;
        }
        self.start_line();
        Ok(())
    }

    #[cfg(feature = "simd")]
    fn feed(&mut self, cursor: &mut crate::Cursor, bytes: &[u8]) -> Result<(), crate::Error> {
        crate::simd::feed(cursor, bytes, self)
    }
}
