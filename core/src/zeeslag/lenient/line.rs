//! Decides what a line is, up to the end of the grid.
//!
//! Every line starts as [`State::Row`]:
//!
//! | state | the line so far | on reading | next state |
//! |---|---|---|---|
//! | `Row` | `0 1 1` | anything but a digit or a separator, before the first digit | `Text` |
//! | `Text` | `My fleet` | the first cells after a label | `Row` |
//! | | `#` | a separator | `Comment` |
//! | `Row` or `Text` | `1 2` | an error, above the grid | `ErrorUnlessHeader` |
//!
//! The last state exists because a header may have any text in its corner, and because `1 2 3 … 10` starts as
//! a row does.

use super::data::{Data, DataLine, RowStart, Ships};
use super::header::{Header, HeaderReader};
use super::labels::RowLabel;
use super::shot::ShotReader;
use crate::text::lenient::{Class, Items, Label, Reading, TextLine};
use crate::{ErrorKind, Position};

/// What a line has turned out to be.
pub(super) enum Line {
    Blank,
    /// A comment or a title.
    Skipped,
    Header(Header),
    Coordinate,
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
    is_above_grid: bool,
    data: Data,
    // A line of text goes to all three of these, because it may be a header, a coordinate or a title.
    header: HeaderReader,
    shot: ShotReader,
    text: TextLine,
}

/// What the line is so far.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(u8)] // A plain tag is faster to match than one that shares the bits of an `ErrorKind`.
enum State {
    Row,
    Text,
    Comment,
    ErrorUnlessHeader { kind: ErrorKind, column: u64 },
}

impl LineReader {
    pub(super) const FIRST_LINE: Self = Self {
        state: State::Row,
        is_above_grid: true,
        data: Data::new(RowStart::Undecided),
        header: HeaderReader::EMPTY,
        shot: ShotReader::EMPTY,
        text: TextLine::new(Items::Cells),
    };

    #[inline]
    pub(super) fn start_line(&mut self, start: RowStart) {
        (self.state, self.data) = (State::Row, Data::new(start));
        // Only the first row starts as `Undecided`.
        self.is_above_grid = matches!(start, RowStart::Undecided);
    }

    /// The label of the row that is being read.
    pub(super) fn label(&self) -> RowLabel {
        self.data.label()
    }

    /// Takes the next character. Nested rows go into `ships` as they end.
    #[inline]
    pub(super) fn push(
        &mut self,
        character: char,
        at: &mut Position,
        ships: &mut Ships,
    ) -> Result<(), ErrorKind> {
        if let State::Text | State::ErrorUnlessHeader { .. } = self.state {
            self.push_text(character, at, ships)?;
        }
        // The separator that turns a line of text into a row is a part of that row too.
        let State::Row = self.state else { return Ok(()) };
        self.data.push(character, ships).or_else(|kind| {
            self.leave_row(kind, character, at)?;
            self.push_text(character, at, ships)
        })
    }

    /// Takes the end of the line, and returns what the line is.
    #[inline]
    pub(super) fn end(&mut self, at: &mut Position, ships: &mut Ships) -> Result<Line, ErrorKind> {
        if let State::Text | State::ErrorUnlessHeader { .. } = self.state {
            // A space ends the last word.
            self.push_text(' ', at, ships)?;
        }
        match (self.state, self.header.header()) {
            (State::Row, _) if self.data.is_empty() => Ok(Line::Blank),
            (State::Row, _) => Ok(match self.data.end(ships)? {
                DataLine::Row(ships) => Line::Row { label: self.data.label(), ships },
                DataLine::Grid => Line::Grid,
            }),
            (State::Comment, _) => Ok(Line::Skipped),
            (_, Some(header)) => Ok(Line::Header(header)),
            (State::ErrorUnlessHeader { kind, column }, None) => {
                at.column = column;
                Err(kind)
            }
            _ if self.shot.is_coordinate() => Ok(Line::Coordinate),
            _ if self.header.has_three_consecutive_letters() => {
                Err(self.text.place(ErrorKind::LettersInTitle, at))
            }
            _ => self.text.check_title(at).map(|()| Line::Skipped),
        }
    }

    /// Takes a `character` that a row cannot hold, for the reason `kind`.
    #[inline(never)]
    fn leave_row(&mut self, kind: ErrorKind, character: char, at: &Position) -> Result<(), ErrorKind> {
        self.text.start(character, at);
        // The header `1 2 3 … 10` stops being a row at its 2.
        self.header = if self.data.ends_in_one() { HeaderReader::AFTER_ONE } else { HeaderReader::EMPTY };
        self.shot = ShotReader::EMPTY;
        if self.data.is_empty() {
            self.state = State::Text;
            return Ok(());
        }
        self.fail_unless_header(kind, at.column)
    }

    fn fail_unless_header(&mut self, kind: ErrorKind, column: u64) -> Result<(), ErrorKind> {
        self.state = State::ErrorUnlessHeader { kind, column };
        if self.is_above_grid { Ok(()) } else { Err(kind) }
    }

    #[inline(never)] // This keeps the loop that reads cells small.
    fn push_text(&mut self, character: char, at: &mut Position, ships: &mut Ships) -> Result<(), ErrorKind> {
        let class = Class::of(character);
        if self.text.is_unchanged_by(character, class) && self.shot.has_stray_character() {
            return Ok(());
        }
        if let Some(word) = self.text.words.ended_by(character, class) {
            self.header.push(word);
        }
        if let State::Text = self.state {
            // An error may move its position back, but the cursor must go on from where it is.
            let column = at.column;
            match self.push_title(character, class, at, ships) {
                Ok(()) => return Ok(()),
                Err(kind) => self.fail_unless_header(kind, at.column)?,
            }
            at.column = column;
        }
        // After an error the rules for text no longer apply, but the header still needs the words.
        self.text.words.push(character, class, at);
        Ok(())
    }

    #[inline(always)]
    fn push_title(
        &mut self,
        character: char,
        class: Class,
        at: &mut Position,
        ships: &mut Ships,
    ) -> Result<(), ErrorKind> {
        if !self.shot.has_stray_character() {
            self.shot.push(character, at);
        }
        match self.text.push(character, class, at)? {
            Reading::Title => {}
            Reading::Comment => self.state = State::Comment,
            Reading::Data(label) => return self.start_labelled_row(label, at, ships),
        }
        Ok(())
    }

    /// Hands over the first cells, which have been read as text.
    fn start_labelled_row(
        &mut self,
        label: Label,
        at: &mut Position,
        ships: &mut Ships,
    ) -> Result<(), ErrorKind> {
        (self.state, self.data) = (State::Row, Data::new(RowStart::Known(RowLabel::Text(label))));
        for word in self.text.first_words() {
            self.data.push_word(word, ships).inspect_err(|_| at.column = word.column)?;
        }
        Ok(())
    }
}
