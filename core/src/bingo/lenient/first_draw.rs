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

use crate::text::lenient::{Class, Column, Gap};
use crate::{ErrorKind, Position};

const DELIMITERS: [char; 4] = [',', ';', '|', '\t'];

/// A count for each of the [`DELIMITERS`]. It stops at 65,535, which is more columns than a spreadsheet has.
type Counts = [u16; DELIMITERS.len()];

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum FirstDraw {
    /// The current line may hold the draws.
    Awaited(Front),
    /// An empty field stands in front of the first draw, so the current line decides if it is the first row.
    InDoubt(Doubt, Front),
    Accepted,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Doubt {
    position: Position,
    needed_column: Counts,
    ends_field: [bool; DELIMITERS.len()],
}

impl FirstDraw {
    pub(super) const START: Self = Self::Awaited(Front::START);

    #[inline]
    pub(super) fn start_line(&mut self) {
        if let Self::Awaited(front) | Self::InDoubt(_, front) = self {
            *front = Front::START;
        }
    }

    /// Takes a character, after the lexer has handed over the words that it ends.
    #[inline]
    pub(super) fn character(&mut self, character: char, class: Class) {
        if let Self::Awaited(front) | Self::InDoubt(_, front) = self {
            front.push(character, class);
        }
    }

    /// Takes a draw or a number of a row. It starts in this `column` of the text, after this `gap`.
    #[inline]
    pub(super) fn number(&mut self, column: Column, gap: &Gap, at: &mut Position) -> Result<(), ErrorKind> {
        match self {
            Self::Accepted => {}
            Self::Awaited(Front { needed_column: [0, 0, 0, 0], .. }) => *self = Self::Accepted,
            &mut Self::Awaited(Front { needed_column, .. }) => {
                let (position, ends_field) = (column.position(at), ends_field(&Gap::EMPTY));
                *self = Self::InDoubt(Doubt { position, needed_column, ends_field }, Front::START);
            }
            Self::InDoubt(doubt, _) if doubt.position.line == at.line => doubt.ends_field = ends_field(gap),
            Self::InDoubt(..) => self.check_row(at)?,
        }
        Ok(())
    }

    /// Takes the start of a row's numbers.
    pub(super) fn check_row(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        if let Self::InDoubt(Doubt { position, needed_column, ends_field }, row) = self
            && (0..DELIMITERS.len()).any(|kind| ends_field[kind] && row.column[kind] < needed_column[kind])
        {
            *at = *position;
            return Err(ErrorKind::LostFirstDraw);
        }
        *self = Self::Accepted;
        Ok(())
    }
}

/// Which of the [`DELIMITERS`] end a field. A bar or a tab is only indentation, unless it separates the draws.
fn ends_field(between_draws: &Gap) -> [bool; DELIMITERS.len()] {
    let Gap { commas, bars, tabs, .. } = *between_draws;
    [true, true, commas == 0 && bars > 0, commas == 0 && bars == 0 && tabs > 0]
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
    needed_column: Counts,
}

/// Where the next character stands.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Place {
    AfterColon,
    AfterColonAndSpace,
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
        needed_column: [0; _],
    };

    fn push(&mut self, character: char, class: Class) {
        use Place::*;
        match (character, self.before_quote) {
            (':' | '=', _) => (self.in_leading_gap, self.needed_column) = ([0; _], [0; _]),
            ('"', None) => self.before_quote = Some(self.in_line),
            ('"', Some(before_quote)) => (self.in_line, self.before_quote) = (before_quote, None),
            _ => self.count(character),
        }
        self.place = match (self.place, class) {
            _ if matches!(character, ':' | '=') => AfterColon,
            _ if !class.is_separator() => OutsideLeadingGap,
            (AfterColon | AfterColonAndSpace, Class::Blank | Class::Tab | Class::ZeroWidth) => {
                AfterColonAndSpace
            }
            (AfterColon | AfterColonAndSpace, Class::DoubleQuote) if self.before_quote.is_none() => {
                AfterQuotedLabel
            }
            (AfterColon | AfterColonAndSpace, _) => ElsewhereInLeadingGap,
            (place, _) => place,
        };
    }

    fn count(&mut self, character: char) {
        let Some(kind) = DELIMITERS.iter().position(|&delimiter| delimiter == character) else { return };
        self.in_line[kind] = self.in_line[kind].saturating_add(1);
        if self.place != Place::OutsideLeadingGap {
            self.in_leading_gap[kind] = self.in_leading_gap[kind].saturating_add(1);
            self.column[kind] = self.in_line[kind];
            // The table at the top of this file has an example of each case.
            self.needed_column[kind] = match (self.in_leading_gap[kind], self.place) {
                (1, Place::AfterColon | Place::AfterQuotedLabel) => 0,
                (1, _) => 1,
                _ => self.column[kind],
            };
        }
    }
}
