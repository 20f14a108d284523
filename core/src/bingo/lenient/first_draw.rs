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
    /// The front of the current line. It is `None` once the first draw is known not to be lost.
    pub(super) front: Option<Front>,
    position: Position,
    /// The column that the first row must reach.
    needed: Counts,
    /// Commas and semicolons always end a field. A bar or a tab does so only if it separates the draws.
    ends_field: [bool; DELIMITERS.len()],
}

impl FirstDraw {
    pub(super) const START: Self = Self {
        front: Some(Front::START),
        position: Position::NONE,
        needed: [0; _],
        ends_field: [true, true, false, false],
    };

    #[inline]
    pub(super) fn start_line(&mut self) {
        if let Some(front) = &mut self.front {
            *front = Front::START;
        }
    }

    pub(super) fn take_first_draw(&mut self, position: Position) {
        match &self.front {
            Some(Front { needed: [0, 0, 0, 0], .. }) | None => self.front = None,
            Some(draws) => (self.position, self.needed) = (position, draws.needed),
        }
    }

    pub(super) fn take_gap_between_draws(&mut self, &Gap { commas, bars, tabs, .. }: &Gap) {
        self.ends_field = [true, true, commas == 0 && bars > 0, commas == 0 && bars == 0 && tabs > 0];
    }

    /// Call this at the first number of each row. Only the first row is compared with the draws.
    #[inline]
    pub(super) fn check_row(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        let Some(row) = &self.front else { return Ok(()) };
        if (0..DELIMITERS.len()).any(|kind| self.ends_field[kind] && row.column[kind] < self.needed[kind]) {
            *at = self.position;
            return Err(ErrorKind::LostFirstDraw);
        }
        self.front = None;
        Ok(())
    }
}

/// Counts the delimiters in front of a line's first number. That number follows either the start of the line,
/// or the colon of a label. The separators in those two places are *leading* gaps.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Front {
    place: Place,
    in_line: Counts,
    /// `in_line` goes back to this at the closing quote, because `"Saturday, draws:"` is one field.
    before_quote: Option<Counts>,
    in_leading_gap: Counts,
    /// The number's column in the sheet, counted from 0. Only a delimiter in a leading gap updates it, so both
    /// commas of `Board 1,Row 1:,22` count, but the comma of `Board 1, row 1: 22` does not.
    column: Counts,
    /// The column that the first row must reach, if this line holds the draws.
    needed: Counts,
}

/// Where the next character stands.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Place {
    /// After the colon in this column of the text, with at most spaces and tabs in between.
    AfterColon(Column),
    /// In the gap after `"Draws:"` or `"Draws: "`.
    AfterQuotedLabel,
    ElsewhereInLeadingGap,
    OutsideLeadingGap,
}

impl Front {
    const START: Self = Self {
        place: Place::ElsewhereInLeadingGap,
        in_line: [0; _],
        before_quote: None,
        in_leading_gap: [0; _],
        column: [0; _],
        needed: [0; _],
    };

    /// Takes a word of a title or a label, or the number that follows a label.
    pub(super) fn word(&mut self, word: &Word) {
        self.place = Place::OutsideLeadingGap;
        if word.role() == Role::Colon {
            self.place = Place::AfterColon(word.column);
            (self.in_leading_gap, self.needed) = ([0; _], [0; _]);
        }
    }

    /// Takes a tab or a mark, which stands in this `column` of the text.
    pub(super) fn separator(&mut self, separator: char, column: Column) {
        let closes_quote = separator == '"' && self.before_quote.is_some();
        if let Some(kind) = DELIMITERS.iter().position(|&delimiter| delimiter == separator) {
            self.count(kind, column);
        } else if separator == '"' {
            match self.before_quote.take() {
                None => self.before_quote = Some(self.in_line),
                Some(before_quote) => self.in_line = before_quote,
            }
        }
        if matches!(self.place, Place::AfterColon(_)) && separator != '\t' {
            self.place = if closes_quote { Place::AfterQuotedLabel } else { Place::ElsewhereInLeadingGap };
        }
    }

    fn count(&mut self, kind: usize, column: Column) {
        self.in_line[kind] = self.in_line[kind].saturating_add(1);
        if self.place != Place::OutsideLeadingGap {
            self.in_leading_gap[kind] = self.in_leading_gap[kind].saturating_add(1);
            self.column[kind] = self.in_line[kind];
            // The table at the top of this file has an example of each case.
            self.needed[kind] = match (self.in_leading_gap[kind], self.place) {
                (1, Place::AfterColon(colon)) if column.distance_from(colon) == 1 => 0,
                (1, Place::AfterQuotedLabel) => 0,
                (1, _) => 1,
                _ => self.column[kind],
            };
        }
    }
}
