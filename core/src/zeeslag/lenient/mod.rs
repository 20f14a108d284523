//! The lenient grammar of zeeslag, which reads files as people write them.
//!
//! A document has two parts. Up to the end of the grid, [`line`] decides what each line is, and
//! [`layout`] checks the order of the lines and builds the grid. After the grid, [`shot`] reads one
//! coordinate from each line.
//!
//! Three kinds of text may stand around the cells, apart from comments:
//!
//! | term | example | meaning | checked in |
//! |---|---|---|---|
//! | title | `My fleet` | a line above the grid, which is skipped | [`line`] |
//! | header | `A B C D E F G H I J` | a line above the grid that labels the columns | [`header`] |
//! | label | `3`, `C` or `Row 3:` | what stands in front of a row's cells | [`labels`] |

mod cells;
mod data;
mod header;
mod labels;
mod layout;
mod line;
mod shot;

use super::shots_read::ShotsRead;
use super::{Axes, Grid, Sink};
use crate::parser::parser;
use crate::text::Grammar;
use crate::{Error, ErrorKind, Parse, Position};
use core::str::FromStr;
use layout::Layout;
use line::LineReader;
use shot::ShotReader;

parser! {
    /// The lenient zeeslag parser. It reads files as people write them, into a [`Sink`].
    ///
    /// ```
    /// use raak_core::Parse;
    /// use raak_core::zeeslag::{Axes, Coordinate, Parser};
    ///
    /// let text = "My fleet
    ///                A B C D E F G H I J
    ///              1 0 1 1 0 0 0 0 0 0 0
    ///              2 0 0 0 0 0 0 0 0 0 0
    ///              3 0 0 0 0 0 0 0 0 0 0
    ///              4 0 0 0 0 0 0 0 0 0 0
    ///              5 0 0 0 0 0 0 0 0 0 0
    ///              6 0 0 0 0 0 0 0 0 0 0
    ///              7 0 0 0 0 0 0 0 0 0 0
    ///              8 0 0 0 0 0 0 0 0 0 0
    ///              9 0 0 0 0 0 0 0 0 0 0
    ///             10 0 0 0 0 0 0 0 0 0 0
    ///             b-1
    ///             2C";
    /// let mut hits = Vec::new();
    /// let sink = |_: Coordinate, is_hit: bool| hits.push(is_hit);
    /// Parser::new(Axes::LetterIsColumn, sink).parse(text.as_bytes())?;
    /// assert_eq!(hits, [true, false]);
    /// # Ok::<(), raak_core::Error>(())
    /// ```
    ///
    /// Besides the format of [`StrictParser`](super::StrictParser), it reads:
    ///
    /// - UTF-8, with or without a byte order mark, and blank lines anywhere.
    /// - Spaces, tabs, brackets and `` , ; " ' | ` `` as separators.
    /// - Cells that are written `1.0` or `1.`.
    /// - Comments outside the grid, such as `# Round 1` or `// Round 1`.
    /// - Titles above the grid, such as `My fleet`.
    /// - A header above the grid, which labels the columns `A` to `J` or `1` to `10`.
    /// - A label on the first row, such as `grid =`, or labels that count up on all rows, such as `Row 3:`.
    ///   The labels `1` to `10` and `A` to `J` overrule the [`Axes`] given to `new`.
    /// - The whole grid on one line, as nested lists: `[[0, 1, …], [0, 0, …], …]`.
    /// - Coordinates that are written `B9`, `b9`, `B 9`, `B-9`, `B,9`, `B09` or `9B`.
    ///
    /// A title or a label with too many numbers is an error. The manual's page `docs/input.md` has the rules.
    pub struct Parser(Lenient);
    /// A parser at the start of a document. `axes` applies unless the row labels overrule it.
    pub const fn new(axes: Axes);
}

impl<S: Sink> Parser<S> {
    /// The grid, once all ten rows have been read. It is `None` again after an error on a line that may be an
    /// eleventh row, because nobody knows which ten rows are the grid.
    pub const fn grid(&self) -> Option<&Grid> {
        match &self.grammar.part {
            Part::Shots(shots) if !shots.read.may_have_eleventh_row(&self.cursor) => Some(&shots.grid),
            _ => None,
        }
    }
}

/// Reads a grid as [`Parser`] does. The letter is the column, unless the rows are labelled A to J.
impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Parser::new(Axes::LetterIsColumn, Self::new()).parse(text.as_bytes())
    }
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Lenient<S> {
    part: Part,
    /// The axes, unless the row labels overrule them.
    axes: Axes,
    sink: S,
}

/// The part of the document that is being read.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[allow(clippy::large_enum_variant, reason = "the two parts share their memory, and there is no heap")]
enum Part {
    Rows { reader: LineReader, layout: Layout },
    Shots(Shots),
}

impl Part {
    const START: Self = Self::Rows { reader: LineReader::FIRST_LINE, layout: Layout::START };
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Shots {
    reader: ShotReader,
    grid: Grid,
    read: ShotsRead,
}

impl<S: Sink> Grammar for Lenient<S> {
    fn character(&mut self, character: char, at: &mut Position) -> Result<(), ErrorKind> {
        match &mut self.part {
            Part::Rows { reader, layout } => reader.push(character, at, &mut layout.ships).or_else(|kind| {
                layout.check_first_row_length(reader.label(), at)?;
                Err(kind)
            }),
            Part::Shots(shots) => shots.reader.character(character, at),
        }
    }

    fn line_end(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        let (reader, layout) = match &mut self.part {
            Part::Rows { reader, layout } => (reader, layout),
            Part::Shots(shots) => return shots.end_line(at, &mut self.sink),
        };
        let line = reader.end(at, &mut layout.ships);
        // A first row that was too long makes this line look wrong, so that error comes first.
        layout.check_first_row_length(reader.label(), at)?;
        layout.push(line?, at)?;
        reader.start_line(layout.next_row_start());
        if layout.is_complete() {
            let (grid, axes) = layout.grid(self.axes, at)?;
            self.part = Part::Shots(Shots { reader: ShotReader::EMPTY, grid, read: ShotsRead::Nothing });
            self.sink.grid(&grid, axes)?;
        }
        Ok(())
    }
}

impl Shots {
    fn end_line(&mut self, at: &mut Position, sink: &mut impl Sink) -> Result<(), ErrorKind> {
        let reader = &self.reader;
        match reader.finish(at) {
            _ if reader.is_blank_or_comment() => {}
            // This comes before a coordinate, because the labelled row `J 0000000001` could be read as J1.
            _ if reader.is_like_row() => {
                at.column = 1;
                return Err(ErrorKind::LongGrid);
            }
            Ok(shot) => {
                self.read = ShotsRead::Valid;
                if sink.wants_shots() {
                    sink.shot(&self.grid, shot)?;
                }
            }
            // A line without a letter, such as `0 1`, may be part of an extra row, and so is never skipped.
            Err(kind) if !reader.has_letter() => return Err(kind),
            Err(kind) => {
                self.read.add_mistyped();
                if sink.wants_shots() && !sink.forgive(kind.at(*at)) {
                    return Err(kind);
                }
            }
        }
        self.reader = ShotReader::EMPTY;
        Ok(())
    }
}

impl<S: Sink> Lenient<S> {
    const fn new(axes: Axes, sink: S) -> Self {
        Self { axes, part: Part::START, sink }
    }

    fn reset(&mut self) {
        self.part = Part::START;
    }

    fn conclude(&mut self, _end: &mut Position) -> Result<S::Output, ErrorKind> {
        match &self.part {
            Part::Rows { layout, .. } => Err(layout.short_grid()),
            Part::Shots(shots) if shots.read == ShotsRead::Valid || !self.sink.wants_shots() => {
                self.sink.finish()
            }
            Part::Shots(_) => Err(ErrorKind::NoCoordinates),
        }
    }
}
