//! How lines make up a document: the draws, then rows in fives.

use crate::bingo::SIDE;
use crate::{ErrorKind, Position};

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Layout {
    previous: Previous,
    /// Whole rows in this board.
    rows: u8,
    /// The rows above the latest blank line inside the board; 0 if it has none. Such a board needs
    /// a gap before and after it too. Otherwise it is the end of a short board and the start of the next.
    rows_before_gap: u8,
    has_gap_before_board: bool,
    has_boards: bool,
    /// How many draws there are, for as long as only rows have followed them. Then 0.
    adjoining_draws: u8,
    draws_line: u64,
    /// The latest line that was not blank.
    text_line: u64,
    line_before_gap: u64,
}

/// What stands above this line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Previous {
    /// No numbers yet, so the next ones are the draws.
    Nothing,
    Numbers,
    Blank,
    /// A title, with or without blank lines under it.
    Title,
}

impl Layout {
    pub(super) const START: Self = Self {
        previous: Previous::Nothing,
        rows: 0,
        rows_before_gap: 0,
        has_gap_before_board: false,
        has_boards: false,
        adjoining_draws: 0,
        draws_line: 0,
        text_line: 0,
        line_before_gap: 0,
    };

    pub(crate) fn expects_draws(&self) -> bool {
        self.previous == Previous::Nothing
    }

    /// Which row of its board the next one is.
    pub(crate) fn next_row(&self) -> u8 {
        self.rows
    }

    /// Whether the line above holds the draws, or ends a board with no blank line inside it.
    pub(super) fn is_under_whole_data(&self) -> bool {
        self.previous == Previous::Numbers && self.rows == 0 && self.rows_before_gap == 0
    }

    pub(super) fn draws(&mut self, count: u8, line: u64) {
        self.previous = Previous::Numbers;
        self.adjoining_draws = count;
        self.draws_line = line;
    }

    /// Returns whether the row completes a board.
    pub(super) fn row(&mut self, at: &mut Position) -> Result<bool, ErrorKind> {
        if self.rows == 0 {
            self.has_gap_before_board = self.previous != Previous::Numbers;
            if self.rows_before_gap > 0 && !self.has_gap_before_board {
                return Err(self.short_board(at));
            }
            self.rows_before_gap = 0;
        }
        self.previous = Previous::Numbers;
        self.text_line = at.line;
        self.rows += 1;
        if self.rows < SIDE {
            return Ok(false);
        }
        self.rows = 0;
        self.has_boards = true;
        Ok(true)
    }

    pub(super) fn blank(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        if self.previous == Previous::Numbers {
            self.previous = Previous::Blank;
            self.gap(self.has_gap_before_board, at)?;
        }
        Ok(())
    }

    pub(super) fn title(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        if !self.expects_draws() {
            self.between_boards(at)?;
            self.previous = Previous::Title;
            self.text_line = at.line;
        }
        Ok(())
    }

    /// Fails if a board has been started.
    pub(super) fn between_boards(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        self.gap(false, at)
    }

    pub(super) fn conclude(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        self.between_boards(at)?;
        match self.previous {
            Previous::Nothing => Err(ErrorKind::NoDraws),
            _ if !self.has_boards => Err(ErrorKind::NoBoards),
            Previous::Title => {
                *at = Position::start_of(self.text_line);
                Err(ErrorKind::LoneTitle)
            }
            _ => Ok(()),
        }
    }

    fn gap(&mut self, may_be_inside_board: bool, at: &mut Position) -> Result<(), ErrorKind> {
        if self.rows > 0 {
            self.rows_before_gap = self.rows;
            self.line_before_gap = self.text_line;
            if !may_be_inside_board {
                return Err(self.short_board(at));
            }
        }
        self.adjoining_draws = 0;
        Ok(())
    }

    fn short_board(&self, at: &mut Position) -> ErrorKind {
        let rows = self.rows_before_gap;
        let (fault, line) = match self.adjoining_draws {
            SIDE if rows == SIDE - 1 => (ErrorKind::RowAsDraws, self.draws_line),
            6.. if rows == SIDE - 1 && !self.has_boards => (ErrorKind::RowInDraws, self.draws_line),
            _ => (ErrorKind::ShortBoard { rows }, self.line_before_gap),
        };
        *at = Position::start_of(line);
        fault
    }
}
