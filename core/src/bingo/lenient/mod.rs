//! Bingo as people write it: from the characters of a line to draws and rows.
//!
//! A line that starts with text is a title. After each `:` or `=` in it, the rest is read as data
//! on trial: if that works out, the text was a label, and if not, the line stays a title.
//! [`layout`] puts the lines in order, and [`title`] guesses which titles were meant as data.

mod layout;
mod title;

pub use title::SkippedText;

use super::number::Number;
use super::{Board, SIDE, Sink};
use crate::parser::parser;
use crate::text::Grammar;
use crate::text::lenient::{Boundary, Class, List, Reading, ends_label};
use crate::{ErrorKind, Position};
use layout::Layout;
use title::{Title, Watch};

parser! {
    /// Reads a bingo document into a [`Sink`], in any of the forms that people write it in.
    pub struct Parser(Lenient);
    /// A parser at the start of a document.
    pub const fn new();
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Lenient<S> {
    reading: Reading,
    data: Data,
    title: Title,
    pub(crate) layout: Layout,
    watch: Watch,
    board: Board,
    pub(crate) sink: S,
}

/// The line so far, or the part of it after a label.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Data {
    list: List,
    /// How many numbers of this row have ended. Among the draws it wraps around.
    numbers: u8,
    /// How many draws have ended. It stops at 255.
    draws: u8,
    number: Number,
}

impl Data {
    const EMPTY: Self = Self { list: List::EMPTY, numbers: 0, draws: 0, number: Number::start(0) };
}

impl<S: Sink> Grammar for Lenient<S> {
    fn character(&mut self, character: char, at: &mut Position) -> Result<(), ErrorKind> {
        let is_data = self.reading == Reading::Data || self.push_to_title(character, at)?;
        let column = at.column;
        if is_data && let Err(fault) = self.push_to_data(character, at) {
            self.go_on_as_title(fault, at)?;
            at.column = column;
        }
        Ok(())
    }

    fn line_end(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        self.check_mark('\n', at)?;
        let has_data = matches!(self.reading, Reading::Data | Reading::Trial) && !self.data.list.is_empty();
        if has_data && let Err(fault) = self.end_data(at) {
            self.go_on_as_title(fault, at)?;
        }
        match self.reading {
            Reading::Data if has_data => {}
            Reading::Data => self.blank_line(at)?,
            _ => self.title_line(at)?,
        }
        self.start_line();
        Ok(())
    }

    #[cfg(feature = "simd")]
    fn feed(&mut self, cursor: &mut crate::Cursor, bytes: &[u8]) -> Result<(), crate::Error> {
        crate::simd::feed(cursor, bytes, self)
    }
}

impl<S: Sink> Lenient<S> {
    const fn new(sink: S) -> Self {
        Self {
            reading: Reading::Data,
            data: Data::EMPTY,
            title: Title::EMPTY,
            layout: Layout::START,
            watch: Watch::START,
            board: [[0; 5]; 5],
            sink,
        }
    }

    fn reset(&mut self) {
        self.start_line();
        (self.layout, self.watch) = (Layout::START, Watch::START);
    }

    fn start_line(&mut self) {
        (self.reading, self.data, self.title) = (Reading::Data, Data::EMPTY, Title::EMPTY);
    }

    /// Returns whether `character` is also part of data on trial.
    fn push_to_title(&mut self, character: char, at: &mut Position) -> Result<bool, ErrorKind> {
        if self.reading == Reading::Comment {
            return Ok(false);
        }
        self.check_mark(character, at)?;
        self.title.push(character);
        match self.reading {
            Reading::Mark | Reading::PlainTitle => self.reading = Reading::PlainTitle,
            _ if ends_label(character) => {
                self.data = Data::EMPTY;
                self.reading = if self.title.may_be_label() { Reading::Trial } else { Reading::Title };
                return Ok(false);
            }
            // In `Drawn 10:30 7,4,9` the 30 is no draw.
            _ if self.title.is_in_time() && self.layout.expects_draws() => self.reading = Reading::Title,
            _ => {}
        }
        Ok(self.reading == Reading::Trial)
    }

    /// A mark at the start of a line stays a fault, unless `next` repeats it.
    fn check_mark(&self, next: char, at: &mut Position) -> Result<(), ErrorKind> {
        match (self.reading, self.title.fault) {
            (Reading::Mark, Some(fault)) if fault.kind != (ErrorKind::NotANumber { found: next }) => {
                Err(fault.raise(at))
            }
            _ => Ok(()),
        }
    }

    fn push_to_data(&mut self, character: char, at: &mut Position) -> Result<(), ErrorKind> {
        match Class::of(character) {
            Class::Digit => self.digit(character, at),
            Class::Text | Class::LineBreak => Err(ErrorKind::NotANumber { found: character }),
            separator => {
                self.end_number()?;
                self.data.list.separator(separator);
                Ok(())
            }
        }
    }

    /// A fault may end a trial, or start a title. Any other is final, and is returned.
    fn go_on_as_title(&mut self, fault: ErrorKind, at: &Position) -> Result<(), ErrorKind> {
        self.reading = match fault {
            _ if self.reading == Reading::Trial => Reading::Title,
            ErrorKind::NotANumber { found } if self.data.list.is_empty() => {
                self.title.push(found);
                Reading::of_title(found).ok_or(fault)?
            }
            _ => return Err(fault),
        };
        self.title.fault = Some(fault.at(*at));
        Ok(())
    }

    fn digit(&mut self, digit: char, at: &mut Position) -> Result<(), ErrorKind> {
        if !self.data.list.is_in_item() {
            self.data.number = Number::start(at.column);
            match self.data.list.start_item(self.data.numbers, SIDE)? {
                Boundary::Flat if self.data.numbers < SIDE || self.layout.expects_draws() => {}
                Boundary::Flat => return Err(ErrorKind::LongBoardRow),
                boundary => self.end_row(boundary, at)?,
            }
        }
        self.data.number.push(digit, S::LARGEST).inspect_err(|_| at.column = self.data.number.column)
    }

    /// Does nothing between numbers.
    #[inline(always)] // A call for each separator would add a tenth to the time.
    fn end_number(&mut self) -> Result<(), ErrorKind> {
        if !self.data.list.is_in_item() {
            return Ok(());
        }
        let column = self.data.numbers;
        self.data.numbers = column.wrapping_add(1);
        if self.layout.expects_draws() {
            return self.draw();
        }
        let index = usize::from(self.layout.next_row() * SIDE + column);
        if let Some(cell) = self.board.as_flattened_mut().get_mut(index) {
            *cell = self.data.number.value;
        }
        Ok(())
    }

    fn draw(&mut self) -> Result<(), ErrorKind> {
        let index = usize::from(self.data.draws);
        self.data.draws = self.data.draws.saturating_add(1);
        if self.reading == Reading::Trial {
            // The first five wait in the board, which is still unused. A sixth ends the trial.
            if let Some(waiting) = self.board[0].get_mut(index) {
                *waiting = self.data.number.value;
                return Ok(());
            }
            self.reading = Reading::Data;
            self.board[0].iter().try_for_each(|&number| self.sink.draw(number))?;
        }
        self.sink.draw(self.data.number.value)
    }

    /// Ends a row that is nested, or the last of its line.
    fn end_row(&mut self, boundary: Boundary, at: &mut Position) -> Result<(), ErrorKind> {
        let numbers = core::mem::take(&mut self.data.numbers);
        if self.layout.expects_draws() {
            // A nested board is never part of the draws, even behind them on their line.
            return if boundary == Boundary::Table { Err(ErrorKind::NoDraws) } else { Ok(()) };
        }
        if numbers < SIDE {
            return Err(ErrorKind::ShortBoardRow { numbers });
        }
        self.reading = Reading::Data;
        match boundary {
            Boundary::Broken => return Err(ErrorKind::BrokenList),
            Boundary::FirstRow => {
                self.layout.between_boards(at).map_err(|fault| self.watch.blame(fault, at))?
            }
            _ => {}
        }
        if self.row(at)? { self.sink.board(&self.board) } else { Ok(()) }
    }

    /// Ends a line that holds numbers.
    fn end_data(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        self.end_number()?;
        let boundary = self.data.list.end(self.data.numbers, SIDE);
        self.end_row(boundary, at)?;
        if self.reading == Reading::Trial {
            // Too few draws to tell from a title such as `Seed: 42`.
            return Err(ErrorKind::SkippedText);
        }
        if self.layout.expects_draws() {
            self.watch.label_of_draws(&self.title, at.line);
            self.layout.draws(self.data.draws, at.line);
        }
        Ok(())
    }

    /// Returns whether the row completes a board.
    pub(crate) fn row(&mut self, at: &mut Position) -> Result<bool, ErrorKind> {
        self.watch.row();
        self.layout.row(at).map_err(|fault| self.watch.blame(fault, at))
    }

    pub(crate) fn blank_line(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        self.watch.gap(&self.layout);
        self.layout.blank(at).map_err(|fault| self.watch.blame(fault, at))
    }

    fn title_line(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        self.watch.gap(&self.layout);
        self.watch.title(&self.title, &self.layout, at.line);
        self.layout.title(at).map_err(|fault| self.watch.blame(fault, at))
    }

    fn conclude(&mut self, at: &mut Position) -> Result<S::Output, ErrorKind> {
        self.layout.conclude(at).map_err(|fault| self.watch.blame(fault, at))?;
        let Some(skipped) = self.watch.warning() else { return self.sink.finish() };
        self.sink.skipped(skipped);
        self.sink.finish().map_err(|kind| match kind {
            ErrorKind::NoWinner => crate::Error::from(skipped).raise(at),
            _ => kind,
        })
    }
}
