//! What the lenient grammars share. No strict grammar uses any of it.
//!
//! All three use [`Class`] and [`LineStart`]. Bingo and zeeslag also read a line of data with a [`List`],
//! and a line of text with a [`TextLine`].

mod class;
mod gap;
mod line_start;
mod list;
mod nesting;
mod numbering;
mod text_line;
mod words;

pub(crate) use class::Class;
pub(crate) use gap::Gap;
pub(crate) use line_start::LineStart;
pub(crate) use list::List;
pub(crate) use nesting::RowEnd;
pub(crate) use text_line::{Items, Label, Reading, TextLine};
pub(crate) use words::{Word, WordKind};
