//! The console as a library: its `Session`, and the two adapters.

mod dead_line;
mod editing;
mod framed;
mod interactive;
mod leaving;
mod pacing;
mod serve;
mod tiny;
mod uart;
