//! What the lenient grammars share. No strict grammar uses any of it.
//!
//! Bingo and zeeslag get their words from the [`Lexer`], and tell a label from a title with a [`TextLine`].
//! Trebuchet reads characters, and uses only [`Class`], [`LineStart`] and [`Pairs`].

mod class;
mod fault;
mod gap;
mod lexer;
mod line_start;
mod pairs;
mod text_line;

pub(crate) use class::Class;
pub(crate) use fault::{Column, Fault};
pub(crate) use gap::Gap;
pub(crate) use lexer::{Lexer, LineSummary, Take, WordBuilder};
pub(crate) use line_start::LineStart;
pub(crate) use pairs::Pairs;
pub(crate) use text_line::{Role, TextLine};
