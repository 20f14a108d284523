//! Chooses the hint for an error in a document.

use super::{Context, lenient};
use crate::format::Format;
use raak_core::ErrorKind::{self, *};

const STRICT_FORMAT: &str =
    "--strict accepts only the puzzle's exact format; see \"The strict format\" in raak's docs/input.md";
const NOT_PLAIN_TEXT: &str =
    "this is not a plain text file; save it as plain text (.txt) in the encoding UTF-8";
const LETTER_O: &str = "that is the letter O, not a zero";
const DRAWS_ABOVE: &str =
    "the first line of numbers is read as all of the draws, and each later line as a row of five";
const SPELLED_DIGITS: &str = "if digits that are spelled out, as in 'one', should count, add --words";

/// Each line of the hint is one piece of advice. The right form of the text comes first, and a way
/// around the rules last.
pub(crate) fn for_parse_error(kind: ErrorKind, format: Format, context: &Context<'_>) -> Option<String> {
    if let Some(hint) = for_wrong_input(kind, context) {
        return Some(hint.into());
    }
    let about_content = for_content(kind);
    let repair = about_content.or_else(|| for_typing_mistake(kind, context));
    let mut lines = Vec::new();
    match format {
        Format::Lenient => {
            lines.extend(repair.or_else(|| lenient::right_form(kind, context)));
            lines.extend(lenient::ways_around(kind, context));
        }
        Format::Strict => {
            lines.extend(repair.or_else(|| for_strict_format(kind, context)));
            lines.extend(about_content.is_none().then_some(STRICT_FORMAT));
        }
    }
    (!lines.is_empty()).then(|| lines.join("\n"))
}

/// The input as a whole is not what the user meant to give, so advice about its format would mislead.
fn for_wrong_input(kind: ErrorKind, context: &Context<'_>) -> Option<&'static str> {
    Some(match kind {
        NoDraws | NoValues | ShortGrid { rows: 0 } if context.is_blank() => "the input is empty",
        NotText => NOT_PLAIN_TEXT,
        _ if context.is_other_file_type() => NOT_PLAIN_TEXT,
        _ if context.line_is_numbered_by_cat() => {
            "a line has no line number, and this looks like the output of `cat -n`; give the file itself"
        }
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
        NoCoordinates => "a coordinate stands on a line under the grid, or after the file's name",
        _ => return None,
    })
}

/// Mistakes that the lenient and the strict format both refuse.
fn for_typing_mistake(kind: ErrorKind, context: &Context<'_>) -> Option<&'static str> {
    Some(match kind {
        NotANumber { .. }
        | NotADraw { .. }
        | NotABoardNumber { .. }
        | NotACell { .. }
        | NumbersInTitle { .. }
            if context.is_letter_o_for_zero() =>
        {
            LETTER_O
        }
        NotACoordinate { found: 'O' | 'o' } if context.before().ends_with('1') => LETTER_O,
        LongBoardRow if context.before().ends_with("  ") => {
            "if boards stand side by side here, write each whole board under the one to its left"
        }
        LongBoardRow | ShortBoardRow { .. } if context.is_under_draws() => DRAWS_ABOVE,
        NoValues if context.text_has_value_with_words() => SPELLED_DIGITS,
        LineWithoutValue if context.line_has_spelled_digit() => SPELLED_DIGITS,
        NotALetterOrDigit { .. } | SecondWord if context.line_has_escape_character() => {
            "this line holds a terminal's colour codes, which have digits of their own; save it without colours"
        }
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
        NotAscii => "this character may be invisible, or look like a space",
        NotADraw { found: '\n' } => "the draws are a single line such as 7,4,9, with no comma after the last",
        NoEmptyLine if context.is_under_draws() => DRAWS_ABOVE,
        ShortBoard { rows: 1 } | ShortGrid { rows: 1 } => {
            "if every row has an empty line under it, the line ends were doubled; only the default reads that"
        }
        _ => return None,
    })
}
