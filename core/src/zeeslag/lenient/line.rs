//! Decides what a line is, up to the end of the grid.
//!
//! Every line starts as [`State::Row`]. If text comes before the first digit, the line becomes
//! [`State::Text`]. If that text turns out to be a label, the rest of the line is a row again.
//!
//! A line above the grid may also be a header or a coordinate. Those can start with a digit, as `1 2 3 …`
//! and `9B` do, so they have readers of their own, which get every character too.

use super::data::{Data, DataLine, RowStart, Ships};
use super::header::{Header, HeaderReader};
use super::labels::RowLabel;
use super::shot::ShotReader;
use crate::text::lenient::{DataStart, Items, Reading, TextLine};
use crate::{ErrorKind, Position};

/// A line with this many valid cells is a row. Two cells are too few, because `10B` is a coordinate.
const CELLS_OF_A_ROW: u8 = 3;

/// What a line has turned out to be.
pub(super) enum Line {
    Blank,
    /// A comment or a title.
    Skipped,
    Header(Header),
    Row {
        label: RowLabel,
        ships: u16,
    },
    /// All ten rows as nested lists. They have been written to the caller's [`Ships`].
    Grid,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct LineReader {
    state: State,
    /// It is `None` if the line cannot be a header or a coordinate.
    above_grid: Option<(HeaderReader, ShotReader)>,
}

/// What the line is so far, unless it is a header or a coordinate.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(u8)] // A plain tag is faster to match than one that is hidden in a field.
enum State {
    /// `0 1 1`, `3: 0 1 1` or `Row C: 0 1 1`
    Row(Data),
    /// `My fleet`
    Text(TextLine),
    /// `# My fleet`
    Comment,
    /// `1 2`, which is this error unless it goes on to be the header `1 2 3 … 10`.
    Invalid { kind: ErrorKind, column: u64 },
}

impl LineReader {
    pub(super) const FIRST_LINE: Self = Self {
        state: State::Row(Data::new(RowStart::Undecided)),
        above_grid: Some((HeaderReader::EMPTY, ShotReader::EMPTY)),
    };

    pub(super) fn start_line(&mut self, start: RowStart) {
        self.state = State::Row(Data::new(start));
        // Only the first row starts as `Undecided`.
        self.above_grid = if let RowStart::Undecided = start { Self::FIRST_LINE.above_grid } else { None };
    }

    /// The label of the row that is being read.
    pub(super) fn label(&self) -> RowLabel {
        if let State::Row(data) = &self.state { data.label() } else { RowLabel::None }
    }

    /// Takes the next character. Nested rows go into `ships` as they end.
    pub(super) fn push(
        &mut self,
        character: char,
        at: &mut Position,
        ships: &mut Ships,
    ) -> Result<(), ErrorKind> {
        let Some((header, shot)) = &mut self.above_grid else { return self.state.push(character, at, ships) };
        header.push(character, at.column);
        if !shot.has_stray_character() {
            shot.push(character, at);
        }
        // An error may move its position back, but the cursor must go on from where it is.
        let mut error_at = *at;
        if let Err(kind) = self.state.push(character, &mut error_at, ships) {
            self.state = State::Invalid { kind, column: error_at.column };
        }
        match &self.state {
            State::Row(data) if data.cells() >= CELLS_OF_A_ROW => self.above_grid = None,
            State::Comment => self.above_grid = None,
            _ => {}
        }
        Ok(())
    }

    /// Takes the end of the line, and returns what the line is.
    pub(super) fn end(&mut self, at: &mut Position, ships: &mut Ships) -> Result<Line, ErrorKind> {
        // A space ends the last word.
        self.push(' ', at, ships)?;
        if let Some((header, shot)) = &self.above_grid {
            if let Some(header) = header.header() {
                return Ok(Line::Header(header));
            }
            if shot.is_coordinate() {
                at.column = 1;
                return Err(ErrorKind::CoordinateAboveGrid);
            }
            if let State::Text(text) = &self.state
                && header.has_three_letters_in_row()
            {
                return Err(text.place(ErrorKind::LettersInTitle, at));
            }
        }
        match &mut self.state {
            State::Row(data) if data.is_empty() => Ok(Line::Blank),
            State::Row(data) => Ok(match data.end(ships)? {
                DataLine::Row(ships) => Line::Row { label: data.label(), ships },
                DataLine::Grid => Line::Grid,
            }),
            State::Text(text) => text.check_title(at).map(|()| Line::Skipped),
            State::Comment => Ok(Line::Skipped),
            State::Invalid { kind, column } => {
                at.column = *column;
                Err(*kind)
            }
        }
    }
}

impl State {
    #[inline(always)]
    fn push(&mut self, character: char, at: &mut Position, ships: &mut Ships) -> Result<(), ErrorKind> {
        if let Self::Row(data) = self {
            match data.push(character, ships) {
                Err(_) if data.is_empty() => *self = Self::Text(TextLine::new(Items::Cells, character, at)),
                result => return result,
            }
        }
        self.push_text(character, at, ships)
    }

    #[inline(never)] // This keeps the loop that reads cells small.
    fn push_text(&mut self, character: char, at: &mut Position, ships: &mut Ships) -> Result<(), ErrorKind> {
        let Self::Text(text) = self else { return Ok(()) };
        match text.push(character, at)? {
            Reading::Title => {}
            Reading::Comment => *self = Self::Comment,
            Reading::Data(DataStart { label, first, second }) => {
                let mut data = Data::new(RowStart::Known(RowLabel::Text(label)));
                for word in [Some(&first), second.as_ref()].into_iter().flatten() {
                    data.push_word(word, ships).inspect_err(|_| at.column = word.column)?;
                }
                data.push(character, ships)?;
                *self = Self::Row(data);
            }
        }
        Ok(())
    }
}
