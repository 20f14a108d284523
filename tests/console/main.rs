//! The console as a library: its `Session`, the two adapters, and the loop of `tiny`.

mod dead_line;
mod editing;
mod framed;
mod interactive;
mod leaving;
mod manual;
mod pacing;
mod serve;
mod tiny;
mod uart;
