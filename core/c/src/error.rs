//! The codes, positions and messages of errors.

use core::fmt::{self, Write};
use core::mem::MaybeUninit;
use raak_core::{Error, ErrorKind};

/// A buffer of this size holds any error message, with its terminating NUL.
pub const RAAK_MESSAGE_BYTES: usize = 128;

/// Every function returns one of these codes. A positive code is an error in the document, and a
/// negative code is an error in the call. A code keeps its number in every later release, and new
/// codes may be added. The numbers 4, 7, 20, 43, 44 and 48 are not used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(i32)]
pub enum raak_code {
    /// The call succeeded.
    RAAK_OK = 0,
    /// A pointer is NULL. This error is sticky if it comes from init, or from feed with a length
    /// above 0, because part of the document or its output would be lost.
    RAAK_NULL_POINTER = -1,
    /// The state is zeroed: call init first.
    RAAK_NOT_INITIALISED = -2,
    /// The message does not fit in the buffer, so the buffer holds only its start.
    RAAK_BUFFER_TOO_SMALL = -3,
    /// A lookup has no answer. Either the square is outside A1 to J10, or the grid is not complete
    /// yet, or the document has an error on a line that may be an eleventh row.
    RAAK_NO_SQUARE = -4,
    /// The document holds a NUL byte. Do not feed the terminator of a string.
    RAAK_NOT_TEXT = 1,
    /// The document starts with a UTF-16 byte order mark. Convert it to UTF-8 first.
    RAAK_UTF16 = 2,
    /// An array that you passed to an `init_collecting` function has no room for the next item.
    RAAK_FULL = 3,
    /// Feed or finish was called after finish. Call init to start the next document.
    RAAK_FINISHED = 5,
    /// Bingo and zeeslag: two digits have only a `'` or a zero-width character between them.
    RAAK_SPLIT_NUMBER = 6,
    /// Bingo and zeeslag: a nested list, such as `[[1, 2], [3, 4]]`, is not a whole board or grid.
    RAAK_BROKEN_LIST = 8,
    /// Bingo: a character that is neither a digit nor a separator.
    RAAK_NOT_A_NUMBER = 9,
    /// Bingo: a number is above 255.
    RAAK_NUMBER_TOO_LARGE = 10,
    /// Bingo: a row of fewer than five numbers.
    RAAK_SHORT_BOARD_ROW = 11,
    /// Bingo: a sixth number in a row.
    RAAK_LONG_BOARD_ROW = 12,
    /// Bingo: a board has a missing row or an extra row.
    RAAK_SHORT_BOARD = 13,
    /// Bingo: a title with no board under it.
    RAAK_LONE_TITLE = 14,
    /// Bingo: no line of drawn numbers.
    RAAK_NO_DRAWS = 15,
    /// Bingo: no board after the draws.
    RAAK_NO_BOARDS = 16,
    /// Bingo: the draws complete no row or column.
    RAAK_NO_WINNER = 17,
    /// Bingo: the draws seem to be missing. Their line has five numbers and four rows directly
    /// under it, so it looks like the first row of a board.
    RAAK_ROW_AS_DRAWS = 18,
    /// Bingo: the first board has only four rows, directly under the draws. Its first row may have
    /// been joined to the line of draws.
    RAAK_ROW_IN_DRAWS = 19,
    /// Trebuchet: no line holds a digit.
    RAAK_NO_VALUES = 21,
    /// Zeeslag: a character in the grid that is not `0`, `1` or a separator.
    RAAK_NOT_A_CELL = 22,
    /// Zeeslag: a cell with a digit other than `0` after its decimal point.
    RAAK_FRACTION = 23,
    /// Zeeslag: the labels of the rows do not count up, or only some rows have one.
    RAAK_LABEL_OUT_OF_ORDER = 24,
    /// Zeeslag: the header has letters where the columns are numbered, or the reverse.
    RAAK_HEADER_MISMATCH = 25,
    /// Zeeslag: a row with separators between only some of its cells.
    RAAK_MIXED_GRID_ROW = 26,
    /// Zeeslag: a row of fewer than ten cells.
    RAAK_SHORT_GRID_ROW = 27,
    /// Zeeslag: an eleventh cell in a row.
    RAAK_LONG_GRID_ROW = 28,
    /// Zeeslag: fewer than ten rows.
    RAAK_SHORT_GRID = 29,
    /// Zeeslag: an eleventh row.
    RAAK_LONG_GRID = 30,
    /// Zeeslag: a character that has no place in a coordinate, such as a letter past `J`.
    RAAK_NOT_A_COORDINATE = 31,
    /// Zeeslag: a coordinate that lacks its letter or its number.
    RAAK_HALF_COORDINATE = 32,
    /// Zeeslag: a coordinate whose number is not 1 to 10.
    RAAK_OFF_GRID = 33,
    /// Zeeslag: no coordinate after the grid.
    RAAK_NO_COORDINATES = 34,
    /// Strict: a byte above 127, as in a byte order mark.
    RAAK_NOT_ASCII = 35,
    /// Strict bingo: the draws are not numbers with one comma between them.
    RAAK_NOT_A_DRAW = 36,
    /// Strict bingo: a character in a board that is neither a digit nor a space.
    RAAK_NOT_A_BOARD_NUMBER = 37,
    /// Strict bingo: the empty line after the draws or after a board is missing.
    RAAK_NO_EMPTY_LINE = 38,
    /// Trebuchet: a character in a line that is not a letter or a digit, and may not stand around them.
    RAAK_NOT_A_LETTER_OR_DIGIT = 39,
    /// Trebuchet: a line without a digit.
    RAAK_LINE_WITHOUT_VALUE = 40,
    /// Trebuchet: a line of over 255 characters.
    RAAK_LONG_LINE = 41,
    /// Strict zeeslag: a line after the grid starts with a digit. It may be an eleventh row.
    RAAK_DIGIT_AFTER_GRID = 42,
    /// Bingo and zeeslag: a title holds three adjacent numbers, as `Draws 7,4,9` does.
    RAAK_NUMBERS_IN_TITLE = 45,
    /// Bingo and zeeslag: a label holds numbers that may be data, as in `First: 7 Rest: 4,9`.
    RAAK_NUMBERS_IN_LABEL = 46,
    /// Bingo: the separators between the draws are not all the same, as in `1,2,,4`.
    RAAK_UNEVEN_DRAWS = 47,
    /// Bingo: fewer than six draws follow a label.
    RAAK_FEW_DRAWS = 49,
    /// Bingo: a title above the draws ends in a digit and one `,`, `;` or `|`, as `Draws 7,` does.
    RAAK_WRAPPED_DRAWS = 50,
    /// Bingo: the titles above a board hold so much text that they may be another board.
    RAAK_TOO_MUCH_TEXT = 51,
    /// Bingo: a row has a label, although the first row of its board has none.
    RAAK_LABEL_IN_BOARD = 52,
    /// Trebuchet: a line holds a second word, as `Day 1` does.
    RAAK_SECOND_WORD = 53,
    /// Zeeslag: two headers above the grid.
    RAAK_SECOND_HEADER = 54,
    /// Zeeslag: a title holds three adjacent letters from A to J, so it may be a mistyped header.
    RAAK_LETTERS_IN_TITLE = 55,
    /// Zeeslag: a coordinate stands above the first row.
    RAAK_COORDINATE_ABOVE_GRID = 56,
    /// Bingo and trebuchet: a bracket closes outside a title, although none is open.
    RAAK_UNOPENED_BRACKET = 57,
    /// Bingo and trebuchet: the document ends while a bracket is open.
    RAAK_UNCLOSED_BRACKET = 58,
    /// Bingo and trebuchet: the document ends while a `"` or a backtick is open.
    RAAK_UNCLOSED_QUOTE = 59,
    /// Bingo: the separators between the numbers of a row are not all the same.
    RAAK_UNEVEN_ROW = 60,
    /// Bingo: an empty field stands in front of the first draw, and the first row's
    /// numbers start further left than that draw.
    RAAK_LOST_FIRST_DRAW = 61,
    /// Zeeslag: the rows have the bare numbers 1 to 10, although `letter_is_row` is true.
    RAAK_NUMBERED_ROWS = 62,
    /// An error that has no code of its own. The message function describes it.
    RAAK_OTHER = 255,
}

/// Takes the code of each kind from the core's table. A kind whose code is missing above does not compile.
macro_rules! map_kinds_to_codes {
    ($($(#[$doc:meta])* $name:ident $({ $($field:tt)* })? ($code:ident) => $message:literal,)*) => {
        impl From<Error> for raak_code {
            fn from(error: Error) -> Self {
                match error.kind {
                    $(ErrorKind::$name { .. } => Self::$code,)*
                    // Only the game has a kind outside the table, and C has no game.
                    _ => Self::RAAK_OTHER,
                }
            }
        }
    };
}

raak_core::with_error_table!(map_kinds_to_codes);

/// A document's first error. If there is none, `code` is `RAAK_OK`, and the line and the column say
/// how far the parser has read.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct raak_error {
    /// The line of the error. The first line is 1.
    pub line: u64,
    /// The column of the error, in characters and not in bytes. The first column is 1.
    pub column: u64,
    /// The kind of error.
    pub code: raak_code,
}

/// Why a document has no answer.
#[derive(Clone, Copy)]
pub(crate) enum Failure {
    NullPointer,
    Document(Error),
}

impl Failure {
    pub(crate) fn code(self) -> raak_code {
        match self {
            Self::NullPointer => raak_code::RAAK_NULL_POINTER,
            Self::Document(error) => error.into(),
        }
    }
}

pub(crate) fn write_message(
    failure: Option<Failure>,
    buffer: &mut [MaybeUninit<u8>],
) -> Result<(), raak_code> {
    let mut text = CText { rest: buffer };
    let result = match failure {
        None => text.write_str(""),
        Some(Failure::NullPointer) => {
            text.write_str("found a null pointer in init or feed, expected a valid one")
        }
        Some(Failure::Document(error)) => write!(text, "{}", error.kind),
    };
    result.map_err(|fmt::Error| raak_code::RAAK_BUFFER_TOO_SMALL)
}

/// Writes a C string, which always ends in a NUL. Messages are ASCII, so they can be cut anywhere.
struct CText<'a> {
    rest: &'a mut [MaybeUninit<u8>],
}

impl Write for CText<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.rest.first_mut().ok_or(fmt::Error)?.write(0);
        for byte in text.bytes() {
            self.rest.get_mut(1).ok_or(fmt::Error)?.write(0);
            self.rest.split_off_first_mut().ok_or(fmt::Error)?.write(byte);
        }
        Ok(())
    }
}
