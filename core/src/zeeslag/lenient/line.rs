//! What is this line? It is read as data, until it turns out to start with text.
//!
//! Then it is a title. After a first word that is a row letter, and after each `:` or `=`, the rest is
//! read as a row on trial. If that fails, the line stays a title.

use super::SIDE;
use super::data::{Data, Numbered, Ships};
use super::labels::{Header, Label, LabelKind};
use super::name::Name;
use super::title::Title;
use crate::text::lenient::{Class, Reading, ends_label};
use crate::{Error, ErrorKind, Position};

pub(super) enum Line {
    Blank,
    /// If it looks like a row, `suspect` is what kept it from being one.
    Title {
        header: Option<Header>,
        suspect: Option<Error>,
    },
    Row {
        label: Label,
        name: Option<Name>,
        ships: u16,
    },
    /// All ten rows in nested lists. Their ships have been written.
    Grid,
    /// Neither a title nor a row. It has got as far as `label` and `cells`.
    Broken {
        fault: ErrorKind,
        label: Label,
        cells: u8,
    },
}

/// The line so far.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct LineReader {
    reading: Reading,
    is_first_row: bool,
    /// Whether it starts with `1 2`. Such a line is no title unless it is a header.
    is_bare_header: bool,
    data: Data,
    title: Title,
    /// The text before the row on trial, if a `:` or `=` has ended it.
    name: Option<Name>,
    /// In a title: the latest reason why the line is no row, and its column.
    fault: ErrorKind,
    fault_column: u64,
}

impl LineReader {
    pub(super) const fn new(numbered: Numbered) -> Self {
        Self {
            reading: Reading::Data,
            is_first_row: matches!(numbered, Numbered::Maybe),
            is_bare_header: false,
            data: Data::new(numbered, Label::NONE),
            title: Title::EMPTY,
            name: None,
            fault: ErrorKind::ShortGridRow { cells: 0 },
            fault_column: 1,
        }
    }

    /// Returns [`Line::Broken`] as soon as that is known. Nested rows go into `ships`.
    pub(super) fn push(&mut self, character: char, at: &mut Position, ships: &mut Ships) -> Option<Line> {
        let is_data = match self.reading {
            Reading::Data => {
                // Up to its second cell, it may still turn out to be a title.
                if self.data.cells.count < 2 {
                    self.title.push(character);
                }
                true
            }
            Reading::Trial | Reading::Title => self.push_to_title(character),
            // The mark stays a fault, unless this repeats it.
            Reading::Mark if self.fault != (ErrorKind::NotACell { found: character }) => {
                return Some(self.broken_earlier(at));
            }
            Reading::Mark | Reading::PlainTitle => {
                self.reading = Reading::PlainTitle;
                self.title.push(character);
                false
            }
            Reading::Comment => false,
        };
        if is_data && let Err(fault) = self.data.push(character, ships) {
            let Some(reading) = self.reading_after_fault(character) else { return Some(self.broken(fault)) };
            (self.reading, self.fault, self.fault_column) = (reading, fault, at.column);
        }
        None
    }

    pub(super) fn end(&mut self, at: &mut Position, ships: &mut Ships) -> Line {
        let Data { label, cells, .. } = self.data;
        let is_trial = match self.reading {
            Reading::Data if self.data.is_empty() => return Line::Blank,
            Reading::Data => false,
            Reading::Trial if !self.data.is_empty() => true,
            Reading::Mark => return self.broken_earlier(at),
            _ => return self.end_title(at),
        };
        match self.data.end(ships) {
            Err(fault) if is_trial => {
                (self.fault, self.fault_column) = (fault, at.column);
                self.end_title(at)
            }
            Err(fault) => self.broken(fault),
            // After a name such as `Seed:`, ten digits may be one number.
            Ok(_) if is_trial && label.kind == LabelKind::None && cells.is_packed => self.end_title(at),
            Ok(true) => Line::Grid,
            Ok(false) => Line::Row { label, name: self.name, ships: cells.ships },
        }
    }

    /// Returns whether `character` is also part of a row on trial.
    fn push_to_title(&mut self, character: char) -> bool {
        let has_ended_word = self.title.push(character);
        let word = self.title.word;
        let is_letter = word.kind == LabelKind::Letter && word.index < SIDE;
        let follows_row_letter =
            has_ended_word && self.title.words == 1 && is_letter && Class::of(character).is_separator();
        if !follows_row_letter && !ends_label(character) {
            return self.reading == Reading::Trial;
        }
        // Text that holds a row of its own is no label, or that row would be lost.
        if self.title.is_like_row() {
            self.reading = Reading::Title;
            return false;
        }
        self.name = ends_label(character).then_some(self.title.name);
        // On the first row, `Player B:` names the grid.
        let names_grid = self.is_first_row && self.name.is_some() && word.index > 0;
        self.data = Data::new(Numbered::No, if is_letter && !names_grid { word } else { Label::NONE });
        self.reading = Reading::Trial;
        follows_row_letter
    }

    /// How to go on after a `character` that has no place in a row. `None` if the line is broken.
    fn reading_after_fault(&mut self, character: char) -> Option<Reading> {
        if self.reading == Reading::Trial {
            return Some(Reading::Title);
        }
        if self.data.is_empty() {
            return Reading::of_title(character);
        }
        let cells = self.data.cells;
        self.is_bare_header = self.is_first_row && cells.count == 1 && cells.ships == 1 && character == '2';
        self.is_bare_header.then_some(Reading::PlainTitle)
    }

    fn end_title(&mut self, at: &mut Position) -> Line {
        self.title.push('\n');
        let header = self.title.header();
        if self.is_bare_header && header != Some(Header::Numbers) {
            return self.broken_earlier(at);
        }
        let fault = self.fault.at(Position { column: self.fault_column, ..*at });
        Line::Title { header, suspect: self.title.is_like_row().then_some(fault) }
    }

    /// For a line that turns out to be no title after all.
    fn broken_earlier(&self, at: &mut Position) -> Line {
        at.column = self.fault_column;
        self.broken(self.fault)
    }

    fn broken(&self, fault: ErrorKind) -> Line {
        Line::Broken { fault, label: self.data.label, cells: self.data.cells.count }
    }
}
