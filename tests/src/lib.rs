//! What the tests and the benchmarks share.

pub mod checks;
pub mod commands;
pub mod debugger;
pub mod documents;
pub mod emulator;
pub mod faults;
pub mod footprint;
pub mod frames;
pub mod line;
pub mod simulation;
mod stack;
pub mod terminal;

/// Parses a text into a `Document`, and gives that.
#[macro_export]
macro_rules! collect {
    ($parser:expr, $text:expr) => {{
        let mut parser = $parser;
        parser.parse($text).map(|()| parser.sink().clone())
    }};
}
