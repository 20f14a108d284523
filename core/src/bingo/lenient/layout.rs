//! Checks the order of the lines: first the draws, and then rows in groups of five.
//!
//! Titles, comments and blank lines may stand between boards. A blank line may also stand inside a board,
//! but only if that board is set apart from the boards around it. With `r` for a row and `_` for a blank
//! line, `_rr_rrr_` is one board, but `_rrrr_rrrrrr` is a short board and a long one.
//!
//! An error about a missing or extra row is placed on the last row of the incomplete group of five. If that
//! group is four rows right under five or more draws, the error is placed on the draws instead.

use super::first_draw::FirstDraw;
use super::title::{Title, TitlesAboveBoard};
use crate::bingo::SIDE;
use crate::{ErrorKind, Position};

/// The lines of a document so far.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Layout {
    previous: Previous,
    /// How many rows of the current board have ended.
    rows: u8,
    /// Whether a blank line or a title stands right above the current board.
    is_set_apart: bool,
    /// Whether the first row of the current board has a label.
    is_labelled: bool,
    has_boards: bool,
    /// The number of the latest line that was a row or a title.
    text_line: u64,
    /// The latest interruption of the current board. It is kept until the next board starts, because
    /// that board must then be set apart.
    interruption: Option<Interruption>,
    /// The draws, for as long as nothing but rows has followed them.
    draws_right_above_rows: Option<Draws>,
    pub(super) first_draw: FirstDraw,
    titles: TitlesAboveBoard,
}

/// What stands above the current line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Previous {
    /// Only titles, comments and blank lines, if anything. The next numbers are the draws.
    NoData,
    /// The draws, or a row.
    Data,
    /// Blank lines or comments under data.
    Blank,
    /// A title, with or without blank lines or comments under it.
    Title,
}

/// The place where the rows of a board stop before the fifth.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Interruption {
    /// How many rows stand above it.
    rows: u8,
    /// The line of the last of those rows.
    line: u64,
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Draws {
    count: u8,
    line: u64,
}

impl Layout {
    pub(super) const START: Self = Self {
        previous: Previous::NoData,
        rows: 0,
        is_set_apart: false,
        is_labelled: false,
        has_boards: false,
        text_line: 0,
        interruption: None,
        draws_right_above_rows: None,
        first_draw: FirstDraw::START,
        titles: TitlesAboveBoard::NONE,
    };

    pub(super) fn expects_draws(&self) -> bool {
        self.previous == Previous::NoData
    }

    /// The index that the next row will have in its board.
    pub(super) fn next_row(&self) -> u8 {
        self.rows
    }

    pub(super) fn expects_last_row(&self) -> bool {
        self.rows == SIDE - 1
    }

    pub(super) fn draws(&mut self, count: u8, line: u64) {
        self.previous = Previous::Data;
        self.draws_right_above_rows = Some(Draws { count, line });
    }

    /// Takes the label in front of a row.
    ///
    /// If only a later row has a label, then the first row may have lost its start to the line above. That
    /// happens when a line break splits the 87 in `Row 1: 87 22 13 17 11`.
    pub(super) fn row_label(&mut self) -> Result<(), ErrorKind> {
        self.is_labelled |= self.rows == 0;
        if self.is_labelled { Ok(()) } else { Err(ErrorKind::LabelInBoard) }
    }

    pub(super) fn row(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        if self.rows == 0 {
            self.titles = TitlesAboveBoard::NONE;
            self.is_set_apart = self.previous != Previous::Data;
            // The board above had a blank line inside it, and has none below it.
            if let Some(interruption) = self.interruption
                && !self.is_set_apart
            {
                return Err(self.short_board(interruption, at));
            }
            self.interruption = None;
        }
        self.previous = Previous::Data;
        self.text_line = at.line;
        self.rows += 1;
        if self.rows == SIDE {
            self.end_board();
        }
        Ok(())
    }

    /// Takes a whole board at once. Its first row is on the line `at`.
    #[cfg(feature = "simd")]
    pub(super) fn five_rows(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        // Only the first row of a board can give an error.
        self.first_draw.check_row(at)?;
        self.row(at)?;
        self.text_line = at.line + u64::from(SIDE) - 1;
        self.end_board();
        Ok(())
    }

    pub(super) fn blank_line(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        if self.previous != Previous::Data {
            return Ok(());
        }
        if self.rows > 0 && self.is_set_apart {
            self.interruption = Some(Interruption { rows: self.rows, line: self.text_line });
        } else {
            self.expect_whole_boards(at)?;
        }
        self.previous = Previous::Blank;
        Ok(())
    }

    /// A comment counts as a blank line, but cannot stand inside a board. There it may be a disabled row.
    pub(super) fn comment(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        self.expect_whole_boards(at)?;
        self.blank_line(at)
    }

    /// Takes a title below the draws, which starts at `at`.
    pub(super) fn title(
        &mut self,
        title: &Title,
        has_letter: bool,
        at: &mut Position,
    ) -> Result<(), ErrorKind> {
        self.expect_whole_boards(at)?;
        self.titles.add(title, has_letter)?;
        self.previous = Previous::Title;
        self.text_line = at.line;
        Ok(())
    }

    pub(super) fn end_document(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        self.expect_whole_boards(at)?;
        match self.previous {
            Previous::NoData => Err(ErrorKind::NoDraws),
            _ if !self.has_boards => Err(ErrorKind::NoBoards),
            // The board under this title may have been cut off.
            Previous::Title => {
                *at = Position::start_of(self.text_line);
                Err(ErrorKind::LoneTitle)
            }
            Previous::Data | Previous::Blank => Ok(()),
        }
    }

    /// Takes something that cannot stand inside a board, such as a title or the start of a nested board.
    /// If the rows above it do not form whole boards, the error is placed on those rows.
    pub(super) fn expect_whole_boards(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        if self.rows > 0 {
            return Err(self.short_board(Interruption { rows: self.rows, line: self.text_line }, at));
        }
        self.draws_right_above_rows = None;
        Ok(())
    }

    fn end_board(&mut self) {
        (self.rows, self.is_labelled, self.has_boards) = (0, false, true);
    }

    fn short_board(&self, Interruption { rows, line }: Interruption, at: &mut Position) -> ErrorKind {
        let lacks_one_row = rows == SIDE - 1;
        let (kind, line) = match self.draws_right_above_rows {
            // `22 13 17 11 0` and then four rows: the file has no draws, so its first row was taken for them.
            Some(draws) if lacks_one_row && draws.count == SIDE => (ErrorKind::RowAsDraws, draws.line),
            // `7,4,9,5,11 22 13 17 11 0` and then four rows: a line end may have been lost. Most files
            // have over five draws, so this cause is named only for the first board.
            Some(draws) if lacks_one_row && draws.count > SIDE && !self.has_boards => {
                (ErrorKind::RowInDraws, draws.line)
            }
            _ => (ErrorKind::ShortBoard { rows }, line),
        };
        *at = Position::start_of(line);
        kind
    }
}
