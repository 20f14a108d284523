//! Advice that goes with an error or a warning. It follows from the fault alone, and guesses nothing.

use crate::terminal::CutLine;
use raak_core::link::Command;
use raak_core::zeeslag::Coordinate;
use raak_core::{Error, ErrorKind};
use std::io;

pub(crate) const SPELLED_DIGITS: &str =
    "some digits are spelled out, as in 'one'; to count them, add --words";
pub(crate) const SEVERAL_WORDS: &str =
    "check that this is the right file, and that it has kept its line ends";
pub(crate) const SKIPPED_TEXT: &str = "\
if it is data, remove the text before it; if it is a title, start the line with #";
pub(crate) const STRICT_FORMAT: &str =
    "the exact format is in raak's manual: docs/input.md, under \"The strict format\"";
pub(crate) const EMPTY_INPUT: &str = "the input is empty";
pub(crate) const TYPE_GRID: &str = "Type ten rows of ten cells, 0 for water and 1 for a ship.";
pub(crate) const TYPE_AGAIN: &str = "type the coordinate again";

/// `shots` are those that the arguments give.
pub(crate) fn what_to_type(command: Command, shots: &[Coordinate]) -> &'static str {
    match command {
        Command::Bingo(_) => {
            "\
Type the draws on one line, with commas between them.
Then type each board: an empty line, and five rows of five numbers."
        }
        Command::Trebuchet(_) => "Type lines of letters and digits, such as 1abc2.",
        _ if shots.is_empty() => {
            "\
Type ten rows of ten cells, 0 for water and 1 for a ship.
Then type one coordinate a line, such as B9."
        }
        _ => TYPE_GRID,
    }
}

pub(crate) fn for_unreadable(name: &str, error: &io::Error) -> Option<&'static str> {
    Some(match error.kind() {
        io::ErrorKind::NotFound if name.parse::<Coordinate>().is_ok() => {
            "the first argument is always the file; give - to read the grid from standard input"
        }
        io::ErrorKind::NotFound => "check the name, and the folder that you are in",
        io::ErrorKind::IsADirectory => "name a file inside that directory",
        _ if error.get_ref().is_some_and(|cause| cause.is::<CutLine>()) => {
            "give the input as a file or a pipe, instead of pasting it"
        }
        _ => return None,
    })
}

pub(crate) fn for_input(error: Error) -> Option<&'static str> {
    use ErrorKind::*;
    Some(match error.kind {
        NotText => "save the file as plain text; UTF-16 needs its byte order mark",
        SplitNumber => "remove the mark, or put a blank in its place",
        ListNumber => "remove the numbering, such as 1), from the start of each line",
        BrokenList => "put one row on each line, or all rows on one: not side by side",
        NotANumber { found: 'O' } | NotACell { found: 'O' } => "that is the letter O, not a zero",

        NotANumber { found: '-' | '.' } => "bingo numbers are whole and not negative, with no point",
        // Only a title that is blamed for missing data has its fault there.
        NotANumber { found } if found.is_alphabetic() && error.position.column == 1 => {
            "text makes this line a title, and data is missing; remove the text, or end it with a colon and a blank"
        }
        ShortBoardRow { .. } | ShortBoard { rows: 1 } => {
            "all draws go on one line, and then each board has five rows of five"
        }
        LongBoardRow => {
            "all draws go on one line, and then each row of five on its own; boards cannot stand side by side"
        }
        ShortBoard { .. } => "a row is missing or extra; note that a line starting with a letter is a title",
        SkippedText => SKIPPED_TEXT,
        RowAsDraws => "if these five are the draws, a row is missing under them",
        RowInDraws => "if the first row has been joined to the draws, put it on a line of its own",
        LoneTitle => "if no board is missing here, remove this line",

        NotACell { .. } | Fraction | LongGridRow | ShortGrid { rows: 0 } => {
            "a grid is ten rows of ten cells: 0 for water, and 1 for a ship; numbers before the rows count from 1"
        }
        LabelOutOfOrder => {
            "row labels run from 1 to 10 under a header A to J, or from A to J under a header 1 to 10"
        }
        HeaderMismatch => {
            "a header 1 to 10 needs rows that are labelled A to J, or --letter-is-row; any other header is A to J"
        }
        NameOutOfOrder => "rows are read from the top; put them in order, or remove their names",
        LetterInName => "write a row's letter as the last word, as in Row A:, or give all rows one name",
        NoCoordinates => "add a line to the file, or give the coordinate after the file's name",
        _ => return None,
    })
}
