//! Reads the words of a line of data, and hands its draws and finished boards to the sink.
//!
//! The first line of data holds the draws. Each later one is a row, or whole boards as nested lists.
//!
//! Every word must be a number, and the gaps between the numbers must be *even*: they all hold the same
//! marks. Uneven gaps show damage. `1,2,,4` has lost a draw, `10 |6 15` has a mark in the place of a digit,
//! and `[1] 7 4` starts with the number of its line.

use super::layout::Layout;
use super::word::Word;
use crate::bingo::{Board, SIDE, Sink};
use crate::text::lenient::Gap;
use crate::{ErrorKind, Position};

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Data {
    /// How many draws, or how many numbers of the current row, have been read. It stops at 255.
    count: u8,
    /// The marks and tabs between the first two draws, or between the first two numbers of the current row.
    marks: u32,
    tabs: u32,
    nesting: Nesting,
    /// The board that is being read. Unlike the other fields, it lasts from one line to the next.
    board: Board,
}

/// Whether the line holds nested rows.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Nesting {
    /// `[1, 2`
    Flat,
    /// `[[1, 2`
    Possible,
    /// `[[1, 2, 3, 4, 5], [6`
    Certain,
}

impl Data {
    pub(super) const EMPTY: Self =
        Self { count: 0, marks: 0, tabs: 0, nesting: Nesting::Flat, board: [[0; 5]; 5] };

    #[inline]
    pub(super) fn start_line(&mut self) {
        self.count = 0;
    }

    pub(super) fn count(&self) -> u8 {
        self.count
    }

    #[inline(always)] // A call for each word would add about a tenth to the instructions.
    pub(super) fn push<S: Sink>(
        &mut self,
        word: &Word,
        gap: &Gap,
        at: &mut Position,
        layout: &mut Layout,
        sink: &mut S,
    ) -> Result<(), ErrorKind> {
        let number = word.number(S::LARGEST).map_err(|fault| fault.place(at))?;
        let is_draw = layout.expects_draws();
        let mut refuse = |kind| Err(word.column.fault(kind).place(at));
        match self.count {
            0 if is_draw => layout.first_draw.take_first_draw(word.column.position(at)),
            0 => {
                layout.first_draw.check_row(at)?;
                self.nesting = if gap.opens_table() { Nesting::Possible } else { Nesting::Flat };
            }
            _ if !gap.is_clear => return refuse(ErrorKind::SplitNumber),
            1 => {
                (self.marks, self.tabs) = (gap.marks, gap.tabs);
                if is_draw {
                    layout.first_draw.take_gap_between_draws(gap);
                }
            }
            // Nothing says how many draws there are, so an extra tab may be a lost draw. In a row, a tab
            // counts as a space.
            _ if is_draw && (gap.marks, gap.tabs) != (self.marks, self.tabs) => {
                return refuse(ErrorKind::UnevenDraws);
            }
            _ if is_draw => {}
            SIDE if self.nesting != Nesting::Flat && gap.separates_rows() => {
                self.end_nested_row(gap, at, layout, sink)?;
            }
            SIDE => return refuse(ErrorKind::LongBoardRow),
            _ if gap.marks != self.marks => return refuse(ErrorKind::UnevenRow),
            _ => {}
        }
        if is_draw {
            sink.draw(number)?;
        } else if let Some(cell) =
            self.board.as_flattened_mut().get_mut(usize::from(layout.next_row() * SIDE + self.count))
        {
            *cell = number;
        }
        self.count = self.count.saturating_add(1);
        Ok(())
    }

    pub(super) fn end_line(
        &mut self,
        last_gap: &Gap,
        at: &mut Position,
        layout: &mut Layout,
        sink: &mut impl Sink,
    ) -> Result<(), ErrorKind> {
        if layout.expects_draws() {
            layout.draws(self.count, at.line);
            return Ok(());
        }
        if self.count < SIDE {
            return Err(ErrorKind::ShortBoardRow { numbers: self.count });
        }
        // A line of nested rows must end with a whole board.
        if self.nesting == Nesting::Certain && !(layout.expects_last_row() && last_gap.closes_table()) {
            return Err(ErrorKind::BrokenList);
        }
        self.end_row(at, layout, sink)
    }

    /// Ends a row of five numbers at a `gap` such as `], [`. That gap must be `]], [[` between two boards.
    #[inline(never)] // This keeps the loop that reads numbers small.
    fn end_nested_row(
        &mut self,
        gap: &Gap,
        at: &mut Position,
        layout: &mut Layout,
        sink: &mut impl Sink,
    ) -> Result<(), ErrorKind> {
        if self.nesting == Nesting::Possible {
            // A nested board cannot continue a board from the lines above.
            layout.expect_whole_boards(at)?;
            self.nesting = Nesting::Certain;
        }
        if gap.closes_table() != layout.expects_last_row() {
            return Err(ErrorKind::BrokenList);
        }
        self.end_row(at, layout, sink)
    }

    fn end_row(
        &mut self,
        at: &mut Position,
        layout: &mut Layout,
        sink: &mut impl Sink,
    ) -> Result<(), ErrorKind> {
        let ends_board = layout.expects_last_row();
        self.count = 0;
        layout.row(at)?;
        if ends_board { sink.board(&self.board) } else { Ok(()) }
    }
}
