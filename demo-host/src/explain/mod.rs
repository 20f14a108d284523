//! The pictures of `--explain`. Brackets carry the meaning, and colour only repeats it.

mod bingo;
mod trebuchet;
mod zeeslag;

pub(crate) use bingo::ShownBoards;
pub(crate) use trebuchet::PickedDigits;
pub(crate) use zeeslag::{illegal_fleet, shot};

use anstyle::{AnsiColor, Style};

/// The text that goes around what is picked out.
pub(crate) struct Brackets {
    open: String,
    close: String,
}

impl Brackets {
    pub(crate) fn new(has_colour: bool) -> Self {
        let style = if has_colour { AnsiColor::Green.on_default().bold() } else { Style::new() };
        Self { open: format!("{style}["), close: format!("]{style:#}") }
    }
}
