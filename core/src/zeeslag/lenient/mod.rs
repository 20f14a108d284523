//! The two parts of a document: the grid, and then the coordinates.

mod cells;
mod labels;
mod row;
mod rows;
pub(super) mod scanner;
mod title;

use super::{Axes, Coordinate, Grid, SIDE, Sink};
use crate::parser::parser;
use crate::text::Grammar;
use crate::{ErrorKind, Position};
use rows::Rows;
use scanner::Scanner;

parser! {
    /// Reads a zeeslag document into a [`Sink`], in any of the forms that people write it in.
    pub struct Parser(Lenient);
    /// A parser at the start of a document. A grid's row labels overrule `axes`.
    pub const fn new(axes: Axes);
}

impl<S: Sink> Parser<S> {
    /// The grid, once it is whole.
    pub const fn grid(&self) -> Option<&Grid> {
        self.grammar.grid()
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
    Rows(Rows),
    Shots { grid: Grid, scanner: Scanner, has_shots: bool },
}

impl<S: Sink> Lenient<S> {
    const fn new(axes: Axes, sink: S) -> Self {
        Self { axes, part: Part::Rows(Rows::START), sink }
    }

    fn reset(&mut self) {
        self.part = Part::Rows(Rows::START);
    }

    const fn grid(&self) -> Option<&Grid> {
        match &self.part {
            Part::Rows(_) => None,
            Part::Shots { grid, .. } => Some(grid),
        }
    }

    fn conclude(&mut self, end: &mut Position) -> Result<S::Output, ErrorKind> {
        match &self.part {
            Part::Rows(rows) => Err(rows.short_grid(end)),
            Part::Shots { has_shots: false, .. } if self.sink.wants_shots() => Err(ErrorKind::NoCoordinates),
            Part::Shots { .. } => self.sink.finish(),
        }
    }
}

impl<S: Sink> Grammar for Lenient<S> {
    fn character(&mut self, character: char, at: &mut Position) -> Result<(), ErrorKind> {
        match &mut self.part {
            Part::Rows(rows) => rows.character(character, at),
            Part::Shots { scanner, .. } => scanner.character(character, at),
        }
    }

    fn line_end(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        match &mut self.part {
            Part::Rows(rows) => {
                if rows.line_end(at)? {
                    let axes = rows.labels.axes().unwrap_or(self.axes);
                    let grid = rows.grid(axes);
                    self.sink.axes(axes);
                    self.part = Part::Shots { grid, scanner: Scanner::new(), has_shots: false };
                    self.sink.grid(&grid)?;
                }
            }
            Part::Shots { grid, scanner, has_shots } => {
                match scanner.finish(at) {
                    Ok(_) if !self.sink.wants_shots() => {}
                    Ok(shot) => {
                        *has_shots = true;
                        self.sink.shot(grid, shot)?;
                    }
                    Err(_) if scanner.is_blank() => {}
                    Err(_) if scanner.is_like_row() => {
                        at.column = 1;
                        return Err(ErrorKind::LongGrid);
                    }
                    Err(_) if scanner.has_letter() && !self.sink.wants_shots() => {}
                    Err(kind) if scanner.has_letter() && self.sink.forgive(kind.at(*at)) => {}
                    Err(kind) => return Err(kind),
                }
                *scanner = Scanner::new();
            }
        }
        Ok(())
    }
}
