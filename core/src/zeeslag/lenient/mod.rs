//! The lenient grammar of zeeslag, which reads files as people write them.
//!
//! The [`Lexer`] turns each line into [words](word). Up to the end of the grid, [`mod@line`] decides what each
//! line is, and [`layout`] checks the order of the lines and builds the grid. Under the grid, [`shot`] reads
//! one coordinate from each line.
//!
//! Three kinds of text may stand around the cells, apart from comments:
//!
//! | term | example | meaning | checked in |
//! |---|---|---|---|
//! | title | `My fleet` | a line above the grid, which is skipped | [`mod@line`] |
//! | header | `A B C D E F G H I J` | a line above the grid that labels the columns | [`header`] |
//! | label | `3`, `C` or `Row 3:` | what stands in front of a row's cells | [`labels`] |

mod from_str;
mod header;
mod labels;
mod layout;
mod line;
mod row;
mod shot;
mod word;

use super::shots_read::ShotsRead;
use super::{Axes, Grid, Sink};
use crate::parser::parser;
use crate::text::Grammar;
use crate::text::lenient::{Class, Column, Gap, Lexer, LineStart, LineSummary, Take};
use crate::{ErrorKind, Position};
use layout::Layout;
use line::LineWords;
use shot::ShotWords;
use word::Word;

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
    ///   The labels `A` to `J` overrule the [`Axes`] given to `new`. The bare labels `1` to `10` are an error
    ///   with [`Axes::LetterIsRow`].
    /// - The whole grid on one line, as nested lists: `[[0, 1, …], [0, 0, …], …]`.
    /// - Coordinates that are written `B9`, `b9`, `B 9`, `B-9`, `B,9`, `B09` or `9B`.
    ///
    /// A title or a label with too many numbers is an error. The manual's page `docs/input.md` has the rules.
    pub struct Parser(Lenient);
    /// A parser at the start of a document. `axes` applies unless the rows are labelled A to J.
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

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Lenient<S> {
    lexer: Lexer<Word>,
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
    Rows { words: LineWords, layout: Layout },
    Shots(Shots),
}

impl Part {
    const START: Self = Self::Rows { words: LineWords::EMPTY, layout: Layout::START };

    /// The function that takes words from the lexer, while the parser is at `at`.
    #[inline]
    fn taker(&mut self, at: &mut Position) -> impl Take<Word> {
        move |word: &Word, gap: &Gap, line: &LineSummary| match self {
            Self::Rows { words, layout } => {
                words.push(word, gap, line, layout).map_err(|fault| fault.place(at))
            }
            Self::Shots(shots) => {
                shots.words.push(word);
                Ok(())
            }
        }
    }
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Shots {
    words: ShotWords,
    grid: Grid,
    read: ShotsRead,
}

impl<S: Sink> Grammar for Lenient<S> {
    fn character(&mut self, character: char, at: &mut Position) -> Result<(), ErrorKind> {
        self.lexer.push(character, Class::of(character), Column::of(at), self.part.taker(at))
    }

    fn line_end(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        self.lexer.end_line(Column::of(at), self.part.taker(at))?;
        let Lexer { line, gap, .. } = &self.lexer;
        match &mut self.part {
            Part::Rows { words, layout } => {
                let line = words.read(line, gap, Column::of(at), layout.numbering());
                layout.push(line.map_err(|fault| fault.place(at))?, at)?;
                words.clear();
                if layout.is_complete() {
                    let (grid, axes) = layout.grid(self.axes, at)?;
                    self.part =
                        Part::Shots(Shots { words: ShotWords::EMPTY, grid, read: ShotsRead::Nothing });
                    self.sink.grid(&grid, axes)?;
                }
            }
            Part::Shots(shots) => {
                shots.end_line(line, at, &mut self.sink)?;
                shots.words.clear();
            }
        }
        self.lexer.start_line();
        Ok(())
    }
}

impl Shots {
    fn end_line(
        &mut self,
        line: &LineSummary,
        at: &mut Position,
        sink: &mut impl Sink,
    ) -> Result<(), ErrorKind> {
        if let LineStart::Blank | LineStart::Comment = line.start {
            return Ok(());
        }
        // This comes before a coordinate, because the labelled row `J 0000000001` could be read as J1.
        if self.words.is_like_row() {
            at.column = 1;
            return Err(ErrorKind::LongGrid);
        }
        match self.words.coordinate(Column::of(at)).map_err(|fault| fault.place(at)) {
            Ok(shot) => {
                self.read = ShotsRead::Valid;
                if sink.wants_shots() { sink.shot(&self.grid, shot) } else { Ok(()) }
            }
            // A line without a letter, such as `0 1`, may be part of an extra row, and so is never skipped.
            Err(kind) if !line.has_letter => Err(kind),
            Err(kind) => {
                self.read.add_mistyped();
                if !sink.wants_shots() || sink.forgive(kind.at(*at)) { Ok(()) } else { Err(kind) }
            }
        }
    }
}

impl<S: Sink> Lenient<S> {
    const fn new(axes: Axes, sink: S) -> Self {
        Self { lexer: Lexer::START, axes, part: Part::START, sink }
    }

    fn reset(&mut self) {
        self.lexer.start_line();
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
