//! Reads a line as data, and hands its draws and finished boards to the sink.
//!
//! The first line of data holds the draws. Each later one is a row, or whole boards as nested lists.

use super::layout::Layout;
use crate::bingo::number::Number;
use crate::bingo::{Board, SIDE, Sink};
use crate::text::lenient::{Class, List, RowEnd};
use crate::{ErrorKind, Position};

/// Whether the numbers on this line are known to be data.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum Certainty {
    /// They follow text, and may be part of a title such as `Seed: 42`. Nothing reaches the sink or
    /// the layout yet. A whole row or a sixth draw makes them certain.
    Speculative,
    Certain,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct DataReader {
    certainty: Certainty,
    list: List,
    /// The number that is being read.
    number: Number,
    /// How many numbers the current row has. On the line of draws, the count may pass 255 and wrap.
    numbers_in_row: u8,
    /// How many draws have ended on this line. It stops at 255.
    draws: u8,
    /// The first draws after a label, which wait here while they are speculative. Five numbers could
    /// also be a row, so it takes a sixth to show that they are draws.
    pending_draws: [u16; SIDE as usize],
    /// The board that is being read. Unlike the other fields, it lasts from one line to the next.
    board: Board,
}

impl DataReader {
    pub(super) const EMPTY: Self = Self {
        certainty: Certainty::Certain,
        list: List::EMPTY,
        number: Number::start(0),
        numbers_in_row: 0,
        draws: 0,
        pending_draws: [0; SIDE as usize],
        board: [[0; 5]; 5],
    };

    /// Starts at the beginning of a line, or after a possible label.
    #[inline]
    pub(super) fn start(&mut self, certainty: Certainty) {
        self.certainty = certainty;
        self.list = List::EMPTY;
        self.numbers_in_row = 0;
        self.draws = 0;
    }

    /// Whether no digit has been read since the start.
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    #[inline]
    pub(super) fn is_certain(&self) -> bool {
        self.certainty == Certainty::Certain
    }

    pub(super) fn draws(&self) -> u8 {
        self.draws
    }

    #[inline(always)]
    pub(super) fn push<S: Sink>(
        &mut self,
        character: char,
        at: &mut Position,
        layout: &mut Layout,
        sink: &mut S,
    ) -> Result<(), ErrorKind> {
        match Class::of(character) {
            Class::Digit => {
                if !self.list.is_in_item() {
                    self.start_number(at, layout, sink)?;
                }
                self.number.push(character, S::LARGEST).inspect_err(|_| at.column = self.number.column)
            }
            Class::Text | Class::LineBreak => Err(ErrorKind::NotANumber { found: character }),
            separator => {
                if self.list.is_in_item() {
                    self.end_number(layout, sink)?;
                }
                self.list.separator(separator);
                Ok(())
            }
        }
    }

    pub(super) fn end_line(
        &mut self,
        at: &mut Position,
        layout: &mut Layout,
        sink: &mut impl Sink,
    ) -> Result<(), ErrorKind> {
        if self.list.is_in_item() {
            self.end_number(layout, sink)?;
        }
        let row_end = self.list.end_line(self.numbers_in_row, SIDE);
        self.end_row(row_end, at, layout, sink)
    }

    #[inline(always)]
    fn start_number(
        &mut self,
        at: &mut Position,
        layout: &mut Layout,
        sink: &mut impl Sink,
    ) -> Result<(), ErrorKind> {
        self.number = Number::start(at.column);
        match self.list.start_item(self.numbers_in_row, SIDE)? {
            None if self.numbers_in_row < SIDE || layout.expects_draws() => Ok(()),
            None => Err(ErrorKind::LongBoardRow),
            row_end @ Some(_) => self.end_row(row_end, at, layout, sink),
        }
    }

    #[inline(always)] // A call for each number would add a tenth to the time.
    fn end_number(&mut self, layout: &Layout, sink: &mut impl Sink) -> Result<(), ErrorKind> {
        let column = self.numbers_in_row;
        self.numbers_in_row = column.wrapping_add(1);
        if layout.expects_draws() {
            return self.end_draw(sink);
        }
        let index = usize::from(layout.next_row() * SIDE + column);
        if let Some(cell) = self.board.as_flattened_mut().get_mut(index) {
            *cell = self.number.value;
        }
        Ok(())
    }

    fn end_draw(&mut self, sink: &mut impl Sink) -> Result<(), ErrorKind> {
        let index = usize::from(self.draws);
        self.draws = self.draws.saturating_add(1);
        if self.certainty == Certainty::Speculative {
            if let Some(pending) = self.pending_draws.get_mut(index) {
                *pending = self.number.value;
                return Ok(());
            }
            // This is the sixth draw.
            self.certainty = Certainty::Certain;
            self.pending_draws.iter().try_for_each(|&number| sink.draw(number))?;
        }
        sink.draw(self.number.value)
    }

    /// Ends a row. `row_end` is `None` for a plain row, which is the whole line.
    fn end_row(
        &mut self,
        row_end: Option<RowEnd>,
        at: &mut Position,
        layout: &mut Layout,
        sink: &mut impl Sink,
    ) -> Result<(), ErrorKind> {
        let numbers = core::mem::take(&mut self.numbers_in_row);
        if layout.expects_draws() {
            // Brackets in any shape may group the draws, as in `[[7, 4], [9, 5]]`. The exception is
            // five groups of five, which are a board and must not be read as more draws.
            return if row_end == Some(RowEnd::Last) { Err(ErrorKind::NoDraws) } else { Ok(()) };
        }
        if numbers < SIDE {
            return Err(ErrorKind::ShortBoardRow { numbers });
        }
        self.certainty = Certainty::Certain;
        match row_end {
            Some(RowEnd::Broken) => return Err(ErrorKind::BrokenList),
            Some(RowEnd::Inner { index: 0 }) => layout.end_run_of_rows(at)?,
            _ => {}
        }
        layout.row(at)?;
        let is_board_complete = layout.next_row() == 0;
        if is_board_complete { sink.board(&self.board) } else { Ok(()) }
    }
}
