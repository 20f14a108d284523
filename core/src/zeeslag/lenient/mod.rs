//! Zeeslag as people write it: titles, a header, labels, names and nested lists.
//!
//! Up to the end of the grid, [`line`] says what each line is, and [`layout`] what that does to the
//! grid. After it, [`shot`] reads the coordinates.

mod cells;
mod data;
mod labels;
mod layout;
mod line;
mod name;
pub(super) mod shot;
mod title;

use super::{Axes, Coordinate, Grid, SIDE, Sink};
use crate::parser::parser;
use crate::text::Grammar;
use crate::{ErrorKind, Position};
use data::Numbered;
use layout::Layout;
use line::LineReader;
use shot::ShotReader;

/// Of ten cells or labels, one may be a typing error.
const NEARLY_ALL: u8 = SIDE - 1;

parser! {
    /// Reads a zeeslag document into a [`Sink`], in any of the forms that people write it in.
    pub struct Parser(Lenient);
    /// A parser at the start of a document. A grid's row labels overrule `axes`.
    pub const fn new(axes: Axes);
}

impl<S: Sink> Parser<S> {
    /// The grid, once it is whole.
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
    /// For a grid without row labels.
    axes: Axes,
    sink: S,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Part {
    Rows { reader: LineReader, layout: Layout },
    Shots { reader: ShotReader, grid: Grid, has_shots: bool },
}

impl Part {
    const fn start(axes: Axes) -> Self {
        Self::Rows { reader: LineReader::new(Numbered::Maybe), layout: Layout::new(axes) }
    }
}

impl<S: Sink> Grammar for Lenient<S> {
    fn character(&mut self, character: char, at: &mut Position) -> Result<(), ErrorKind> {
        match &mut self.part {
            Part::Rows { reader, layout } => {
                reader.push(character, at, &mut layout.ships).map_or(Ok(()), |line| layout.take(line, at))
            }
            Part::Shots { reader, .. } => reader.character(character, at),
        }
    }

    fn line_end(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        match &mut self.part {
            Part::Rows { reader, layout } => {
                let line = reader.end(at, &mut layout.ships);
                layout.take(line, at)?;
                *reader = LineReader::new(layout.numbered());
                if let Some((grid, axes)) = layout.grid() {
                    self.part = Part::Shots { reader: ShotReader::new(), grid, has_shots: false };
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
                    Err(_) if reader.has_letter() && !self.sink.wants_shots() => {}
                    Err(kind) if reader.has_letter() && self.sink.forgive(kind.at(*at)) => {}
                    Err(kind) => return Err(kind),
                }
                *reader = ShotReader::new();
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
