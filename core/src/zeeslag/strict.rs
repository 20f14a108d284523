//! The strict grammar of zeeslag: ten rows of ten cells, and then one coordinate on each line.

use super::shots_read::ShotsRead;
use super::{Axes, Coordinate, Grid, SIDE, Sink};
use crate::parser::parser;
use crate::text::Grammar;
use crate::{ErrorKind, Position};

parser! {
    /// Reads a zeeslag document in the puzzle's exact format into a [`Sink`].
    ///
    /// The grid is ten rows of ten cells, each `0` or `1`. A row has spaces between all of its cells, or
    /// between none. Each line after the grid holds one coordinate, such as `B9` or `b9`.
    ///
    /// ```
    /// use raak_core::zeeslag::{Axes, Grid, StrictParser};
    /// use raak_core::{ErrorKind, Parse};
    ///
    /// let mut parser = StrictParser::new(Axes::LetterIsColumn, Grid::new());
    /// assert_eq!(parser.feed(b"0,1").unwrap_err().kind, ErrorKind::NotACell { found: ',' });
    /// ```
    pub struct StrictParser(Strict);
    /// A parser at the start of a document.
    pub const fn new(axes: Axes);
}

impl<S: Sink> StrictParser<S> {
    /// The grid, once all ten rows have been read. It is `None` again after an error on a line that may be an
    /// eleventh row, because nobody knows which ten rows are the grid.
    pub const fn grid(&self) -> Option<&Grid> {
        let is_known = self.grammar.rows == SIDE && !self.grammar.shots.may_have_eleventh_row(&self.cursor);
        if is_known { Some(&self.grammar.grid) } else { None }
    }
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Strict<S> {
    axes: Axes,
    line: Line,
    is_after_space: bool,
    /// How many rows have ended.
    rows: u8,
    shots: ShotsRead,
    grid: Grid,
    sink: S,
}

/// The line so far, without its spaces.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Line {
    Empty,
    Row {
        cells: u8,
        is_spaced: bool,
    },
    /// `B`
    Letter(u8),
    /// `B1`, which may still become `B10`.
    Shot(Coordinate),
    /// A mistyped coordinate that the sink has forgiven. The rest of the line is skipped.
    Forgiven,
}

impl<S: Sink> Grammar for Strict<S> {
    const IS_ASCII: bool = true;

    fn character(&mut self, found: char, at: &mut Position) -> Result<(), ErrorKind> {
        self.line = match self.line {
            _ if found == ' ' => self.line,
            Line::Empty if self.rows < SIDE => self.cell(found, 0, false)?,
            Line::Row { cells, is_spaced } => self.cell(found, cells, is_spaced)?,
            Line::Empty if found.is_ascii_digit() => return Err(ErrorKind::DigitAfterGrid),
            Line::Empty if !found.is_ascii_alphabetic() => return Err(ErrorKind::NotACoordinate { found }),
            _ => self.coordinate(found, at).or_else(|kind| self.forgive(kind, at))?,
        };
        self.is_after_space = found == ' ';
        Ok(())
    }

    fn line_end(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        match core::mem::replace(&mut self.line, Line::Empty) {
            Line::Empty if 0 < self.rows && self.rows < SIDE => Err(ErrorKind::ShortGrid { rows: self.rows }),
            Line::Row { cells: SIDE, .. } => self.end_row(),
            Line::Row { cells, .. } => Err(ErrorKind::ShortGridRow { cells }),
            Line::Letter(_) => self.forgive(ErrorKind::HalfCoordinate, at).map(drop),
            Line::Shot(shot) => {
                self.shots = ShotsRead::Valid;
                if self.sink.wants_shots() { self.sink.shot(&self.grid, shot) } else { Ok(()) }
            }
            Line::Empty | Line::Forgiven => Ok(()),
        }
    }
}

impl<S: Sink> Strict<S> {
    const fn new(axes: Axes, sink: S) -> Self {
        Self {
            axes,
            line: Line::Empty,
            is_after_space: false,
            rows: 0,
            shots: ShotsRead::Nothing,
            grid: Grid::new(),
            sink,
        }
    }

    fn reset(&mut self) {
        (self.line, self.rows, self.shots) = (Line::Empty, 0, ShotsRead::Nothing);
    }

    /// Takes the next cell of a row that has `cells` so far. The first two cells decide whether the row
    /// has spaces between its cells.
    fn cell(&mut self, found: char, cells: u8, is_spaced: bool) -> Result<Line, ErrorKind> {
        if !matches!(found, '0' | '1') {
            return Err(ErrorKind::NotACell { found });
        }
        if cells > 1 && is_spaced != self.is_after_space {
            return Err(ErrorKind::MixedGridRow);
        }
        let square = self.axes.coordinate(self.rows, cells).ok_or(ErrorKind::LongGridRow)?;
        self.grid.set(square, found == '1');
        Ok(Line::Row { cells: cells + 1, is_spaced: self.is_after_space })
    }

    fn end_row(&mut self) -> Result<(), ErrorKind> {
        self.rows += 1;
        if self.rows == SIDE {
            self.sink.grid(&self.grid, self.axes)?;
        }
        Ok(())
    }

    /// Takes a character of a line that starts with a letter.
    fn coordinate(&self, found: char, at: &mut Position) -> Result<Line, ErrorKind> {
        let (letter, tens) = match (self.line, found) {
            (Line::Forgiven, _) => return Ok(Line::Forgiven),
            (Line::Empty, 'A'..='J' | 'a'..='j') => return Ok(Line::Letter(found as u8)),
            (Line::Letter(_) | Line::Shot(_), _) if self.is_after_space => {
                at.column -= 1;
                return Err(ErrorKind::NotACoordinate { found: ' ' });
            }
            (Line::Letter(letter), '1'..='9') => (letter.into(), 0),
            (Line::Shot(shot), '0'..='9') => (shot.letter(), shot.number()),
            _ => return Err(ErrorKind::NotACoordinate { found }),
        };
        Coordinate::new(letter, tens * 10 + (found as u8 - b'0')).map(Line::Shot).ok_or(ErrorKind::OffGrid)
    }

    fn forgive(&mut self, kind: ErrorKind, at: &Position) -> Result<Line, ErrorKind> {
        self.shots.add_mistyped();
        if self.sink.forgive(kind.at(*at)) { Ok(Line::Forgiven) } else { Err(kind) }
    }

    fn conclude(&mut self, _end: &mut Position) -> Result<S::Output, ErrorKind> {
        match self.rows {
            SIDE if self.shots == ShotsRead::Valid || !self.sink.wants_shots() => self.sink.finish(),
            SIDE => Err(ErrorKind::NoCoordinates),
            rows => Err(ErrorKind::ShortGrid { rows }),
        }
    }
}
