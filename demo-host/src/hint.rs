//! Advice for faults whose cause is likely.

use crate::excerpt::Excerpt;
use raak_core::zeeslag::Coordinate;
use raak_core::{Cursor, Error, ErrorKind};
use std::io;

pub(crate) const SPELLED_DIGITS: &str =
    "some digits are spelled out, as in 'one'; to count them, add --words";
pub(crate) const SEVERAL_WORDS: &str =
    "check that this is the right file, and that it has kept its line ends";
pub(crate) const SKIPPED_TEXT: &str = "\
if it is data, remove the text before it; if it is a title, start the line with #";
pub(crate) const STRICT_FORMAT: &str =
    "the exact format is in raak's manual: docs/input.md, under \"The strict format\"";
pub(crate) const TYPE_GRID: &str =
    "Type ten rows of ten cells, 0 for water and 1 for a ship. End with Ctrl-D.";
pub(crate) const TYPE_GRID_AND_SHOTS: &str = "\
Type ten rows of ten cells, 0 for water and 1 for a ship.
Then type one coordinate a line, such as B9. End with Ctrl-D.";
pub(crate) const TYPE_AGAIN: &str = "type the coordinate again";

const CELLS: &str = "a grid is ten rows of ten cells: 0 for water, and 1 for a ship";
const LABELS: &str =
    "row labels run from 1 to 10 under a header A to J, or from A to J under a header 1 to 10";
const LETTER_O: &str = "that is the letter O, not a zero";
const NUMBERING: &str = "remove the numbering, such as 1), from the start of each line";
const WRAPPED: &str = "if the draws were wrapped over two lines, join them into one";

pub(crate) fn for_unreadable(name: &str, error: &io::Error) -> Option<&'static str> {
    Some(match error.kind() {
        io::ErrorKind::NotFound if name.parse::<Coordinate>().is_ok() => {
            "the first argument is always the file; give - to read the grid from standard input"
        }
        io::ErrorKind::NotFound => "check the name, and the folder that you are in",
        io::ErrorKind::IsADirectory => "name a file inside that directory",
        _ => return None,
    })
}

pub(crate) fn for_input(error: Error, excerpt: Option<&Excerpt>) -> Option<&'static str> {
    if excerpt.is_none() && error.position == Cursor::new().position() {
        return Some("the input is empty");
    }
    let nothing = Excerpt::default();
    let excerpt = excerpt.unwrap_or(&nothing);
    match error.kind {
        ErrorKind::NotText => Some("save the file as plain text; UTF-16 needs its byte order mark"),
        ErrorKind::SplitNumber => Some("remove the mark, or put a blank in its place"),
        ErrorKind::ListNumber => Some(NUMBERING),
        ErrorKind::NotANumber { .. } | ErrorKind::NotACell { .. } if is_table_rule(&excerpt.line) => {
            Some("remove this rule from the table")
        }
        ErrorKind::BrokenList => Some("put one row on each line, or all rows on one: not side by side"),
        kind => for_bingo(kind, excerpt).or_else(|| for_zeeslag(kind, excerpt)),
    }
}

fn for_bingo(kind: ErrorKind, excerpt: &Excerpt) -> Option<&'static str> {
    // The only numbers that are not whole rows are the draws.
    let above = excerpt.above.rsplit([':', '=']).next().unwrap_or_default();
    let follows_draws = !matches!(numbers(above), 0 | 5) && !above.contains(char::is_alphabetic);
    let has_whole_rows = numbers(&excerpt.line).is_multiple_of(5);
    Some(match kind {
        ErrorKind::LongBoardRow if excerpt.before().contains("[[") => {
            "in nested lists, each row has five numbers and brackets of its own"
        }
        ErrorKind::LongBoardRow if follows_draws && has_whole_rows => {
            "the draws may be wrapped over two lines, or boards may stand side by side; neither can be read"
        }
        ErrorKind::ShortBoardRow { .. } | ErrorKind::LongBoardRow | ErrorKind::ShortBoard { rows: 1 }
            if follows_draws =>
        {
            WRAPPED
        }
        ErrorKind::LongBoardRow if has_whole_rows || excerpt.is_cut() => {
            "put one row on each line, and boards under each other: not side by side"
        }
        ErrorKind::ShortBoard { .. } => {
            "a row is missing or extra; note that a line starting with a letter is a title"
        }
        ErrorKind::NotANumber { found: 'O' | 'o' } if !excerpt.is_in_word() => LETTER_O,
        ErrorKind::NotANumber { found: '-' | '.' } => {
            "bingo numbers are whole and not negative, with no point or exponent"
        }
        ErrorKind::NotANumber { .. } if excerpt.is_at_exponent() => "write each number without an exponent",
        ErrorKind::NotANumber { .. } if excerpt.is_at_title() => {
            "text makes this line a title, and data is missing; remove the text, or end it with a colon and a blank"
        }
        ErrorKind::SkippedText => SKIPPED_TEXT,
        ErrorKind::RowAsDraws => "if these five are the draws, a row is missing under them",
        ErrorKind::RowInDraws => "if the first row has been joined to the draws, put it on a line of its own",
        ErrorKind::NoDraws if numbers(&excerpt.line) > 0 => "this line is a board; put the draws above it",
        ErrorKind::LoneTitle => "if no board is missing here, remove this line",
        _ => return None,
    })
}

fn for_zeeslag(kind: ErrorKind, excerpt: &Excerpt) -> Option<&'static str> {
    let line = &excerpt.line;
    let has_label = numbers(line) == 11 && !excerpt.before().contains(|c: char| c.is_ascii_digit());
    let is_header = ('2'..='9').all(|digit| line.matches(digit).count() == 1);
    Some(match kind {
        ErrorKind::LabelOutOfOrder | ErrorKind::HeaderMismatch => LABELS,
        ErrorKind::NotACell { found: '2'..='9' } if has_label || is_header => LABELS,
        ErrorKind::MixedGridRow if numbers(line) == 11 && line.trim_start().starts_with("10") => LABELS,
        ErrorKind::NotACell { found: '.' } if numbers(line) == 11 => NUMBERING,
        ErrorKind::LongGridRow if numbers(line) == 11 => {
            "a row has ten cells; a number before them must count the rows from 1"
        }
        ErrorKind::NotACell { found: 'O' | 'o' } if !excerpt.is_in_word() => LETTER_O,
        ErrorKind::NotACell { .. } if excerpt.is_at_exponent() => "write each cell without an exponent",
        ErrorKind::NotACell { .. } | ErrorKind::Fraction | ErrorKind::ShortGrid { rows: 0 } => CELLS,
        ErrorKind::LongGridRow if excerpt.before().contains("[[") => {
            "in nested lists, each row has ten cells and brackets of its own"
        }
        ErrorKind::NotACoordinate { .. }
            if numbers(line) > 1 && !line.contains('\\') && line.matches(char::is_alphabetic).count() > 1 =>
        {
            "put each coordinate on a line of its own"
        }
        ErrorKind::NoCoordinates => "add a line to the file, or give the coordinate after the file's name",
        _ => return None,
    })
}

fn numbers(text: &str) -> usize {
    text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty()).count()
}

/// As under the head of a table in Markdown.
fn is_table_rule(line: &str) -> bool {
    line.contains('-') && line.chars().all(|c| "|-+: ".contains(c))
}
