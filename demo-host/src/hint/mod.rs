//! Advice that goes with an error or a warning.
//!
//! Following a hint must never lead to a wrong answer. So a hint shows the right form, or it starts with a
//! condition that the user can check. It never simply orders the user to delete, join or rename text. A hint
//! may have several lines, with one piece of advice on each.

mod context;
mod lenient;
mod parse_error;

pub(crate) use context::Context;
pub(crate) use parse_error::for_parse_error;

use crate::terminal::MayBeCut;
use raak_core::link::Puzzle;
use raak_core::trebuchet::Digits;
use raak_core::zeeslag::Coordinate;
use std::io;

pub(crate) const LEGAL_FLEET: &str = "\
a fleet has one ship of 6 cells, two of 4, three of 3 and four of 2
ships are straight and never touch, not even at a corner";
pub(crate) const FILE_COMES_FIRST: &str = "\
the first argument is always the file, so put coordinates after it
to read the grid from standard input, give - as the file";
pub(crate) const TYPE_GRID: &str = "Type ten rows of ten cells, 0 for water and 1 for a ship.";
pub(crate) const TYPE_AGAIN: &str = "type the coordinate again";

/// The instructions for a person at a terminal. `shots` are the coordinates among the arguments.
pub(crate) fn what_to_type(puzzle: Puzzle, shots: &[Coordinate]) -> &'static str {
    match puzzle {
        Puzzle::Bingo(_) => {
            "\
Type the draws on one line, with commas between them.
Then type each board: an empty line, and five rows of five numbers."
        }
        Puzzle::Trebuchet { .. } => "Type lines of letters and digits, such as 1abc2.",
        Puzzle::Zeeslag { .. } if shots.is_empty() => {
            "\
Type ten rows of ten cells, 0 for water and 1 for a ship.
Then type one coordinate on each line, such as B9."
        }
        Puzzle::Zeeslag { .. } => TYPE_GRID,
    }
}

/// Each puzzle has at most one kind of warning, so the puzzle alone decides the hint.
pub(crate) fn for_warning(puzzle: Puzzle) -> Option<&'static str> {
    // Without `--any-text`, a word with a spelled digit gives an error instead of a warning.
    (puzzle == Puzzle::Trebuchet { digits: Digits::Ascii, any_text: true })
        .then_some("if digits are spelled out, as in 'one', add --words to count them")
}

pub(crate) fn for_unreadable(error: &io::Error) -> Option<&'static str> {
    Some(match error.kind() {
        io::ErrorKind::NotFound => "check the name, and the folder that you are in",
        io::ErrorKind::IsADirectory => "name a file inside that directory",
        _ if error.get_ref().is_some_and(|cause| cause.is::<MayBeCut>()) => {
            "give the input as a file or a pipe, instead of pasting it"
        }
        _ => return None,
    })
}
