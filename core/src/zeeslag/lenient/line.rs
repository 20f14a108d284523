//! Decides what a line is, up to the end of the grid.
//!
//! [`LineWords::push`] gathers the words, and [`LineWords::read`] decides at the end of the line. Only a
//! nested list cannot wait that long, so each of its rows is read at the `], [` that ends it.

use super::header::HeaderCounts;
use super::labels::{Numbering, RowLabel, TextLabel};
use super::layout::{Layout, Line};
use super::row;
use super::shot;
use super::word::{Kind, Word};
use crate::ErrorKind;
use crate::text::lenient::{Column, Fault, Gap, LineStart, LineSummary, Role, TextLine};
use crate::zeeslag::SIDE;
use heapless::Vec;

/// A row has a label and ten cells. One more word shows that a row is too long.
const KEPT_WORDS: usize = SIDE as usize + 2;

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct LineWords {
    /// The first words of the line. They start anew at the colon of a label, and at each nested row.
    words: Vec<Word, KEPT_WORDS>,
    /// The number in front of the colon, in a row such as `3: 0 1 …`.
    row_number: Option<u8>,
    /// If `[[` stands in front of the first cell, this is how many nested rows have ended since.
    nested_rows: Option<u8>,
    // The other fields sum up words that may not be kept.
    header: HeaderCounts,
    text: TextLine,
    label: TextLabel,
}

impl LineWords {
    pub(super) const EMPTY: Self = Self {
        words: Vec::new(),
        row_number: None,
        nested_rows: None,
        header: HeaderCounts::EMPTY,
        text: TextLine::EMPTY,
        label: TextLabel::EMPTY,
    };

    pub(super) fn clear(&mut self) {
        self.words.clear();
        (self.row_number, self.nested_rows) = (None, None);
        (self.header, self.text, self.label) = (HeaderCounts::EMPTY, TextLine::EMPTY, TextLabel::EMPTY);
    }

    /// Takes the next word. Nested rows go into `layout` as they end, apart from the last.
    #[inline]
    pub(super) fn push(
        &mut self,
        word: &Word,
        gap: &Gap,
        line: &LineSummary,
        layout: &mut Layout,
    ) -> Result<(), Fault> {
        if layout.is_above_grid() {
            self.header.push(word);
        }
        if self.text.is_still_text(line) {
            self.push_text(word, gap);
        } else if word.kind == Kind::Colon && self.take_row_number(word) {
            return Ok(());
        }
        if (gap.opening > 0 || !gap.is_clear) && word.is_number() {
            self.take_unusual_gap(word, gap, line, layout)?;
        }
        // Later words are not needed, because a row that fills `words` has an error among those.
        let _ = self.words.push(*word);
        Ok(())
    }

    /// Returns what the line is: the first of the following that fits. `end` is the column after the line.
    pub(super) fn read(
        &self,
        line: &LineSummary,
        last_gap: &Gap,
        end: Column,
        numbering: Numbering,
    ) -> Result<Line, Fault> {
        match line.start {
            LineStart::Blank => return Ok(Line::Blank),
            LineStart::Comment => return Ok(Line::Skipped),
            _ => {}
        }
        if let Some(header) = self.header.header() {
            return Ok(Line::Header(header));
        }
        if line.has_letter && !self.text.has_label() && shot::coordinate(&self.words, end).is_ok() {
            return Ok(Line::Coordinate);
        }
        if self.text.is_still_text(line) {
            if self.header.has_three_letters() {
                return Err(line.fault(ErrorKind::LettersInTitle));
            }
            return self.text.check_title(line).map(|()| Line::Skipped);
        }
        self.text.check_label(line)?;
        if let Some(rows @ 1..) = self.nested_rows {
            let ships = row::ships(&self.words, end)?;
            if rows < SIDE - 1 || !last_gap.closes_table() {
                return Err(end.fault(ErrorKind::BrokenList));
            }
            return Ok(Line::Row { label: RowLabel::None, ships });
        }
        let (label, cells) = self.split_label(numbering);
        Ok(Line::Row { label, ships: row::ships(cells, end)? })
    }

    /// Returns the label of a row, and the words of its cells.
    fn split_label(&self, numbering: Numbering) -> (RowLabel, &[Word]) {
        match (&*self.words, self.row_number) {
            (cells, Some(number)) => (RowLabel::Number(number), cells),
            // The words start at the label's colon, or at the bare letter that is the label.
            ([end_of_label, cells @ ..], _) if self.text.has_label() => {
                (self.label.ending_in(end_of_label), cells)
            }
            (words, _) => row::split_number(words, numbering),
        }
    }

    /// Takes a word of a title or a label, or one of the first two cells after a label.
    fn push_text(&mut self, word: &Word, gap: &Gap) {
        let is_row_letter = self.words.is_empty() && word.kind == Kind::Letter;
        self.text.push(if is_row_letter { Role::RowLetter } else { word.role() }, gap);
        self.label.push(word);
        if word.kind == Kind::Colon {
            self.words.clear();
            self.nested_rows = None;
        }
    }

    /// Takes a `:` after a number that starts the line. Returns `false` for any other `colon`.
    fn take_row_number(&mut self, colon: &Word) -> bool {
        let [Word { kind: Kind::Number, number, .. }] = *self.words else { return false };
        let is_at_start = self.row_number.is_none() && self.nested_rows.unwrap_or(0) == 0;
        if !is_at_start || colon.first_character() != ':' {
            return false;
        }
        (self.row_number, self.nested_rows) = (number, None);
        self.words.clear();
        true
    }

    /// Takes a gap that opens a bracket, or that is empty or only a `'`. The number `word` follows that gap.
    fn take_unusual_gap(
        &mut self,
        word: &Word,
        gap: &Gap,
        line: &LineSummary,
        layout: &mut Layout,
    ) -> Result<(), Fault> {
        if !self.words.last().is_some_and(Word::is_number) {
            // This may be the first cell.
            if gap.opens_table() && self.nested_rows.is_none() {
                self.nested_rows = Some(0);
            }
            return Ok(());
        }
        if self.text.is_still_text(line) {
            return Ok(());
        }
        if !gap.is_clear {
            return Err(word.column.fault(ErrorKind::SplitNumber));
        }
        match self.nested_rows {
            Some(rows) if gap.separates_rows() => self.end_nested_row(rows, gap, word.column, layout),
            _ => Ok(()),
        }
    }

    /// Takes a `gap` such as `], [`, which ends at the column `end`. `rows` rows have ended before this one.
    fn end_nested_row(&mut self, rows: u8, gap: &Gap, end: Column, layout: &mut Layout) -> Result<(), Fault> {
        let cells = if rows == 0 { self.split_label(Numbering::NotNumbered).1 } else { &self.words };
        let ships = match row::ships(cells, end) {
            // The brackets are plain separators, as in `[[0], [1], …]`.
            Err(_) if rows == 0 => {
                self.nested_rows = None;
                return Ok(());
            }
            ships => ships?,
        };
        // A whole grid has no row number, and no cell may follow its last row.
        if self.row_number.is_some() || rows == SIDE - 1 || gap.closes_table() {
            return Err(end.fault(ErrorKind::BrokenList));
        }
        layout.push_nested_row(rows, ships).map_err(|kind| Column::FIRST.fault(kind))?;
        self.nested_rows = Some(rows + 1);
        self.words.clear();
        Ok(())
    }
}
