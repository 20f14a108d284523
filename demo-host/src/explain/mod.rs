//! The pictures of `--explain`. Brackets carry the meaning, and colour only repeats it.

mod bingo;
mod trebuchet;
mod zeeslag;

pub(crate) use bingo::ShownBoards;
pub(crate) use trebuchet::PickedDigits;
pub(crate) use zeeslag::{illegal_fleet, shot};

use anstyle::{AnsiColor, Style};

const PICKED: Style = AnsiColor::Green.on_default().bold();
