//! Notices a lost first draw. An empty field in front of the first draw is an error, unless the first row's
//! numbers start in that draw's column of the sheet, or further right.
//!
//! | draws | first row | result | why |
//! |---|---|---|---|
//! | `,7,4` | `,22,13` | accepted | The whole first column is empty. |
//! | `Draws:,,4,9` | `Row:,22,13` | an error | The field above the 22 is empty. |
//! | `Draws:,7,4` | `22,13` | accepted | The field in front of the 7 holds the label. |
//! | `Draws: ,4,9` | `22,13` | an error | This may be `Draws: 7,4,9` without its 7. |
//! | `\| Draws: \| 7` | `\| 22` | accepted | The row starts with a bar too, so the space is a table's padding. |

use super::word::Word;
use crate::text::lenient::{Column, Gap, Role};
use crate::{ErrorKind, Position};

const DELIMITERS: [char; 4] = [',', ';', '|', '\t'];

/// A count for each of the [`DELIMITERS`]. It stops at 65,535, which is more columns than a spreadsheet has.
type Counts = [u16; DELIMITERS.len()];

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct FirstDraw {
    /// The front of the current line. `None` switches the rule off, once it is clear that no draw is lost.
    pub(super) front: Option<Front>,
    position: Position,
    /// The column of the sheet that the first row must reach.
    needed: Counts,
    /// What separates the draws. Any other bar or tab is only indentation.
    delimiter: char,
}

impl FirstDraw {
    pub(super) const START: Self =
        Self { front: Some(Front::START), position: Position::NONE, needed: [0; 4], delimiter: ',' };

    pub(super) fn start_line(&mut self) {
        if let Some(front) = &mut self.front {
            *front = Front::START;
        }
    }

    pub(super) fn take_first_draw(&mut self, position: Position) {
        self.front.take_if(|draws| draws.needed == [0; 4]);
        (self.position, self.needed) = (position, self.front.as_ref().map_or([0; 4], |draws| draws.needed));
    }

    pub(super) fn take_gap_between_draws(&mut self, gap: &Gap) {
        self.delimiter = match (gap.commas, gap.bars, gap.tabs) {
            (0, 1.., _) => '|',
            (0, 0, 1..) => '\t',
            _ => ',',
        };
    }

    /// Call this at the first number of each row. Only the first row is compared with the draws.
    pub(super) fn check_row(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        let Some(row) = &self.front else { return Ok(()) };
        let ends_field = |kind| [',', ';', self.delimiter].contains(&DELIMITERS[kind]);
        if (0..DELIMITERS.len()).any(|kind| ends_field(kind) && row.sheet_column[kind] < self.needed[kind]) {
            *at = self.position;
            return Err(ErrorKind::LostFirstDraw);
        }
        self.front = None;
        Ok(())
    }
}

/// Counts the delimiters in front of a line's first number. A *leading* gap is a gap that this number may
/// follow: the gap at the start of the line, or the gap after a colon.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Front {
    place: Place,
    in_line: Counts,
    /// `in_line` goes back to this after quoted words, because `"Saturday, draws:"` is one field.
    before_quote: Option<Counts>,
    /// Without a word, the quotes may be the `","` after a field that has started on an earlier line.
    has_word_after_quote: bool,
    in_leading_gap: Counts,
    /// The number's column, counted from 0. Only a delimiter in a leading gap updates it, so both commas of
    /// `Board 1,Row 1:,22` count, but the comma of `Board 1, row 1: 22` does not.
    sheet_column: Counts,
    /// The column that the first row must reach, if this line holds the draws.
    needed: Counts,
}

/// Where the next character stands.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Place {
    /// After the colon in this column of the text, with at most spaces and tabs in between.
    AfterColon(Column),
    /// After `"Draws:"` or `"Draws: "`, and before the next comma or semicolon.
    AfterQuotedLabel,
    ElsewhereInLeadingGap,
    OutsideLeadingGap,
}

impl Front {
    const START: Self = Self {
        place: Place::ElsewhereInLeadingGap,
        in_line: [0; 4],
        before_quote: None,
        has_word_after_quote: false,
        in_leading_gap: [0; 4],
        sheet_column: [0; 4],
        needed: [0; 4],
    };

    /// Takes a word of text. The number after a label counts as text until a second number follows.
    pub(super) fn word(&mut self, word: &Word) {
        (self.place, self.has_word_after_quote) = (Place::OutsideLeadingGap, true);
        if word.role() == Role::Colon {
            (self.place, self.in_leading_gap, self.needed) = (Place::AfterColon(word.column), [0; 4], [0; 4]);
        }
    }

    /// Takes a tab or a mark. Spaces never get here, so only `text_column` reveals them.
    pub(super) fn separator(&mut self, separator: char, text_column: Column) {
        if let Some(kind) = DELIMITERS.iter().position(|&delimiter| delimiter == separator) {
            self.count(kind, text_column);
        }
        self.place = match (self.place, separator) {
            (Place::AfterColon(_), '"') if self.before_quote.is_some() => Place::AfterQuotedLabel,
            (place, '\t') => place,
            (Place::AfterColon(_), _) | (Place::AfterQuotedLabel, ',' | ';') => Place::ElsewhereInLeadingGap,
            (place, _) => place,
        };
        if separator == '"' {
            match self.before_quote.take() {
                None => (self.before_quote, self.has_word_after_quote) = (Some(self.in_line), false),
                Some(before_quote) if self.has_word_after_quote => self.in_line = before_quote,
                Some(_) => {}
            }
        }
    }

    fn count(&mut self, kind: usize, text_column: Column) {
        self.in_line[kind] = self.in_line[kind].saturating_add(1);
        if self.place != Place::OutsideLeadingGap {
            self.in_leading_gap[kind] = self.in_leading_gap[kind].saturating_add(1);
            self.sheet_column[kind] = self.in_line[kind];
            self.needed[kind] = match (self.in_leading_gap[kind], self.place) {
                // The comma of `Draws:,7` or `"Draws:",7` only ends the label's field.
                (1, Place::AfterColon(colon)) if text_column.distance_from(colon) == 1 => 0,
                (1, Place::AfterQuotedLabel) => 0,
                // `Draws: ,7` may be a padded table, so one comma in front of the row is enough.
                (1, _) => 1,
                _ => self.sheet_column[kind],
            };
        }
    }
}
