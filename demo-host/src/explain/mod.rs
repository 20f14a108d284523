//! The pictures of `--explain`. Brackets carry the meaning, and colour only repeats it.

mod bingo;
mod trebuchet;
mod zeeslag;

pub(crate) use bingo::Bingo;
pub(crate) use trebuchet::Trebuchet;
pub(crate) use zeeslag::zeeslag;

use anstyle::{AnsiColor, Style};

const PICKED: Style = AnsiColor::Green.on_default().bold();
