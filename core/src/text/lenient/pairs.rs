//! Checks that the brackets and quotes of a document come in pairs. A list that is cut off is then an error,
//! which is placed where that list opened.

use super::class::Class;
use super::fault::Column;
use super::line_start::LineStart;
use crate::{ErrorKind, Position};
use core::mem::take;

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Pairs {
    /// All three kinds of bracket count together.
    open_brackets: u64,
    outermost_bracket: Position,
    /// The line's first closing bracket that found none open. It is harmless in a title such as `Board 1)`.
    unopened_bracket: Option<Column>,
    double_quotes: Quotes,
    backticks: Quotes,
}

impl Pairs {
    pub(crate) const NONE: Self = Self {
        open_brackets: 0,
        outermost_bracket: Position::NONE,
        unopened_bracket: None,
        double_quotes: Quotes::NONE,
        backticks: Quotes::NONE,
    };

    /// Takes a bracket or a quote. `start` must have taken it already.
    pub(crate) fn push(&mut self, class: Class, start: LineStart, at: &Position) {
        match class {
            Class::DoubleQuote => self.double_quotes.push(start, at),
            Class::Backtick => self.backticks.push(start, at),
            Class::OpeningBracket | Class::ClosingBracket if start == LineStart::Comment => {}
            Class::OpeningBracket if self.open_brackets > 0 => self.open_brackets += 1,
            Class::OpeningBracket => (self.open_brackets, self.outermost_bracket) = (1, *at),
            Class::ClosingBracket if self.open_brackets > 0 => self.open_brackets -= 1,
            Class::ClosingBracket => _ = self.unopened_bracket.get_or_insert(Column::of(at)),
            _ => {}
        }
    }

    /// Refuses a closing bracket that found none open. The line must be known not to be a title.
    pub(crate) fn check_closing_brackets(&self, at: &mut Position) -> Result<(), ErrorKind> {
        self.unopened_bracket.map_or(Ok(()), |column| Err(column.fault(ErrorKind::UnopenedBracket).place(at)))
    }

    pub(crate) fn end_line(&mut self, start: LineStart) {
        self.unopened_bracket = None;
        self.double_quotes.end_line(start);
        self.backticks.end_line(start);
    }

    pub(crate) fn end_document(&self, at: &mut Position) -> Result<(), ErrorKind> {
        let (kind, opened_at) = if self.open_brackets > 0 {
            (ErrorKind::UnclosedBracket, &self.outermost_bracket)
        } else if self.double_quotes.is_open {
            (ErrorKind::UnclosedQuote { quote: '"' }, &self.double_quotes.opened_at)
        } else if self.backticks.is_open {
            (ErrorKind::UnclosedQuote { quote: '`' }, &self.backticks.opened_at)
        } else {
            return Ok(());
        };
        *at = *opened_at;
        Err(kind)
    }
}

/// The quotes of one kind. They pair up within their line first, so that the lines `"1","2"` under the title
/// `Card of 5"` do not take the blame for it. Only a quote that is left over opens or closes a longer string.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Quotes {
    /// Whether a quote from an earlier line is still open.
    is_open: bool,
    opened_at: Position,
    is_odd_in_line: bool,
    /// The text of a comment is counted apart from the rest of its line.
    is_odd_in_comment: bool,
}

impl Quotes {
    const NONE: Self =
        Self { is_open: false, opened_at: Position::NONE, is_odd_in_line: false, is_odd_in_comment: false };

    fn push(&mut self, start: LineStart, at: &Position) {
        if start == LineStart::Comment {
            self.is_odd_in_comment ^= true;
            return;
        }
        self.is_odd_in_line ^= true;
        if !self.is_open {
            self.opened_at = *at;
        }
    }

    fn end_line(&mut self, start: LineStart) {
        self.is_open = match (take(&mut self.is_odd_in_line), take(&mut self.is_odd_in_comment)) {
            // No quote is left over, or it has its partner in the comment, as in `"# Board 1"`.
            (false, _) | (true, true) => self.is_open,
            // A quote in front of a comment can close a string, as in `""" # note`, but it opens none.
            (true, false) if start.is_comment() => false,
            (true, false) => !self.is_open,
        };
    }
}
