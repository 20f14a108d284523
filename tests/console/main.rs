//! The console as a library: its `Session`, and the two adapters.

mod checked;
mod dead_line;
mod leaving;
mod pacing;
mod serve;
mod tiny;
mod typed;
mod uart;
