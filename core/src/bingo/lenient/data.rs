//! Reads a line of data, and hands its draws and finished boards to the sink.
//!
//! The first line of data holds the draws. Each later one is a row, or whole boards as nested lists.

use super::layout::Layout;
use crate::bingo::number::Number;
use crate::bingo::{Board, SIDE, Sink};
use crate::text::lenient::{Class, Gap, List, RowEnd, Word};
use crate::{ErrorKind, Position};

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct DataReader {
    list: List,
    /// The number that is being read.
    number: Number,
    /// How many numbers of the current row, or how many draws, have ended. It stops at 255.
    count: u8,
    /// How many delimiters stand between the first two draws.
    delimiters: u32,
    /// The board that is being read. Unlike the other fields, it lasts from one line to the next.
    board: Board,
}

impl DataReader {
    pub(super) const EMPTY: Self =
        Self { list: List::EMPTY, number: Number::start(0), count: 0, delimiters: 0, board: [[0; 5]; 5] };

    #[inline]
    pub(super) fn start_line(&mut self) {
        self.list = List::EMPTY;
        self.count = 0;
    }

    /// Whether the line has no digit yet.
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub(super) fn count(&self) -> u8 {
        self.count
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
            separator => self.separator(separator, layout, sink),
        }
    }

    /// Takes one of the first two numbers after a label, which were read as words of text.
    #[inline(never)]
    pub(super) fn push_word<S: Sink>(
        &mut self,
        word: &Word,
        at: &mut Position,
        layout: &Layout,
        sink: &mut S,
    ) -> Result<(), ErrorKind> {
        let column = core::mem::replace(&mut at.column, word.column);
        self.space(layout, sink)?;
        self.list.gap = word.gap;
        // No bracket stands between the two numbers, so no nested row can end here.
        self.list.start_item(self.count, SIDE)?;
        if layout.expects_draws() {
            self.check_gap_before_draw(word.gap)?;
        }
        self.number.set(word.last_number.unwrap_or(0), S::LARGEST)?;
        at.column = column;
        Ok(())
    }

    /// Ends a line that holds a number.
    pub(super) fn end_line(
        &mut self,
        at: &mut Position,
        layout: &mut Layout,
        sink: &mut impl Sink,
    ) -> Result<(), ErrorKind> {
        self.space(layout, sink)?;
        if layout.expects_draws() {
            layout.draws(self.count, at.line);
            return Ok(());
        }
        let row_end = self.list.end_line(self.count, SIDE);
        self.end_row(row_end, at, layout, sink)
    }

    /// Ends the current number, if there is one.
    #[inline(never)] // One copy of this is enough outside the loop that reads each character.
    fn space(&mut self, layout: &Layout, sink: &mut impl Sink) -> Result<(), ErrorKind> {
        self.separator(Class::Blank, layout, sink)
    }

    #[inline(always)]
    fn separator(&mut self, class: Class, layout: &Layout, sink: &mut impl Sink) -> Result<(), ErrorKind> {
        if self.list.is_in_item() {
            self.end_number(layout, sink)?;
        }
        self.list.separator(class);
        Ok(())
    }

    #[inline(always)]
    fn start_number(
        &mut self,
        at: &mut Position,
        layout: &mut Layout,
        sink: &mut impl Sink,
    ) -> Result<(), ErrorKind> {
        self.number = Number::start(at.column);
        let gap = self.list.gap;
        let row_end = self.list.start_item(self.count, SIDE)?;
        if layout.expects_draws() {
            return self.check_gap_before_draw(gap);
        }
        match row_end {
            None if self.count < SIDE => Ok(()),
            None => Err(ErrorKind::LongBoardRow),
            Some(_) => self.end_row(row_end, at, layout, sink),
        }
    }

    /// Nothing says how many draws there are, so only their separators can show damage. `1,2,,4` has lost a
    /// draw, `1,2 5,4` has a space inside a draw, and `[1] 7 4` starts with the number of its line.
    fn check_gap_before_draw(&mut self, gap: Gap) -> Result<(), ErrorKind> {
        match self.count {
            0 => {}
            _ if gap.has_bracket() => return Err(ErrorKind::BracketInDraws),
            1 => self.delimiters = gap.delimiters,
            _ if gap.delimiters != self.delimiters => return Err(ErrorKind::UnevenDraws),
            _ => {}
        }
        Ok(())
    }

    #[inline(always)] // A call for each number would add a tenth to the time.
    fn end_number(&mut self, layout: &Layout, sink: &mut impl Sink) -> Result<(), ErrorKind> {
        if layout.expects_draws() {
            self.count = self.count.saturating_add(1);
            return sink.draw(self.number.value);
        }
        let index = usize::from(layout.next_row() * SIDE + self.count);
        if let Some(cell) = self.board.as_flattened_mut().get_mut(index) {
            *cell = self.number.value;
        }
        self.count += 1;
        Ok(())
    }

    /// Ends a row. `row_end` is `None` for a plain row, which is the whole line.
    fn end_row(
        &mut self,
        row_end: Option<RowEnd>,
        at: &mut Position,
        layout: &mut Layout,
        sink: &mut impl Sink,
    ) -> Result<(), ErrorKind> {
        let numbers = core::mem::take(&mut self.count);
        if numbers < SIDE {
            return Err(ErrorKind::ShortBoardRow { numbers });
        }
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
