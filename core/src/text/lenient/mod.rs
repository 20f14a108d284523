//! What the lenient grammars share. No strict one uses any of it.

mod class;
mod list;
mod suspect;

pub(crate) use class::{Class, ends_label, starts_title};
pub(crate) use list::{Boundary, List};
pub(crate) use suspect::Suspect;

/// How the current line of a bingo or zeeslag document is read.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) enum Reading {
    Data,
    /// As data after what may be a label. A fault makes the line a title again.
    Trial,
    Title,
    /// A title that starts with `#`. Nothing in it is a label or counts as data.
    Comment,
}

impl Reading {
    pub(crate) fn may_be_data(self) -> bool {
        matches!(self, Self::Data | Self::Trial)
    }
}
