//! The table of all kinds of error.
//!
//! An entry is a variant of `ErrorKind`, the name of its code in C, and its message. The message
//! `"%|a digit"` is written as "found 'x', expected a digit". The variant's field takes the place of the `%`.
//!
//! To add a kind, add its entry here. The crate `raak-c` then does not compile until it declares that code.

/// Calls the macro `$then` with the table. It is public only for the crate `raak-c`.
#[doc(hidden)]
#[macro_export]
macro_rules! with_error_table {
    ($then:ident) => {
        $then! {
            /// The input holds a NUL byte, so it is probably not text.
            NotText (RAAK_NOT_TEXT) => "a NUL byte|text",
            /// The input starts with a UTF-16 byte order mark. Convert it to UTF-8 first.
            Utf16 (RAAK_UTF16) => "UTF-16|UTF-8 text",
            /// A collecting sink has no room for the next item.
            Full {
                /// How many items its buffer holds.
                capacity: usize,
            } (RAAK_FULL) => "one item too many|at most the capacity of %",
            /// Your own sink may return this to stop the parser. The sink has to remember the reason itself.
            Aborted (RAAK_OTHER) => "a sink that stops here|it to go on",
            /// The parser was used after a successful `finish`, without a `reset`.
            Finished (RAAK_FINISHED) => "a finished parser|a reset",

            /// Bingo and zeeslag: only a `'` or a zero-width character stands between two digits, as in
            /// `1'000`.
            SplitNumber (RAAK_SPLIT_NUMBER) => "a mark between two digits|one number or two",
            /// Bingo and trebuchet: a bracket closes outside a title, although none is open.
            UnopenedBracket (RAAK_UNOPENED_BRACKET) => "a closing bracket|an opening one first",
            /// Bingo and trebuchet: the document ends while a bracket is open, so it may have been cut off.
            /// The error is placed on the outermost open bracket.
            UnclosedBracket (RAAK_UNCLOSED_BRACKET) => "an unclosed bracket|a closing one",
            /// Bingo and trebuchet: the document ends while a `"` or a backtick is open. The error is placed on
            /// that quote.
            UnclosedQuote {
                /// The kind of quote.
                quote: char,
            } (RAAK_UNCLOSED_QUOTE) => "an unclosed %|a closing one",
            /// Bingo and zeeslag: one line holds nested rows, such as `[[…], […]]`, but no whole board or
            /// grid.
            BrokenList (RAAK_BROKEN_LIST) => "nested rows|a whole board or grid of them",
            /// Bingo and zeeslag: a title holds three adjacent numbers, as `Draws 7,4,9` does. They may be
            /// data.
            NumbersInTitle {
                /// The title's first character. It may be a mistyped digit, as in `O 1 1 0`.
                first: char,
            } (RAAK_NUMBERS_IN_TITLE) => "% and then 3 adjacent numbers|data or a title",
            /// Bingo and zeeslag: a label holds numbers that may be data, as in `First: 7 Rest: 4,9`.
            NumbersInLabel (RAAK_NUMBERS_IN_LABEL) => "numbers in a label|them after it",

            /// Bingo: a character that is neither a digit nor a separator.
            NotANumber {
                /// The character. U+FFFD stands for bytes that are neither UTF-8 nor Latin-1.
                found: char,
            } (RAAK_NOT_A_NUMBER) => "%|a digit or a separator",
            /// Bingo: a number above the sink's limit.
            NumberTooLarge {
                /// The largest number that the sink takes.
                largest: u16,
            } (RAAK_NUMBER_TOO_LARGE) => "too large a number|at most %",
            /// Bingo: a row of fewer than five numbers.
            ShortBoardRow {
                /// How many numbers the row has.
                numbers: u8,
            } (RAAK_SHORT_BOARD_ROW) => "a row that ends after % of the 5 numbers expected",
            /// Bingo: a sixth number in a row.
            LongBoardRow (RAAK_LONG_BOARD_ROW) => "a 6th number|a row of 5",
            /// Bingo: a board has fewer than five rows. An extra row gives this error too, because it starts
            /// a new board.
            ShortBoard {
                /// How many rows the incomplete board has.
                rows: u8,
            } (RAAK_SHORT_BOARD) => "a board that ends after % of the 5 rows expected",
            /// Bingo: the document ends with a line of text that has no board under it.
            LoneTitle (RAAK_LONE_TITLE) => "text after the last board|a board under a title",
            /// Bingo: no line of drawn numbers.
            NoDraws (RAAK_NO_DRAWS) => "no draws|a line of numbers",
            /// Bingo: no board after the draws.
            NoBoards (RAAK_NO_BOARDS) => "no board|5 rows of 5 numbers after the draws",
            /// Bingo: the draws complete no row or column.
            NoWinner (RAAK_NO_WINNER) => "no winner|the draws to fill a row or column",
            /// Bingo: the document starts with five rows of five numbers, so the draws are probably missing.
            RowAsDraws (RAAK_ROW_AS_DRAWS) => "a board first|the draws above it",
            /// Bingo: only four rows stand right under the draws. The first row may be joined to the draws.
            RowInDraws (RAAK_ROW_IN_DRAWS) => "only 4 rows under the draws|5",
            /// Bingo: the separators between the draws are not all the same, as in `1,2,,4`.
            UnevenDraws (RAAK_UNEVEN_DRAWS) => "uneven separators|the same between all draws",
            /// Bingo: the separators between the numbers of a row are not all the same, as in
            /// `10 |6 15 9 19`.
            UnevenRow (RAAK_UNEVEN_ROW) => "uneven separators|the same throughout a row",
            /// Bingo: an empty field stands in front of the first draw, as in `,4,9`, and the first row's
            /// numbers start further left than that draw.
            LostFirstDraw (RAAK_LOST_FIRST_DRAW) => "an empty field|the first draw",
            /// Bingo: fewer than six draws follow a label, as in `Answers: 4512, 1924`.
            FewDraws (RAAK_FEW_DRAWS) => "too few draws after a label|at least 6",
            /// Bingo: a title above the draws ends in a digit and one `,`, `;` or `|`, as `Draws 7,` does.
            WrappedDraws (RAAK_WRAPPED_DRAWS) => "a title that ends like draws|them on one line",
            /// Bingo: the titles above a board hold so much text that they may be a board in another
            /// notation.
            TooMuchText (RAAK_TOO_MUCH_TEXT) => "too much text|a short title above a board",
            /// Bingo: a row has a label, although the first row of its board has none.
            LabelInBoard (RAAK_LABEL_IN_BOARD) => "a label inside a board|one on its first row too",

            /// Trebuchet: no line holds a digit.
            NoValues (RAAK_NO_VALUES) => "no calibration value|a line with a digit",
            /// Trebuchet: a character in a line that is not a letter or a digit, and may not stand around
            /// them.
            NotALetterOrDigit {
                /// The character.
                found: char,
            } (RAAK_NOT_A_LETTER_OR_DIGIT) => "%|a letter or a digit",
            /// Trebuchet: a line holds a second word, as `Day 1` does.
            SecondWord (RAAK_SECOND_WORD) => "a second word|one in a line",
            /// Trebuchet: a line without a digit.
            LineWithoutValue (RAAK_LINE_WITHOUT_VALUE) => "a line without a digit|one in each",
            /// Trebuchet: a line of over 255 characters.
            LongLine (RAAK_LONG_LINE) => "a 256th character|at most 255 in a line",

            /// Zeeslag: a character in the grid that is not `0`, `1` or a separator.
            NotACell {
                /// The character. U+FFFD stands for bytes that are neither UTF-8 nor Latin-1.
                found: char,
            } (RAAK_NOT_A_CELL) => "%|0 or 1",
            /// Zeeslag: a cell with a digit other than `0` after its decimal point.
            Fraction (RAAK_FRACTION) => "a fraction|0 or 1",
            /// Zeeslag: the labels of the rows do not count up, or only some rows have one.
            LabelOutOfOrder (RAAK_LABEL_OUT_OF_ORDER) => "row labels out of order|them to count up",
            /// Zeeslag: the header has letters where the columns are numbered, or the reverse.
            HeaderMismatch (RAAK_HEADER_MISMATCH) =>
                "a wrong header|A to J, or 1 to 10 if letters are rows",
            /// Zeeslag: a row with separators between only some of its cells.
            MixedGridRow (RAAK_MIXED_GRID_ROW) =>
                "separators between some cells|them between all or none",
            /// Zeeslag: a row of fewer than ten cells.
            ShortGridRow {
                /// How many cells the row has.
                cells: u8,
            } (RAAK_SHORT_GRID_ROW) => "a row that ends after % of the 10 cells expected",
            /// Zeeslag: an eleventh cell in a row.
            LongGridRow (RAAK_LONG_GRID_ROW) => "an 11th cell|a row of 10",
            /// Zeeslag: fewer than ten rows.
            ShortGrid {
                /// How many rows there are.
                rows: u8,
            } (RAAK_SHORT_GRID) => "a grid that ends after % of the 10 rows expected",
            /// Zeeslag: an eleventh row.
            LongGrid (RAAK_LONG_GRID) => "an 11th row|a coordinate",
            /// Zeeslag: a character that has no place in a coordinate, such as a letter past `J`.
            NotACoordinate {
                /// The character. U+FFFD stands for bytes that are neither UTF-8 nor Latin-1.
                found: char,
            } (RAAK_NOT_A_COORDINATE) => "%|one coordinate, A1 to J10",
            /// Zeeslag: a coordinate that lacks its letter or its number.
            HalfCoordinate (RAAK_HALF_COORDINATE) =>
                "half a coordinate|a letter and a number, as in B9",
            /// Zeeslag: a coordinate whose number is not 1 to 10.
            OffGrid (RAAK_OFF_GRID) => "a number off the grid|1 to 10",
            /// Zeeslag: no coordinate after the grid.
            NoCoordinates (RAAK_NO_COORDINATES) => "no coordinate|one such as B9 after the grid",
            /// Zeeslag: two headers above the grid.
            SecondHeader (RAAK_SECOND_HEADER) => "a second header|at most one",
            /// Zeeslag: a title holds three adjacent letters from A to J. It may be a reversed or mistyped
            /// header.
            LettersInTitle (RAAK_LETTERS_IN_TITLE) => "3 column letters in a title|exactly A to J",
            /// Zeeslag: a coordinate stands above the first row.
            CoordinateAboveGrid (RAAK_COORDINATE_ABOVE_GRID) =>
                "a coordinate|cells that are 0 or 1",
            /// Zeeslag: the rows have the bare numbers 1 to 10, although the letter is to be the row.
            NumberedRows (RAAK_NUMBERED_ROWS) => "rows 1 to 10|A to J if letters are rows",

            /// Strict: a byte above 127, as in a byte order mark.
            NotAscii (RAAK_NOT_ASCII) => "a non-ASCII character or a byte order mark|ASCII",
            /// Strict bingo: the draws are not numbers with one comma between them.
            NotADraw {
                /// The character. `'\n'` stands for the end of the line.
                found: char,
            } (RAAK_NOT_A_DRAW) => "%|draws with one comma between them",
            /// Strict bingo: a character in a board that is neither a digit nor a space.
            NotABoardNumber {
                /// The character.
                found: char,
            } (RAAK_NOT_A_BOARD_NUMBER) => "%|a digit or a space",
            /// Strict bingo: the empty line above a board is missing.
            NoEmptyLine (RAAK_NO_EMPTY_LINE) =>
                "text right under the draws or a board|an empty line",
            /// Strict zeeslag: a line after the grid starts with a digit. It may be an eleventh row.
            DigitAfterGrid (RAAK_DIGIT_AFTER_GRID) =>
                "an 11th row or a number first|a coordinate such as B9",
        }
    };
}
