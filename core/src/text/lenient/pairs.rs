//! Checks that the brackets and quotes of a document come in pairs. A list that is cut off is then an error.

use super::class::Class;
use super::line_start::LineStart;
use crate::ErrorKind;

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Pairs {
    /// All three kinds of bracket count together.
    open_brackets: u64,
    quotes: OpenQuotes,
    quotes_above_line: OpenQuotes,
}

/// For each kind of quote, whether its number so far is odd. An apostrophe is not a quote.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct OpenQuotes {
    double: bool,
    backtick: bool,
}

impl Pairs {
    pub(crate) const NONE: Self = {
        let quotes = OpenQuotes { double: false, backtick: false };
        Self { open_brackets: 0, quotes, quotes_above_line: quotes }
    };

    /// Takes a character. `start` must have taken it already.
    #[inline]
    pub(crate) fn push(&mut self, class: Class, start: LineStart) -> Result<(), ErrorKind> {
        match class {
            Class::OpeningBracket | Class::ClosingBracket | Class::DoubleQuote | Class::Backtick
                if start != LineStart::Comment =>
            {
                self.push_mark(class)
            }
            _ => Ok(()),
        }
    }

    fn push_mark(&mut self, class: Class) -> Result<(), ErrorKind> {
        match class {
            Class::OpeningBracket => self.open_brackets += 1,
            Class::ClosingBracket if self.open_brackets == 0 => return Err(ErrorKind::UnopenedBracket),
            Class::ClosingBracket => self.open_brackets -= 1,
            Class::DoubleQuote => self.quotes.double ^= true,
            _ => self.quotes.backtick ^= true,
        }
        Ok(())
    }

    /// A quote in front of a comment's `#` is forgotten, because its partner is inside the comment, as in
    /// `"# Board 1"`. A bracket there still counts, as in `{ // Board 1`.
    #[inline]
    pub(crate) fn end_line(&mut self, start: LineStart) {
        if start.is_comment() {
            self.quotes = self.quotes_above_line;
        }
        self.quotes_above_line = self.quotes;
    }

    pub(crate) fn end_document(&self) -> Result<(), ErrorKind> {
        match self.quotes {
            _ if self.open_brackets > 0 => Err(ErrorKind::UnclosedBracket),
            OpenQuotes { double: true, .. } => Err(ErrorKind::UnclosedQuote { quote: '"' }),
            OpenQuotes { backtick: true, .. } => Err(ErrorKind::UnclosedQuote { quote: '`' }),
            _ => Ok(()),
        }
    }
}
