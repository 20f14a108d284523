//! What the tests and the benchmarks share.

pub mod checks;
pub mod commands;
pub mod debugger;
pub mod documents;
pub mod emulator;
pub mod footprint;
pub mod frames;
pub mod line;
pub mod lossy;
pub mod simulation;
mod stack;
pub mod terminal;

/// Makes the Rust examples of the manual run as doctests.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../../README.md")]
    struct Readme;

    #[doc = include_str!("../../docs/firmware.md")]
    struct Firmware;
}

/// Parses a text with a parser whose sink is a `Document`, and returns that `Document`.
#[macro_export]
macro_rules! collect {
    ($parser:expr, $text:expr) => {{
        let mut parser = $parser;
        parser.parse($text).map(|()| parser.sink().clone())
    }};
}
