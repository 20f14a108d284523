//! The hints for errors that the lenient parsers report.

use super::Context;
use raak_core::ErrorKind::{self, *};
use raak_core::link::Puzzle;
use raak_core::zeeslag::Axes;

const COMMENT: &str = "if this line is only a title or a note, put `# ` in front of it";
const ANY_TEXT: &str =
    "if each line holds exactly one value, and every digit in the file is data, add --any-text";
const GRID_SHAPE: &str = "a grid is ten rows of ten cells: 0 for water, and 1 for a ship";

/// What the line must look like, if it is meant as data.
pub(super) fn right_form(kind: ErrorKind, context: &Context<'_>) -> Option<&'static str> {
    let is_bingo = matches!(context.puzzle, Puzzle::Bingo(_));
    Some(match kind {
        UnclosedBracket | UnclosedQuote { .. } => {
            "check that the file is not cut off; brackets and quotes come in pairs, even in a title"
        }
        UnopenedBracket if context.follows_line_number() => "a line of data has no line number",
        BrokenList => "a line holds one row, or all rows of a board or grid",
        // Without its asterisks, the game's number in `**1** 7 4 9` would become a draw.
        NumbersInTitle { .. } if is_bingo && context.line_has_bold_number() => {
            "\
if the bold number only numbers this line, delete that number and all asterisks
if the bold number is a draw or belongs to the board, remove the asterisks"
        }
        NumbersInTitle { .. } if context.line_has_bold_text() => {
            "if this line is data, and its asterisks only mark bold text, remove the asterisks"
        }
        NumbersInTitle { .. } | NumbersInLabel if is_bingo => {
            "\
if this line is data, check it for a mistyped digit
a label starts with a letter, and ends in a colon and a space, as in `Draws: 7,4,…`
if the label has its own cell in a spreadsheet, leave out that space, as in `Draws:,7,4,…`"
        }
        NumbersInTitle { .. } | NumbersInLabel => {
            "\
if this line is data, check it for a mistyped digit
a label starts with a letter, and ends in a colon and a space, as in `Row 1: 0 1 1 …`"
        }

        NoDraws => {
            "every line that starts with text is skipped as a title; check that this is the right file"
        }
        NotANumber { .. } if context.follows_line_number() => {
            "a line of data holds only whole numbers, and has no line number"
        }
        UnevenDraws => {
            "draws look like 7,4,9, and a line has no line number; check also for a draw that is lost or split"
        }
        LostFirstDraw => {
            "\
check for a draw that is lost; draws look like 7,4,9, with no empty field in front
if no draw is lost, delete the separators in front of the first draw, but keep any spaces, quotes and brackets"
        }
        FewDraws | WrappedDraws => "all draws stand on one line, and five or fewer draws have no label",
        UnevenRow => "check for a mistyped digit; a row looks like 22 13 17 11 0 or 22,13,17,11,0",
        ShortBoard { .. } => "a row is missing or extra; no title or comment may stand inside a board",
        RowAsDraws => "a file starts with a line of draws, such as 7,4,9, and each board has five rows",
        RowInDraws => "if the first row stands at the end of the draws, put it on a line of its own",
        LoneTitle => "check that the file is not cut off",

        NotALetterOrDigit { found } if found.is_alphabetic() => {
            "a line with a value holds only the letters of ASCII, and those from U+00C0 to U+024F, such as é"
        }
        NotALetterOrDigit { found: '`' } => {
            "\
if the text after these backticks only describes the code block, such as its language, delete that text
if that text is data, the backticks belong on a line of their own"
        }
        // Deleting the name in `print(part1)` would leave a line with a value.
        NotALetterOrDigit { found: '(' | '[' | '{' } if !context.has_word_after_error() => {
            "\
if the word is a name in source code, such as part1, delete that word and keep the bracket
if the word is data, the bracket after it belongs on the next line"
        }
        NotALetterOrDigit { .. } | SecondWord => {
            "a line with a value is one word of letters and digits, such as k4m9, and has no line number"
        }
        LongLine => "check that this line has not lost its line breaks",

        NotACell { .. } if context.line_has_cell_joined_to_label() && context.line_is_like_row() => {
            "a space follows the colon after a row's number, as in `1: 0 1 1 …`"
        }
        NotACell { .. } | Fraction | LongGridRow | ShortGrid { rows: 0 } => GRID_SHAPE,
        MixedGridRow | ShortGridRow { .. } if context.line_starts_with_letter() => GRID_SHAPE,
        ShortGrid { .. } => {
            "a row is missing, or starts with a letter; no title or comment may stand inside the grid"
        }
        LabelOutOfOrder => {
            "rows stand in the order of their labels: from A to J, from 1 to 10, or from `Row 0:` to `Row 9:`"
        }
        HeaderMismatch | NumberedRows
            if matches!(context.puzzle, Puzzle::Zeeslag { axes: Axes::LetterIsRow, .. }) =>
        {
            "\
where B9 means row B, the columns are 1 to 10, and the rows are A to J or have no labels
if the columns are A to J or the rows are 1 to 10, B9 means column B: that needs no option"
        }
        HeaderMismatch => {
            "\
if the columns are 1 to 10, B9 means row B: that needs --letter-is-row, or the row labels A to J
if the columns are A to J or the rows are 1 to 10, B9 means column B: that is the default"
        }
        LettersInTitle | SecondHeader => {
            "columns stand in the order of their one header, from A to J or from 1 to 10"
        }
        NotACoordinate { .. } | HalfCoordinate => {
            "each line under the grid holds only a letter from A to J and a number from 1 to 10, such as B9"
        }
        _ => return None,
    })
}

/// What to do if the line is not meant as data, or if the rules do not suit the file.
///
/// A header is never offered as a comment, because that would hide a grid that is mirrored or transposed.
pub(super) fn ways_around(kind: ErrorKind, context: &Context<'_>) -> &'static [&'static str] {
    match kind {
        // A comment that hides the opening of a list would also hide that the list is cut off.
        UnclosedBracket | UnclosedQuote { .. } if context.line_may_be_title() => {
            &["if this line is only a title or a note, and opens no list or string, put `# ` in front of it"]
        }
        // A comment would leave the code block's closing backticks without a partner.
        NotALetterOrDigit { found: '`' } => &[],
        // `--any-text` would count the digits of line numbers and of colour codes.
        NotALetterOrDigit { .. } | SecondWord
            if context.line_starts_with_digit() || context.line_has_escape_character() =>
        {
            &[COMMENT]
        }
        NotALetterOrDigit { .. } | SecondWord | LongLine | LineWithoutValue => &[COMMENT, ANY_TEXT],
        // The one letter of `l8 8 23 26 20` is a mistyped digit.
        NumbersInTitle { .. } if context.line_is_like_row() && context.letters_in_line() == 1 => &[],
        NumbersInTitle { .. }
        | NumbersInLabel
        | FewDraws
        | WrappedDraws
        | TooMuchText
        | LoneTitle
        | CoordinateAboveGrid => &[COMMENT],
        LettersInTitle => &["if these letters do not name columns, put `# ` in front of this line"],
        // What follows a label is read as data, although the line may be a title such as `Size: 10, 10`.
        NotANumber { .. }
        | NumberTooLarge { .. }
        | ShortBoardRow { .. }
        | LongBoardRow
        | UnevenDraws
        | UnevenRow
        | UnopenedBracket
        | NotACell { .. }
        | Fraction
        | MixedGridRow
        | ShortGridRow { .. }
        | LongGridRow
        | NotACoordinate { .. }
        | HalfCoordinate
        | SplitNumber
            if context.line_starts_with_letter() =>
        {
            &[COMMENT]
        }
        // A title such as `1st board`, `1.` or `1)` is read as data, because it starts with no letter.
        NotANumber { .. } | NotACell { .. } | Fraction if !context.line_is_like_row() => &[COMMENT],
        UnopenedBracket if context.follows_line_number() && !context.line_is_like_row() => &[COMMENT],
        ShortGridRow { cells: 1 } => &[COMMENT],
        _ => &[],
    }
}
