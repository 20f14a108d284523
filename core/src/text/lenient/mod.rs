//! What the lenient grammars share. No strict grammar uses any of it.

mod class;
mod deferred;
mod list;
mod nesting;
mod numbering;
mod title;

pub(crate) use class::Class;
pub(crate) use deferred::DeferredError;
pub(crate) use list::List;
pub(crate) use nesting::RowEnd;
pub(crate) use title::{TitleStart, ends_label};
