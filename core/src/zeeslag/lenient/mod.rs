//! The lenient grammar of zeeslag, which reads files as people write them.
//!
//! A document has two parts. Up to the end of the grid, [`line`] decides what each line is, and
//! [`layout`] checks the order of the lines and builds the grid. After the grid, [`shot`] reads one
//! coordinate from each line.
//!
//! Four kinds of text may stand around the cells:
//!
//! | term | example | meaning | read in |
//! |---|---|---|---|
//! | title | `My fleet` | a line above the grid, which is skipped | [`title`] |
//! | header | `A B C D E F G H I J` | a title that labels the columns | [`title`] |
//! | row label | `3`, `C` or `Row C:` | says which row this is, and so gives the axes | [`labels`] |
//! | row name | `Row 3:` | all the text up to a `:` or `=` in front of a row | [`name`] |

mod cells;
mod data;
mod from_str;
mod labels;
mod layout;
mod line;
mod name;
mod shot;
mod title;

use super::{Axes, Coordinate, Grid, SIDE, Sink};
use crate::parser::parser;
use crate::text::Grammar;
use crate::{ErrorKind, Position};
use layout::Layout;
use line::LineReader;
use shot::ShotReader;

/// Nine cells look like a row, and nine labels like a header, because the tenth may be mistyped.
const NEARLY_ALL: u8 = SIDE - 1;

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
    /// - Any run of spaces, tabs, brackets and `` , ; " ' | ` `` as one separator.
    /// - Cells that are written `1.0` or `1.`.
    /// - Titles above the grid. A title is a line that starts with a letter, `#`, `//`, `--`, `==` or
    ///   `**`, and it is skipped.
    /// - A header above the grid, which labels the columns `A` to `J` or `1` to `10`.
    /// - Row labels, `1` to `10` or `A` to `J`. They overrule the [`Axes`] given to `new`.
    /// - Row names, such as `Row 3:` or `grid[2] =`. They are checked for order, and then skipped.
    /// - The whole grid on one line, as nested lists: `[[0, 1, …], [0, 0, …], …]`.
    /// - Coordinates that are written `B9`, `b9`, `B 9`, `B-9`, `B,9`, `B09` or `9B`.
    pub struct Parser(Lenient);
    /// A parser at the start of a document. `axes` applies only if the rows have no labels.
    pub const fn new(axes: Axes);
}

impl<S: Sink> Parser<S> {
    /// The grid, once all ten rows have been read.
    pub const fn grid(&self) -> Option<&Grid> {
        match &self.grammar.part {
            Part::Rows { .. } => None,
            Part::Shots { grid, .. } => Some(grid),
        }
    }
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Lenient<S> {
    part: Part,
    /// The axes of a grid without row labels.
    axes: Axes,
    sink: S,
}

/// The part of the document that is being read.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Part {
    Rows { reader: LineReader, layout: Layout },
    Shots { reader: ShotReader, grid: Grid, has_shots: bool },
}

impl Part {
    const fn start(axes: Axes) -> Self {
        Self::Rows { reader: LineReader::FIRST_LINE, layout: Layout::new(axes) }
    }
}

impl<S: Sink> Grammar for Lenient<S> {
    fn character(&mut self, character: char, at: &mut Position) -> Result<(), ErrorKind> {
        match &mut self.part {
            Part::Rows { reader, layout } => {
                reader.push(character, at, &mut layout.ships).map_err(|broken| layout.explain(broken, at))
            }
            Part::Shots { reader, .. } => reader.character(character, at),
        }
    }

    fn line_end(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        match &mut self.part {
            Part::Rows { reader, layout } => {
                let line = reader.end(at, &mut layout.ships).map_err(|broken| layout.explain(broken, at))?;
                layout.push(line, at)?;
                reader.start_line(layout.next_row_start());
                if let Some((grid, axes)) = layout.grid() {
                    self.part = Part::Shots { reader: ShotReader::EMPTY, grid, has_shots: false };
                    self.sink.axes(axes);
                    self.sink.grid(&grid)?;
                }
            }
            Part::Shots { reader, grid, has_shots } => {
                match reader.finish(at) {
                    Ok(_) if !self.sink.wants_shots() => {}
                    Ok(shot) => {
                        *has_shots = true;
                        self.sink.shot(grid, shot)?;
                    }
                    Err(_) if reader.is_blank() => {}
                    Err(_) if reader.is_like_row() => {
                        at.column = 1;
                        return Err(ErrorKind::LongGrid);
                    }
                    // A line with a letter, such as `K1`, is a mistyped coordinate. A line without
                    // one, such as `0 1`, may be part of an extra row, and so is never skipped.
                    Err(_) if reader.has_letter() && !self.sink.wants_shots() => {}
                    Err(kind) if reader.has_letter() && self.sink.forgive(kind.at(*at)) => {}
                    Err(kind) => return Err(kind),
                }
                *reader = ShotReader::EMPTY;
            }
        }
        Ok(())
    }
}

impl<S: Sink> Lenient<S> {
    const fn new(axes: Axes, sink: S) -> Self {
        Self { axes, part: Part::start(axes), sink }
    }

    fn reset(&mut self) {
        self.part = Part::start(self.axes);
    }

    fn conclude(&mut self, end: &mut Position) -> Result<S::Output, ErrorKind> {
        match &self.part {
            Part::Rows { layout, .. } => Err(layout.short_grid(end)),
            Part::Shots { has_shots: false, .. } if self.sink.wants_shots() => Err(ErrorKind::NoCoordinates),
            Part::Shots { .. } => self.sink.finish(),
        }
    }
}
