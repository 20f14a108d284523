//! Checks the order of the lines: first the draws, and then rows in groups of five.
//!
//! Titles and blank lines may stand between boards. A blank line may also stand inside a board, but
//! only if that board is set apart from the boards around it. With `r` for a row and `_` for a blank
//! line, `_rr_rrr_` is one board, but `_rrrr_rrrrrr` is a short board and a long one.
//!
//! An error about a missing row is placed where the user most likely has to look:
//!
//! | the document has | the error is placed on |
//! |---|---|
//! | an earlier title that looks like a row | the character that kept the title from being a row |
//! | four rows right under five or more draws | the draws, which may be a row or have one joined to them |
//! | any other board with a row missing or extra | the last row of the incomplete group of five |

use super::skipped::SkippedTitles;
use super::title::Title;
use crate::bingo::{SIDE, SkippedText};
use crate::text::lenient::DeferredError;
use crate::{Error, ErrorKind, Position};

/// The lines of a document so far.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Layout {
    previous: Previous,
    /// How many rows of the current board have ended.
    rows: u8,
    /// Whether a blank line or a title stands right above the current board.
    is_set_apart: bool,
    has_boards: bool,
    /// The number of the latest line that was a row or a title.
    text_line: u64,
    /// The latest interruption of the current board. It is kept until the next board starts, because
    /// that board must then be set apart.
    interruption: Option<Interruption>,
    /// The draws, for as long as nothing but rows has followed them.
    draws_right_above_rows: Option<Draws>,
    deferred: DeferredError,
    skipped: SkippedTitles,
}

/// What stands above the current line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Previous {
    /// Only titles and blank lines, if anything. The next numbers are the draws.
    NoData,
    /// The draws, or a row.
    Data,
    /// One or more blank lines under data.
    Blank,
    /// A title, with or without blank lines under it.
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
        has_boards: false,
        text_line: 0,
        interruption: None,
        draws_right_above_rows: None,
        deferred: DeferredError::NONE,
        skipped: SkippedTitles::NONE,
    };

    pub(super) fn expects_draws(&self) -> bool {
        self.previous == Previous::NoData
    }

    /// The index that the next row will have in its board.
    pub(super) fn next_row(&self) -> u8 {
        self.rows
    }

    /// Takes the line of draws. `label` is the text in front of them, which may be empty.
    pub(super) fn draws(&mut self, count: u8, label: &Title, line: u64) {
        if label.has_numbers_between_labels() {
            self.skipped.warn(line);
        }
        self.previous = Previous::Data;
        self.draws_right_above_rows = Some(Draws { count, line });
    }

    pub(super) fn row(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        self.skipped.restart_count();
        if self.rows == 0 {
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
            self.rows = 0;
            self.has_boards = true;
        }
        Ok(())
    }

    /// Takes a whole board at once. Its first row is on the line `at`.
    #[cfg(feature = "simd")]
    pub(super) fn five_rows(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        // Only the first row of a board can give an error.
        self.row(at)?;
        self.text_line = at.line + u64::from(SIDE) - 1;
        self.rows = 0;
        self.has_boards = true;
        Ok(())
    }

    pub(super) fn blank_line(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        if self.previous != Previous::Data {
            return Ok(());
        }
        self.forget_deferred_error_if_complete();
        if self.rows > 0 && self.is_set_apart {
            self.interruption = Some(Interruption { rows: self.rows, line: self.text_line });
        } else {
            self.end_run_of_rows(at)?;
        }
        self.previous = Previous::Blank;
        Ok(())
    }

    /// Takes a title. `why_not_data` is the error from the latest attempt to read it as data.
    pub(super) fn title(
        &mut self,
        title: &Title,
        why_not_data: Option<Error>,
        at: &mut Position,
    ) -> Result<(), ErrorKind> {
        if self.expects_draws() {
            if title.is_like_draws() {
                self.deferred.keep_first(why_not_data);
                self.skipped.warn(at.line);
            }
            return Ok(());
        }
        self.forget_deferred_error_if_complete();
        if title.is_like_row() {
            self.deferred.keep_first(why_not_data);
        }
        self.skipped.add_title(title, at.line);
        self.end_run_of_rows(at)?;
        self.previous = Previous::Title;
        self.text_line = at.line;
        Ok(())
    }

    pub(super) fn end_document(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        self.end_run_of_rows(at)?;
        let missing = match self.previous {
            Previous::NoData => ErrorKind::NoDraws,
            _ if !self.has_boards => ErrorKind::NoBoards,
            // The board under this title may have been cut off.
            Previous::Title => {
                *at = Position::start_of(self.text_line);
                ErrorKind::LoneTitle
            }
            Previous::Data | Previous::Blank => return Ok(()),
        };
        Err(self.deferred.raise_or(missing, at))
    }

    pub(super) fn warning(&self) -> Option<SkippedText> {
        self.skipped.warning()
    }

    /// Takes something that cannot stand inside a board, such as a title or the start of a nested board.
    /// That is an error if the rows above it do not form whole boards.
    pub(super) fn end_run_of_rows(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        if self.rows > 0 {
            return Err(self.short_board(Interruption { rows: self.rows, line: self.text_line }, at));
        }
        self.draws_right_above_rows = None;
        Ok(())
    }

    /// Runs at a blank line or a title. If the line above ends the draws or an uninterrupted board,
    /// then nothing is missing so far, and so no earlier title was a mistyped row. For example, a whole
    /// board under `Game 1 2 3 4` shows that this title was only a title.
    fn forget_deferred_error_if_complete(&mut self) {
        if self.previous == Previous::Data && self.rows == 0 && self.interruption.is_none() {
            self.deferred = DeferredError::NONE;
        }
    }

    fn short_board(&self, Interruption { rows, line }: Interruption, at: &mut Position) -> ErrorKind {
        let lacks_one_row = rows == SIDE - 1;
        let (kind, line) = match self.draws_right_above_rows {
            // `22 13 17 11 0` and then four rows: the file has no draws, so its first row was taken for them.
            Some(draws) if lacks_one_row && draws.count == SIDE => (ErrorKind::RowAsDraws, draws.line),
            // `7,4,9,5,11 22 13 17 11 0` and then four rows: a line end may have been lost. Most files
            // have over five draws, so this guess is made only for the first board.
            Some(draws) if lacks_one_row && draws.count > SIDE && !self.has_boards => {
                (ErrorKind::RowInDraws, draws.line)
            }
            _ => (ErrorKind::ShortBoard { rows }, line),
        };
        *at = Position::start_of(line);
        self.deferred.raise_or(kind, at)
    }
}
