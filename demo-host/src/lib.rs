//! The commands `raak` and `trebuchet`, and [`score`] for bingo files.
//!
//! The parsers and the rules are in [`raak_core`], which this crate re-exports:
//!
//! ```
//! use raak::raak_core::{Parse, trebuchet};
//!
//! assert_eq!(trebuchet::Parser::<trebuchet::Sum>::default().parse(b"1abc2")?.sum, 12);
//! # Ok::<(), raak::raak_core::Error>(())
//! ```

mod arguments;
// Hidden modules are public only for this repository's binaries and tests. They may change.
#[doc(hidden)]
pub mod cli;
mod excerpt;
mod explain;
mod failure;
mod format;
mod hint;
mod input;
mod json;
#[doc(hidden)]
pub mod link;
mod local;
mod output;
mod play;
mod random;
mod remote;
mod reply;
mod report;
mod shot_printer;
mod terminal;
mod zeeslag;

pub use raak_core;

use format::Format;
use input::{Input, Stop};
use raak_core::bingo::{Parser, Pick, Scorer};
use std::path::{Path, PathBuf};
use std::{fmt, io};

/// Bingo numbers go up to 9999.
const BINGO_NUMBERS: usize = 10_000;

/// The score of the first board to win in a bingo file, which is streamed.
///
/// Boards that win on the same draw rank in file order.
///
/// ```no_run
/// println!("{}", raak::score("boards01.txt")?);
/// # Ok::<(), raak::Error>(())
/// ```
///
/// # Errors
///
/// The file cannot be read, is not a bingo document, or has no winner.
pub fn score(path: impl AsRef<Path>) -> Result<u64, Error> {
    let path = path.as_ref();
    let mut parser = Parser::new(Scorer::<BINGO_NUMBERS>::new(Pick::First));
    let input = Input::file(path, Format::Lenient).map_err(Stop::Io);
    match input.and_then(|mut input| input.parse(&mut parser, || Ok(()))) {
        Ok(win) => Ok(win.score()),
        Err(Stop::Io(cause)) => Err(Error::Read { path: path.into(), cause }),
        Err(Stop::Input(cause)) => Err(Error::Input { path: path.into(), cause }),
    }
}

/// Why a file has no score. `Display` includes the cause.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The file cannot be read.
    Read {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The file is not a bingo document, or has no winner.
    Input {
        /// The file.
        path: PathBuf,
        /// The error and its position.
        cause: raak_core::Error,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Read { path, cause } => write!(f, "cannot read {}: {cause}", output::path_name(path)),
            Self::Input { path, cause } => {
                let raak_core::Position { line, column } = cause.position;
                write!(f, "{}:{line}:{column}: {}", output::path_name(path), cause.kind)
            }
        }
    }
}

impl std::error::Error for Error {}
