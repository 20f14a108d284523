//! From text to a grid and its coordinates.

use super::coordinate::Scanner;
use super::{Axes, Grid, SIDE, Sink};
use crate::text::{BLANK, Grammar, LINE_END, Reader, is_separator, starts_title};
use crate::{Cursor, Error, ErrorKind, Parse, Position};

/// Reads a zeeslag document into a [`Sink`].
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Parser<S> {
    cursor: Cursor,
    grammar: Zeeslag<S>,
}

impl<S: Sink> Parser<S> {
    /// A parser at the start of a document.
    pub const fn new(axes: Axes, sink: S) -> Self {
        let grammar = Zeeslag {
            axes,
            rows: 0,
            cells: 0,
            token: Token::Separator,
            packed: false,
            has_shots: false,
            scanner: Scanner::new(),
            grid: Grid::new(),
            sink,
        };
        Self { cursor: Cursor::new(), grammar }
    }

    /// The sink, with what it has gathered so far.
    pub const fn sink(&self) -> &S {
        &self.grammar.sink
    }

    /// The sink, to take out what it has gathered so far.
    pub const fn sink_mut(&mut self) -> &mut S {
        &mut self.grammar.sink
    }
}

impl<S: Sink> Parse for Parser<S> {
    type Output = S::Output;

    fn feed(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.cursor.feed(bytes, &mut self.grammar)
    }

    fn finish(&mut self) -> Result<S::Output, Error> {
        self.cursor.finish(&mut self.grammar, Zeeslag::conclude)
    }

    fn cursor(&self) -> Cursor {
        self.cursor
    }
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)] // In this order no run of zeros is long enough for `new` to link a `memclr`.
struct Zeeslag<S> {
    grid: Grid,
    scanner: Scanner,
    /// Whole rows so far, and cells in this row.
    rows: u8,
    cells: u8,
    token: Token,
    /// Whether this row's first two cells have no separator between them.
    packed: bool,
    has_shots: bool,
    axes: Axes,
    sink: S,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Token {
    Separator,
    Cell,
    Title,
}

impl<S: Sink> Zeeslag<S> {
    fn cell(&mut self, ship: bool) -> Result<(), ErrorKind> {
        let at = self.axes.coordinate(self.rows, self.cells).ok_or(ErrorKind::LongGridRow)?;
        // In a row with separators, `10` is as likely one wrong cell as two right ones.
        let packed = self.token == Token::Cell;
        if self.cells > 1 && packed != self.packed {
            return Err(ErrorKind::MixedGridRow);
        }
        if ship {
            self.grid.insert(at);
        }
        (self.packed, self.token) = (packed, Token::Cell);
        self.cells += 1;
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), ErrorKind> {
        self.token = Token::Separator;
        match core::mem::take(&mut self.cells) {
            0 => return Ok(()),
            SIDE => self.rows += 1,
            cells => return Err(ErrorKind::ShortGridRow { cells }),
        }
        if self.rows == SIDE { self.sink.grid(&self.grid) } else { Ok(()) }
    }

    fn end_coordinate(&mut self, line_end: &Position) -> Result<(), ErrorKind> {
        match self.scanner.finish() {
            Ok(at) => {
                self.has_shots = true;
                self.sink.shot(&self.grid, at)?;
            }
            Err(kind) if !self.scanner.is_blank() => {
                let mut position = *line_end;
                self.place(&kind, &mut position);
                if !(self.scanner.has_letter() && self.sink.forgive(Error { position, kind })) {
                    return Err(kind);
                }
            }
            Err(_) => {}
        }
        self.scanner = Scanner::new();
        Ok(())
    }

    fn conclude(&mut self) -> Result<S::Output, ErrorKind> {
        if self.rows < SIDE {
            Err(ErrorKind::ShortGrid { rows: self.rows })
        } else if self.has_shots {
            self.sink.finish()
        } else {
            Err(ErrorKind::NoCoordinates)
        }
    }
}

impl<S: Sink> Grammar for Zeeslag<S> {
    fn read(&mut self, text: &mut Reader<'_, '_>) -> Result<(), ErrorKind> {
        while let Some(symbol) = text.next() {
            match symbol {
                LINE_END if self.rows == SIDE => self.end_coordinate(text.line_end())?,
                _ if self.rows == SIDE => self.scanner.push(symbol, text.character(symbol)),
                LINE_END => self.end_row()?,
                _ if self.token == Token::Title => {}
                b'0' | b'1' => {
                    self.cell(symbol == b'1')?;
                    // The usual separator, without another round of this loop.
                    if text.next_in(BLANK..=BLANK).is_some() {
                        self.token = Token::Separator;
                    }
                }
                _ if is_separator(symbol) => self.token = Token::Separator,
                _ if self.cells > 0 || !starts_title(symbol) => {
                    return Err(ErrorKind::NotACell { found: text.character(symbol) });
                }
                _ if self.rows > 0 => return Err(ErrorKind::ShortGrid { rows: self.rows }),
                _ => self.token = Token::Title,
            }
        }
        Ok(())
    }

    fn place(&self, kind: &ErrorKind, at: &mut Position) {
        match kind {
            ErrorKind::NotACoordinate { .. } | ErrorKind::OffGrid => {
                at.column -= u64::from(self.scanner.back)
            }
            ErrorKind::LongGrid => at.column = 1,
            _ => {}
        }
    }
}
