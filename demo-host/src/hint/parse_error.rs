//! Chooses the hint for an error in a document.

use super::{Context, SKIPPED_TEXT, SPELLED_DIGITS};
use crate::input::Format;
use raak_core::ErrorKind::{self, *};

const STRICT_FORMAT: &str =
    "--strict accepts only the puzzle's exact format; see \"The strict format\" in raak's docs/input.md";
const NOT_PLAIN_TEXT: &str =
    "this is not a plain text file; save it as plain text (.txt) in the encoding UTF-8";
const LETTER_O: &str = "that is the letter O, not a zero";
const DRAWS_ON_ONE_LINE: &str =
    "all draws go on one line: the line above was read as the draws, and this line as a row";
const GRID_SHAPE: &str = "a grid is ten rows of ten cells: 0 for water, and 1 for a ship";

pub(crate) fn for_parse_error(kind: ErrorKind, format: Format, context: &Context<'_>) -> Option<String> {
    if let Some(hint) = for_wrong_input(kind, context).or_else(|| for_content(kind)) {
        return Some(hint.into());
    }
    let in_either_format = for_typing_mistake(kind, context);
    match format {
        Format::Lenient => in_either_format.or_else(|| for_lenient_format(kind, context)).map(String::from),
        Format::Strict => Some(match in_either_format.or_else(|| for_strict_format(kind, context)) {
            Some(hint) => format!("{hint}\n{STRICT_FORMAT}"),
            None => STRICT_FORMAT.into(),
        }),
    }
}

/// The input as a whole is not what the user meant to give, so advice about its format would mislead.
fn for_wrong_input(kind: ErrorKind, context: &Context<'_>) -> Option<&'static str> {
    Some(match kind {
        NoDraws | NoValues | ShortGrid { rows: 0 } if context.is_blank() => "the input is empty",
        NotText => NOT_PLAIN_TEXT,
        _ if context.is_other_file_type() => NOT_PLAIN_TEXT,
        _ if context.is_file_name() => {
            "the input holds only the name of a file; to read that file, give its name as an argument"
        }
        _ => return None,
    })
}

/// The format is right, but what the document says gives no answer.
fn for_content(kind: ErrorKind) -> Option<&'static str> {
    Some(match kind {
        NoWinner => "diagonals do not count; check also that no draws or boards are missing",
        NumberTooLarge { .. } => "if these are two numbers, the separator between them is missing",
        NoCoordinates => "add a line under the grid, or give the coordinate after the file's name",
        _ => return None,
    })
}

/// Mistakes that the lenient and the strict format both refuse.
fn for_typing_mistake(kind: ErrorKind, context: &Context<'_>) -> Option<&'static str> {
    Some(match kind {
        NotANumber { .. } | NotADraw { .. } | NotABoardNumber { .. } | NotACell { .. }
            if context.is_letter_o_for_zero() =>
        {
            LETTER_O
        }
        NotACoordinate { found: 'O' | 'o' } if context.before().ends_with('1') => LETTER_O,
        LongBoardRow if context.may_continue_draws() => DRAWS_ON_ONE_LINE,
        LongBoardRow if context.has_several_rows_in_line() => {
            "if these are several rows or boards side by side, put each row of five on a line of its own"
        }
        NoValues if context.text_has_value_with_words() => SPELLED_DIGITS,
        _ => return None,
    })
}

fn for_strict_format(kind: ErrorKind, context: &Context<'_>) -> Option<&'static str> {
    Some(match kind {
        NotAscii if context.has_byte_order_mark() => {
            "\
the file starts with a byte order mark, which editors do not show
save it in the encoding \"UTF-8\", not \"UTF-8 with BOM\" or \"UTF-16\"; in PowerShell, use -Encoding ascii"
        }
        NotAscii => "replace or remove this character; it may be invisible, or look like a space",
        NotADraw { found: '\n' } => "all draws go on one line, with no comma after the last",
        NoEmptyLine if context.may_continue_draws() => {
            "if these are more draws, join them to the line above: all draws go on one line"
        }
        ShortBoard { rows: 1 } | ShortGrid { rows: 1 } => {
            "if every row has an empty line under it, the line ends were doubled; remove the extra lines"
        }
        LineWithoutValue if context.line_has_value_with_words() => SPELLED_DIGITS,
        _ => return None,
    })
}

fn for_lenient_format(kind: ErrorKind, context: &Context<'_>) -> Option<&'static str> {
    match kind {
        SplitNumber => Some("remove the ' or invisible character between the digits, or make it a space"),
        ListNumber => Some("remove the numbering, such as 1), from the start of each line"),
        BrokenList => Some("put each row on a line of its own, or all rows of a board or grid on one line"),
        _ => for_lenient_bingo(kind, context).or_else(|| for_lenient_zeeslag(kind, context)),
    }
}

fn for_lenient_bingo(kind: ErrorKind, context: &Context<'_>) -> Option<&'static str> {
    let follows_digit = context.before().ends_with(|c: char| c.is_ascii_digit());
    let precedes_digit = context.after().chars().nth(1).is_some_and(|c| c.is_ascii_digit());
    Some(match kind {
        NotANumber { found: '-' } if !follows_digit && precedes_digit => "bingo numbers cannot be negative",
        NotANumber { found: '.' } if follows_digit && precedes_digit => {
            "bingo numbers are whole, with no point; put a comma or a space between two numbers"
        }
        // A line that starts with a letter is a title. It gets an error only if data is missing.
        NotANumber { found } if found.is_alphabetic() && context.is_at_leading_word() => {
            "\
this line starts with text, so it was skipped as a title, and its numbers are missing
remove the text, or end it with a colon and a space"
        }
        NoDraws => {
            "every line that starts with text is skipped as a title; check that this is the right file"
        }
        ShortBoardRow { .. } | ShortBoard { rows: 1 } if context.may_continue_draws() => DRAWS_ON_ONE_LINE,
        ShortBoardRow { numbers: 1 } => "if this line is not a row of a board, remove it",
        ShortBoard { .. } => {
            "a row is missing or extra; a line that starts with text is skipped, and does not count as a row"
        }
        SkippedText => SKIPPED_TEXT,
        RowAsDraws => {
            "\
add a first line with the draws, such as 7,4,9
if these five numbers are the draws, the board under them lacks a row"
        }
        RowInDraws => "if the first row has been joined to the draws, put it on a line of its own",
        LoneTitle => "if no board is missing here, remove this line",
        _ => return None,
    })
}

fn for_lenient_zeeslag(kind: ErrorKind, context: &Context<'_>) -> Option<&'static str> {
    Some(match kind {
        NotACell { .. } | LongGridRow | MixedGridRow if context.has_rows_numbered_from_zero() => {
            "the numbers before the rows must count from 1, not from 0"
        }
        NotACell { .. } | Fraction | LongGridRow | ShortGrid { rows: 0 } => GRID_SHAPE,
        LabelOutOfOrder => "give row labels to all rows or to none; from the top, they are 1 to 10 or A to J",
        HeaderMismatch => {
            "\
the header is a line above the grid; the row that is shown here may be fine
name the columns A to J; name them 1 to 10 only with row labels A to J, or with --letter-is-row
if that line is not a header, start it with #; before a real header, a # only turns this check off"
        }
        NameOutOfOrder => {
            "the top row is row 1, whatever its name; put the rows in order, or remove their names"
        }
        LetterInName => "write a row's letter as a word of its own, as in Row A:, or remove the rows' names",
        NotACoordinate { .. } => {
            "each line under the grid holds only a letter from A to J and a number from 1 to 10, such as B9"
        }
        _ => return None,
    })
}
