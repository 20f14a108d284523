//! What the lenient grammars share. No strict one uses any of it.

mod class;
mod list;
mod reading;

pub(crate) use class::Class;
pub(crate) use list::{Boundary, List};
pub(crate) use reading::{Reading, ends_label};
