//! Decides what a line is, up to the end of the grid: blank, a title, a row, or a whole nested grid.
//!
//! A line is read as data, unless it starts with text. Then it is a title, but a row may still follow
//! the text, as in `C 0 1 1 …` or `Row 3: 0 1 1 …`. Lines are not buffered, so the rest of the line is
//! parsed speculatively. If it turns out not to be a row, the line stays a title.
//!
//! Two kinds of text can stand in front of a row. A [`Label`] is the row's letter or number, A to J or
//! 1 to 10. A [`Name`] is other text up to a `:` or `=`, such as `Row 3:`. `Row C:` is both.

use super::data::{Data, DataLine, RowStart, Ships};
use super::labels::{Header, Label};
use super::name::Name;
use super::title::Title;
use crate::text::lenient::{Class, TitleStart, ends_label as ends_name};
use crate::{Error, ErrorKind, Position};

/// What a line has turned out to be.
pub(super) enum Line {
    Blank,
    Title {
        header: Option<Header>,
        /// If the title looks like a row, the error that kept it from being one.
        deferred: Option<Error>,
    },
    Row {
        label: Label,
        name: Option<Name>,
        ships: u16,
    },
    /// All ten rows as nested lists. They have been written to the caller's [`Ships`].
    Grid,
}

/// A line that is neither a title nor a row, with what had been read of it before the error.
pub(super) struct BrokenLine {
    pub(super) kind: ErrorKind,
    pub(super) label: Label,
    pub(super) cells: u8,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct LineReader {
    state: State,
    /// The line read as text. It shows whether the line is a header, or starts with a label or a name.
    title: Title,
    /// Whether no row stands above this line.
    is_above_grid: bool,
}

/// How the line is being read.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(u8)] // A plain tag is faster to match than one that shares the bits of an `ErrorKind`.
enum State {
    /// `0 1 1` or `3: 0 1 1`. Every line starts in this state.
    Data(Data),
    /// `My fleet`
    Title(WhyNotRow),
    /// `C 0 1 1`, or with a name `Row 3: 0 1 1`.
    Speculative { data: Data, name: Option<Name>, why_not_row: WhyNotRow },
    /// `1 2` above the grid. It is an error unless it goes on to be the header `1 2 3 … 10`.
    NumberHeader(WhyNotRow),
    /// `-`. It is an error unless the same mark follows.
    AfterMark(WhyNotRow),
    /// `-- My fleet`. No row can follow on this line.
    MarkedTitle(WhyNotRow),
    /// `# My fleet`. The rest of the line is ignored.
    Comment,
}

/// The error from the latest attempt to read this line as a row.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct WhyNotRow {
    kind: ErrorKind,
    column: u64,
}

impl LineReader {
    pub(super) const FIRST_LINE: Self =
        Self { state: State::Data(Data::new(RowStart::Undecided)), title: Title::EMPTY, is_above_grid: true };

    /// Starts the next line.
    pub(super) fn start_line(&mut self, start: RowStart) {
        self.state = State::Data(Data::new(start));
        self.title = Title::EMPTY;
        // Only the first row starts as `Undecided`.
        self.is_above_grid = start == RowStart::Undecided;
    }

    /// Takes the next character. It is read as text first, which may change the state. If the state
    /// then holds data, the character is read as data too. Nested rows go into `ships` as they end.
    pub(super) fn push(
        &mut self,
        character: char,
        at: &mut Position,
        ships: &mut Ships,
    ) -> Result<(), BrokenLine> {
        self.read_as_text(character, at)?;
        let data = match &mut self.state {
            State::Data(data) => data,
            // The `:` or `=` that has just started a speculative row is not part of that row.
            State::Speculative { data, .. } if !ends_name(character) => data,
            _ => return Ok(()),
        };
        if let Err(kind) = data.push(character, ships) {
            self.state = self.state_after_error(character, WhyNotRow { kind, column: at.column })?;
        }
        Ok(())
    }

    fn read_as_text(&mut self, character: char, at: &mut Position) -> Result<(), BrokenLine> {
        match self.state {
            // After two valid cells, as in `1 0`, the line can no longer become a title or a header.
            State::Data(ref data) if data.cells() >= 2 => {}
            State::Data(_) | State::NumberHeader(_) | State::MarkedTitle(_) => self.title.push(character),
            State::Title(why_not_row) | State::Speculative { why_not_row, .. } => {
                self.push_to_title(character, why_not_row);
            }
            State::AfterMark(why_not_row) => {
                let repeats_mark = why_not_row.kind == ErrorKind::NotACell { found: character };
                if !repeats_mark {
                    return Err(why_not_row.raise(at));
                }
                self.state = State::MarkedTitle(why_not_row);
            }
            State::Comment => {}
        }
        Ok(())
    }

    /// Adds `character` to the title, and starts a speculative row if one may follow it.
    fn push_to_title(&mut self, character: char, why_not_row: WhyNotRow) {
        let was_in_first_word = self.title.is_in_first_word();
        self.title.push(character);
        let letter = self.title.row_letter();
        let is_after_lone_letter =
            letter.is_some() && was_in_first_word && Class::of(character).is_separator();
        let name = if is_after_lone_letter {
            // `C 0 1 1`
            None
        } else if ends_name(character) {
            // `Row C: 0 1 1`, or `Row 3: 0 1 1`
            Some(self.title.name)
        } else {
            return;
        };
        let label = match letter {
            // The first row can only be A, so there `Player B:` is just a name. For `Player A:`,
            // `Layout::check_label` decides at the second row.
            Some(letter) if is_after_lone_letter || !self.is_above_grid || letter.index == 0 => letter,
            _ => Label::NONE,
        };
        // `Old 0 1 1 0 0 0 0 0 0 0 new:` is no name, because the row inside it would be lost.
        self.state = if self.title.is_like_row() {
            State::Title(why_not_row)
        } else {
            State::Speculative { data: Data::new(RowStart::Known(label)), name, why_not_row }
        };
    }

    /// The state after a `character` that is not valid in a row, if the line may still be a title.
    fn state_after_error(&self, character: char, why_not_row: WhyNotRow) -> Result<State, BrokenLine> {
        // A speculative row has failed, so the line is a title again.
        let State::Data(data) = &self.state else { return Ok(State::Title(why_not_row)) };
        let starts_number_header = self.is_above_grid && data.is_single_one() && character == '2';
        match TitleStart::of(character) {
            Some(TitleStart::Text) if data.is_empty() => Ok(State::Title(why_not_row)),
            Some(TitleStart::Mark) if data.is_empty() => Ok(State::AfterMark(why_not_row)),
            Some(TitleStart::Comment) if data.is_empty() => Ok(State::Comment),
            _ if starts_number_header => Ok(State::NumberHeader(why_not_row)),
            _ => Err(BrokenLine::of_data(data, why_not_row.kind)),
        }
    }

    /// Takes the end of the line, and returns what the line is.
    pub(super) fn end(&mut self, at: &mut Position, ships: &mut Ships) -> Result<Line, BrokenLine> {
        match &mut self.state {
            State::Data(data) if data.is_empty() => Ok(Line::Blank),
            State::Data(data) => match data.end(ships) {
                Ok(line) => Ok(Line::of_data(line, data.label(), None)),
                Err(kind) => Err(BrokenLine::of_data(data, kind)),
            },
            State::Speculative { data, name, why_not_row } if !data.is_empty() => {
                let why_not_row = match data.end(ships) {
                    // In `Seed: 0101010101` the ten digits may be one number, so the line is a title.
                    Ok(_) if data.is_packed() && data.label() == Label::NONE => *why_not_row,
                    Ok(line) => return Ok(Line::of_data(line, data.label(), *name)),
                    Err(kind) => WhyNotRow { kind, column: at.column },
                };
                Ok(self.end_title(why_not_row, at.line))
            }
            &mut (State::Title(why_not_row)
            | State::MarkedTitle(why_not_row)
            | State::Speculative { why_not_row, .. }) => Ok(self.end_title(why_not_row, at.line)),
            &mut State::NumberHeader(why_not_row) => match self.end_title(why_not_row, at.line) {
                header @ Line::Title { header: Some(Header::Numbers), .. } => Ok(header),
                _ => Err(why_not_row.raise(at)),
            },
            State::AfterMark(why_not_row) => Err(why_not_row.raise(at)),
            State::Comment => Ok(Line::Title { header: None, deferred: None }),
        }
    }

    fn end_title(&mut self, why_not_row: WhyNotRow, line: u64) -> Line {
        // This ends the last word.
        self.title.push('\n');
        let error = why_not_row.kind.at(Position { line, column: why_not_row.column });
        Line::Title { header: self.title.header(), deferred: self.title.is_like_row().then_some(error) }
    }
}

impl WhyNotRow {
    /// For a line that turns out to be no title either. It moves `at` back to the error.
    fn raise(self, at: &mut Position) -> BrokenLine {
        at.column = self.column;
        BrokenLine { kind: self.kind, label: Label::NONE, cells: 0 }
    }
}

impl Line {
    fn of_data(line: DataLine, label: Label, name: Option<Name>) -> Self {
        match line {
            DataLine::Row(ships) => Self::Row { label, name, ships },
            DataLine::Grid => Self::Grid,
        }
    }
}

impl BrokenLine {
    fn of_data(data: &Data, kind: ErrorKind) -> Self {
        Self { kind, label: data.label(), cells: data.cells() }
    }
}
