//! The core as a library: examples with their right values.

mod bingo;
mod bingo_text;
mod contract;
mod game;
mod strict;
mod text;
mod trebuchet;
mod zeeslag;
mod zeeslag_labels;

use raak_core::{Error, ErrorKind};

/// The line, column and kind of an error.
#[track_caller]
fn error_of<T: std::fmt::Debug>(result: Result<T, Error>) -> (u64, u64, ErrorKind) {
    let error = result.unwrap_err();
    (error.position.line, error.position.column, error.kind)
}
