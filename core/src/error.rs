//! The error type that all parsers share, and its messages.

use crate::format::Decimal;
use core::fmt::{self, Write};

/// A place in a document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Position {
    /// The line, counted from 1. LF, CRLF and CR each end one line.
    pub line: u64,
    /// The character in that line, counted from 1. An invalid UTF-8 sequence counts as one character.
    pub column: u64,
}

impl Position {
    pub(crate) const fn start_of(line: u64) -> Self {
        Self { line, column: 1 }
    }
}

/// Why a document has no answer, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Error {
    /// Where the error is. An error about the whole document, such as "no winner", is placed at its end.
    pub position: Position,
    /// What is wrong.
    pub kind: ErrorKind,
}

impl Error {
    /// Makes an error, for your own implementation of [`Parse`](crate::Parse) or for a test.
    pub const fn new(position: Position, kind: ErrorKind) -> Self {
        Self { position, kind }
    }
}

/// The cause of an [`Error`]. `Display` says what was found and what was expected.
///
/// The strict and the lenient parser may report different kinds for the same text. A kind that is marked
/// "strict" comes only from a strict parser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
// With a 32-bit tag, every copy of this type is word-aligned. A strict parser then needs no `memcpy`,
// which saves 750 bytes of flash.
#[repr(u32)]
pub enum ErrorKind {
    /// The input holds a NUL byte, so it is probably not text.
    NotText,
    /// The input starts with a UTF-16 byte order mark. Convert it to UTF-8 first.
    Utf16,
    /// A collecting sink has no room for the next item.
    Full {
        /// How many items its buffer holds.
        capacity: usize,
    },
    /// Your own sink may return this to stop the parser. The sink has to remember the reason itself.
    Aborted,
    /// The parser was used after a successful `finish`, without a `reset`.
    Finished,

    /// Bingo and zeeslag: only a `'` or a zero-width character stands between two digits, as in `1'000`.
    SplitNumber,
    /// Bingo and trebuchet: a bracket closes, although none is open.
    UnopenedBracket,
    /// Bingo and trebuchet: the document ends while a bracket is open, so it may have been cut off.
    UnclosedBracket,
    /// Bingo and trebuchet: the document holds an odd number of `"` or of backticks.
    UnclosedQuote {
        /// The kind of quote.
        quote: char,
    },
    /// Bingo and zeeslag: one line holds nested rows, such as `[[…], […]]`, but no whole board or grid.
    BrokenList,
    /// Bingo and zeeslag: a title holds three consecutive numbers, as `Draws 7,4,9` does. They may be data.
    NumbersInTitle {
        /// The title's first character. It may be a mistyped digit, as in `O 1 1 0`.
        first: char,
    },
    /// Bingo and zeeslag: a label holds numbers that may be data, as in `First: 7 Rest: 4,9`.
    NumbersInLabel,

    /// Bingo: a character that is neither a digit nor a separator.
    NotANumber {
        /// The character. U+FFFD stands for bytes that are neither UTF-8 nor Latin-1.
        found: char,
    },
    /// Bingo: a number above the sink's limit.
    NumberTooLarge {
        /// The largest number that the sink takes.
        largest: u16,
    },
    /// Bingo: a row of fewer than five numbers.
    ShortBoardRow {
        /// How many numbers the row has.
        numbers: u8,
    },
    /// Bingo: a sixth number in a row.
    LongBoardRow,
    /// Bingo: a board has fewer than five rows. An extra row gives this error too, because it starts a
    /// new board.
    ShortBoard {
        /// How many rows the incomplete board has.
        rows: u8,
    },
    /// Bingo: the document ends with a line of text that has no board under it.
    LoneTitle,
    /// Bingo: no line of drawn numbers.
    NoDraws,
    /// Bingo: no board after the draws.
    NoBoards,
    /// Bingo: the draws complete no row or column.
    NoWinner,
    /// Bingo: the document starts with five rows of five numbers, so the draws are probably missing.
    RowAsDraws,
    /// Bingo: only four rows stand right under the draws. The first row may be joined to the draws.
    RowInDraws,
    /// Bingo: the separators between the draws are not all the same, as in `1,2,,4`.
    UnevenDraws,
    /// Bingo: the separators between the numbers of a row are not all the same, as in `10 |6 15 9 19`.
    UnevenRow,
    /// Bingo: a comma or semicolon stands in front of the first draw, but not in front of the first row.
    LostFirstDraw,
    /// Bingo: fewer than six draws follow a label, as in `Answers: 4512, 1924`.
    FewDraws,
    /// Bingo: a title above the draws ends in a digit and one `,` or `;`, as `Draws 7,` does.
    WrappedDraws,
    /// Bingo: the titles above a board hold so much text that they may be a board in another notation.
    TooMuchText,
    /// Bingo: a row has a label, although the first row of its board has none.
    LabelInBoard,

    /// Trebuchet: no line holds a digit.
    NoValues,
    /// Trebuchet: a character in a line that is not a letter or a digit, and may not stand around them.
    NotALetterOrDigit {
        /// The character.
        found: char,
    },
    /// Trebuchet: a line holds a second word, as `Day 1` does.
    SecondWord,
    /// Trebuchet: a line without a digit.
    LineWithoutValue,
    /// Trebuchet: a line of over 255 characters.
    LongLine,

    /// Zeeslag: a character in the grid that is not `0`, `1` or a separator.
    NotACell {
        /// The character. U+FFFD stands for bytes that are neither UTF-8 nor Latin-1.
        found: char,
    },
    /// Zeeslag: a cell with a digit other than `0` after its decimal point.
    Fraction,
    /// Zeeslag: the labels of the rows do not count up, or only some rows have one.
    LabelOutOfOrder,
    /// Zeeslag: the header has letters where the columns are numbered, or the reverse.
    HeaderMismatch,
    /// Zeeslag: a row with separators between only some of its cells.
    MixedGridRow,
    /// Zeeslag: a row of fewer than ten cells.
    ShortGridRow {
        /// How many cells the row has.
        cells: u8,
    },
    /// Zeeslag: an eleventh cell in a row.
    LongGridRow,
    /// Zeeslag: fewer than ten rows.
    ShortGrid {
        /// How many rows there are.
        rows: u8,
    },
    /// Zeeslag: an eleventh row.
    LongGrid,
    /// Zeeslag: a character that has no place in a coordinate, such as a letter past `J`.
    NotACoordinate {
        /// The character. U+FFFD stands for bytes that are neither UTF-8 nor Latin-1.
        found: char,
    },
    /// Zeeslag: a coordinate that lacks its letter or its number.
    HalfCoordinate,
    /// Zeeslag: a coordinate whose number is not 1 to 10.
    OffGrid,
    /// Zeeslag: no coordinate after the grid.
    NoCoordinates,
    /// Zeeslag: the ships on the grid do not form a legal fleet. This kind needs the feature `game`.
    #[cfg(feature = "game")]
    Fleet(crate::game::FleetError),
    /// Zeeslag: two headers above the grid.
    SecondHeader,
    /// Zeeslag: a title holds three consecutive letters from A to J. It may be a reversed or mistyped header.
    LettersInTitle,
    /// Zeeslag: a coordinate stands above the first row.
    CoordinateAboveGrid,
    /// Zeeslag: the rows have the bare numbers 1 to 10, although the letter is to be the row.
    NumberedRows,

    /// Strict: a byte above 127, as in a byte order mark.
    NotAscii,
    /// Strict bingo: the draws are not numbers with one comma between them.
    NotADraw {
        /// The character. `'\n'` stands for the end of the line.
        found: char,
    },
    /// Strict bingo: a character in a board that is neither a digit nor a space.
    NotABoardNumber {
        /// The character.
        found: char,
    },
    /// Strict bingo: the empty line above a board is missing.
    NoEmptyLine,
    /// Strict zeeslag: a line after the grid starts with a digit. It may be an eleventh row.
    DigitAfterGrid,
}

impl ErrorKind {
    pub(crate) const fn at(self, position: Position) -> Error {
        Error { position, kind: self }
    }
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Detail::{Character, Number};
        let mut detail = Detail::Nothing;
        let mut with = |its_detail, template| {
            detail = its_detail;
            template
        };
        let template = match *self {
            Self::NotText => "a NUL byte, expected text",
            Self::Utf16 => "UTF-16, expected UTF-8 text",
            Self::Full { capacity } => {
                with(Number(capacity), "one item too many, expected at most the capacity of %")
            }
            Self::Aborted => "a sink that stops here, expected it to go on",
            Self::Finished => "a finished parser, expected a reset",
            Self::SplitNumber => "a mark between two digits, expected one number or two",
            Self::UnopenedBracket => "a closing bracket, expected an opening one first",
            Self::UnclosedBracket => "the end of the input, expected a closing bracket",
            Self::UnclosedQuote { quote } => {
                with(Character(quote), "the end of the input, expected a closing %")
            }
            Self::BrokenList => "nested rows, expected a whole board or grid of them",
            Self::NumbersInTitle { first } => {
                with(Character(first), "% and then 3 consecutive numbers, expected data or a title")
            }
            Self::NumbersInLabel => "numbers in a label, expected them after it",
            Self::NotANumber { found } => with(Character(found), "%, expected a digit or a separator"),
            Self::NumberTooLarge { largest } => {
                with(Number(largest.into()), "too large a number, expected at most %")
            }
            Self::ShortBoardRow { numbers } => {
                with(Number(numbers.into()), "a row that ends after % of the 5 numbers expected")
            }
            Self::LongBoardRow => "a 6th number, expected a row of 5",
            Self::ShortBoard { rows } => {
                with(Number(rows.into()), "a board that ends after % of the 5 rows expected")
            }
            Self::LoneTitle => "text after the last board, expected a board under a title",
            Self::NoDraws => "no draws, expected a line of numbers",
            Self::NoBoards => "no board, expected 5 rows of 5 numbers after the draws",
            Self::NoWinner => "no winner, expected the draws to fill a row or column",
            Self::RowAsDraws => "a board first, expected the draws above it",
            Self::RowInDraws => "only 4 rows under the draws, expected 5",
            Self::UnevenDraws => "uneven separators, expected the same between all draws",
            Self::UnevenRow => "uneven separators, expected the same throughout a row",
            Self::LostFirstDraw => "an empty field, expected the first draw",
            Self::FewDraws => "too few draws after a label, expected at least 6",
            Self::WrappedDraws => "a title that ends like draws, expected them on one line",
            Self::TooMuchText => "too much text, expected a short title above a board",
            Self::LabelInBoard => "a label inside a board, expected one on its first row too",
            Self::NoValues => "no calibration value, expected a line with a digit",
            Self::NotALetterOrDigit { found } => with(Character(found), "%, expected a letter or a digit"),
            Self::SecondWord => "a second word, expected one in a line",
            Self::LineWithoutValue => "a line without a digit, expected one in each",
            Self::LongLine => "a 256th character, expected at most 255 in a line",
            Self::NotACell { found } => with(Character(found), "%, expected 0 or 1"),
            Self::Fraction => "a fraction, expected 0 or 1",
            Self::LabelOutOfOrder => "row labels out of order, expected them to count up",
            Self::HeaderMismatch => "a wrong header, expected A to J, or 1 to 10 if letters are rows",
            Self::MixedGridRow => "separators between some cells, expected them between all or none",
            Self::ShortGridRow { cells } => {
                with(Number(cells.into()), "a row that ends after % of the 10 cells expected")
            }
            Self::LongGridRow => "an 11th cell, expected a row of 10",
            Self::ShortGrid { rows: 0 } => "no grid, expected cells that are 0 or 1",
            Self::ShortGrid { rows } => {
                with(Number(rows.into()), "a grid that ends after % of the 10 rows expected")
            }
            Self::LongGrid => "an 11th row, expected a coordinate",
            Self::NotACoordinate { found } => with(Character(found), "%, expected one coordinate, A1 to J10"),
            Self::HalfCoordinate => "half a coordinate, expected a letter and a number, as in B9",
            Self::OffGrid => "a number off the grid, expected 1 to 10",
            Self::NoCoordinates => "no coordinate, expected one such as B9 after the grid",
            #[cfg(feature = "game")]
            Self::Fleet(error) => return error.fmt(f),
            Self::SecondHeader => "a second header, expected at most one",
            Self::LettersInTitle => "3 column letters in a title, expected exactly A to J",
            Self::CoordinateAboveGrid => "a coordinate, expected cells that are 0 or 1",
            Self::NumberedRows => "rows 1 to 10, expected A to J if letters are rows",
            Self::NotAscii => "a non-ASCII character or a byte order mark, expected ASCII",
            Self::NotADraw { found } => {
                with(Character(found), "%, expected draws with one comma between them")
            }
            Self::NotABoardNumber { found } => with(Character(found), "%, expected a digit or a space"),
            Self::NoEmptyLine => "text right under the draws or a board, expected an empty line",
            Self::DigitAfterGrid => "an 11th row or a number first, expected a coordinate such as B9",
        };
        write_found(f, template, &[&detail])
    }
}

/// Writes "found " and then `template`, with each `%` replaced by the next of `details`. The template
/// must be ASCII. One shared loop takes far less flash than a `write!` for each message.
pub(crate) fn write_found(
    f: &mut fmt::Formatter<'_>,
    template: &str,
    details: &[&dyn fmt::Display],
) -> fmt::Result {
    let mut details = details.iter();
    f.write_str("found ")?;
    template.bytes().try_for_each(|byte| match byte {
        b'%' => details.next().map_or(Ok(()), |detail| detail.fmt(f)),
        _ => f.write_char(byte.into()),
    })
}

/// What takes the place of the `%` in a message.
enum Detail {
    Nothing,
    Number(usize),
    /// A character from the document. It is described in ASCII, such as `a tab` or `U+00A0`.
    Character(char),
}

impl fmt::Display for Detail {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Nothing => Ok(()),
            Self::Number(number) => Decimal(number as u64).fmt(f),
            Self::Character(char::REPLACEMENT_CHARACTER) => f.write_str("a byte that is not UTF-8"),
            Self::Character(' ') => f.write_str("a space"),
            Self::Character('\t') => f.write_str("a tab"),
            Self::Character('\n') => f.write_str("the end of the line"),
            Self::Character(visible @ '!'..='~') => {
                ['\'', visible, '\''].iter().try_for_each(|&character| f.write_char(character))
            }
            // Any other character may be invisible or may control a terminal, so only its code is shown.
            Self::Character(other) => {
                f.write_str("U+")?;
                for place in (0..6).rev() {
                    let from_here = u32::from(other) >> (4 * place);
                    if place < 4 || from_here > 0 {
                        f.write_char(b"0123456789ABCDEF"[(from_here % 16) as usize].into())?;
                    }
                }
                Ok(())
            }
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", Decimal(self.line), Decimal(self.column))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.position, self.kind)
    }
}

impl core::error::Error for ErrorKind {}
impl core::error::Error for Error {}

/// Adds `item` to the buffer of a collecting sink, or returns [`ErrorKind::Full`].
pub(crate) fn push<T, const N: usize>(buffer: &mut heapless::Vec<T, N>, item: T) -> Result<(), ErrorKind> {
    buffer.push(item).map_err(|_| ErrorKind::Full { capacity: N })
}
