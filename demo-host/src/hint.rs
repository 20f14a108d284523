//! Advice for faults whose cause is likely.

use crate::excerpt::Excerpt;
use raak_core::link::Command;
use raak_core::trebuchet::Digits;
use raak_core::zeeslag::Coordinate;
use raak_core::{Cursor, Error, ErrorKind};
use std::io;

const LABELS: &str = "if the grid has row labels or column numbers, remove them: it holds only the cells";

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

/// For lines without a digit, which is the only warning that trebuchet has.
pub(crate) fn for_digitless_lines(command: Command) -> Option<&'static str> {
    (command == Command::Trebuchet(Digits::Ascii))
        .then_some("if digits are spelled out, as in 'one', add --words")
}

pub(crate) fn for_input(error: Error, excerpt: Option<&Excerpt>) -> Option<&'static str> {
    // The only numbers that are not a row of five are the draws.
    let follows_draws = excerpt.is_some_and(|excerpt| {
        let numbers = excerpt.above.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty());
        !matches!(numbers.count(), 0 | 5) && !excerpt.above.contains(char::is_alphabetic)
    });
    Some(match error.kind {
        _ if excerpt.is_none() && error.position == Cursor::new().position() => "the input is empty",
        ErrorKind::NotText => "save the file as plain text; UTF-16 needs its byte order mark",
        ErrorKind::ShortBoardRow { .. } | ErrorKind::LongBoardRow | ErrorKind::ShortBoard { rows: 1 }
            if follows_draws =>
        {
            "if the draws were wrapped over two lines, join them into one"
        }
        ErrorKind::ShortBoard { .. } => {
            "a row is missing or extra; note that a line starting with a letter is a title"
        }
        ErrorKind::NotANumber { found: 'O' | 'o' } | ErrorKind::NotACell { found: 'O' | 'o' } => {
            "that is the letter O, not a zero"
        }
        ErrorKind::NotANumber { found: '-' | '.' } => "bingo numbers are whole, and not negative",
        ErrorKind::LoneTitle => "if no board is missing here, remove this line",
        ErrorKind::LongGridRow | ErrorKind::ShortGrid { rows: 0 } => LABELS,
        ErrorKind::NotACell { found: '2' | '|' | ':' | '.' | ')' } => LABELS,
        ErrorKind::NoCoordinates => "add a line to the file, or give the coordinate after the file's name",
        _ => return None,
    })
}
