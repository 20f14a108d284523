//! The hints for errors that the lenient parsers report.

use super::Context;
use raak_core::ErrorKind::{self, *};

pub(super) const DRAWS_ON_ONE_LINE: &str =
    "all draws go on one line: the line above was read as the draws, and this line as a row";
const GRID_SHAPE: &str = "a grid is ten rows of ten cells: 0 for water, and 1 for a ship";
const ONLY_WITH_WORDS: &str = "digits that are spelled out, as in 'one', count only with --words";
const MAKE_IT_A_COMMENT: &str = "if this line is not data, put `# ` in front of it";
const ANY_TEXT: &str = "to count the digits of every line, whatever else it holds, add --any-text";

/// How to repair the line, if it is meant as data.
pub(super) fn repair(kind: ErrorKind, context: &Context<'_>) -> Option<&'static str> {
    Some(match kind {
        SplitNumber => "remove the ' or invisible character between the digits, or make it a space",
        ListNumber => "remove the numbering, such as 1), from the start of each line",
        BrokenList => "put each row on a line of its own, or all rows of a board or grid on one line",
        NumbersInTitle { .. } => {
            "remove the text in front of the numbers, or end it with a colon and a space"
        }
        NumbersInLabel => {
            "put all of the line's data after one label, and keep other numbers out of that label"
        }
        _ => return bingo(kind, context).or_else(|| trebuchet(kind)).or_else(|| zeeslag(kind, context)),
    })
}

/// What to do if the line is not meant as data, or if the rules do not suit the file.
pub(super) fn ways_around(kind: ErrorKind, context: &Context<'_>) -> &'static [&'static str] {
    match kind {
        NotALetterOrDigit { .. } | SecondWord | LongLine if context.line_has_spelled_digit() => {
            &[ONLY_WITH_WORDS, MAKE_IT_A_COMMENT, ANY_TEXT]
        }
        NotALetterOrDigit { .. } | SecondWord | LongLine | LineWithoutValue => &[MAKE_IT_A_COMMENT, ANY_TEXT],
        NumbersInTitle { .. } | NumbersInLabel | FewDraws | WrappedDraws | TooMuchText | LoneTitle => {
            &[MAKE_IT_A_COMMENT]
        }
        HeaderMismatch | SecondHeader | LettersInTitle | CoordinateAboveGrid => &[MAKE_IT_A_COMMENT],
        // What follows a label is read as data, although the line may be a title such as `Size: 10, 10`.
        NotANumber { .. }
        | NumberTooLarge { .. }
        | ShortBoardRow { .. }
        | LongBoardRow
        | UnevenDraws
        | BracketInDraws
        | NotACell { .. }
        | Fraction
        | MixedGridRow
        | ShortGridRow { .. }
        | LongGridRow
        | NotACoordinate { .. }
        | HalfCoordinate
        | SplitNumber
            if context.line_starts_with_text() =>
        {
            &[MAKE_IT_A_COMMENT]
        }
        _ => &[],
    }
}

fn bingo(kind: ErrorKind, context: &Context<'_>) -> Option<&'static str> {
    let follows_digit = context.before().ends_with(|c: char| c.is_ascii_digit());
    let precedes_digit = context.after().chars().nth(1).is_some_and(|c| c.is_ascii_digit());
    Some(match kind {
        NotANumber { found: '-' } if !follows_digit && precedes_digit => "bingo numbers cannot be negative",
        NotANumber { found: '.' } if follows_digit && precedes_digit => {
            "bingo numbers are whole, with no point; put a comma or a space between two numbers"
        }
        NotANumber { .. } if context.line_starts_with_text() => "remove this character, or make it a space",
        NoDraws => {
            "every line that starts with text is skipped as a title; check that this is the right file"
        }
        UnevenDraws => "check for a lost draw, a space inside a draw, or a row that is joined to the draws",
        BracketInDraws => {
            "remove the brackets and any line number; if this is a board, add a line of draws above it"
        }
        FewDraws => "put all draws on this line; if there are fewer than six, remove the label",
        WrappedDraws => "if the draws start here, put them all on one line, after a label such as Draws:",
        TooMuchText => "if these lines are a board, write it as five rows of five numbers",
        LabelInBoard => {
            "give the board's first row a label too, or remove this one; check that no row is missing"
        }
        ShortBoardRow { .. } | LongBoardRow if context.line_starts_with_text() => {
            "below the draws, a label must have one row of five numbers after it"
        }
        ShortBoardRow { .. } | ShortBoard { rows: 1 } if context.may_continue_draws() => DRAWS_ON_ONE_LINE,
        ShortBoardRow { numbers: 1 } => "if this line is not a row of a board, remove it",
        ShortBoard { .. } => "a row is missing or extra; no title or comment may stand inside a board",
        RowAsDraws => {
            "\
add a first line with the draws, such as 7,4,9
if these five numbers are the draws, the board under them lacks a row"
        }
        RowInDraws => "if the first row has been joined to the draws, put it on a line of its own",
        LoneTitle => "add the board that belongs under this title",
        _ => return None,
    })
}

fn trebuchet(kind: ErrorKind) -> Option<&'static str> {
    Some(match kind {
        NotALetterOrDigit { .. } => "remove this character: a line is one word of letters and digits",
        SecondWord => "put each word on a line of its own, and remove any line numbers",
        LineWithoutValue => "add the digit that this line has lost",
        LongLine => "if several lines have been joined, put their line breaks back",
        _ => return None,
    })
}

fn zeeslag(kind: ErrorKind, context: &Context<'_>) -> Option<&'static str> {
    Some(match kind {
        NotACell { .. } | LongGridRow | MixedGridRow if context.has_rows_numbered_from_zero() => {
            "the numbers before the rows must count from 1, not from 0"
        }
        NotACell { .. } | Fraction | LongGridRow | ShortGrid { rows: 0 } => GRID_SHAPE,
        MixedGridRow | ShortGridRow { .. } if context.line_starts_with_text() => GRID_SHAPE,
        ShortGrid { .. } => {
            "a row is missing, or starts with a letter; no title or comment may stand inside the grid"
        }
        LabelOutOfOrder => {
            "\
label only the first row, or label all rows so that they count up from the top
labels count up if they end in A to J, or if their last digits run from 1 to 10 or from 0 to 9"
        }
        HeaderMismatch => {
            "name the columns A to J; name them 1 to 10 only with row labels A to J, or with --letter-is-row"
        }
        SecondHeader => "keep only the header that names the columns in their order",
        LettersInTitle => "if this is a header, put the columns in order, and name them exactly A to J",
        CoordinateAboveGrid => {
            "put the coordinates under the grid, and write each cell as 0 for water or 1 for a ship"
        }
        NotACoordinate { .. } | HalfCoordinate => {
            "each line under the grid holds only a letter from A to J and a number from 1 to 10, such as B9"
        }
        _ => return None,
    })
}
