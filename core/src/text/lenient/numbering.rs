//! Refuses list numbering, because the `1` in `1) 7 4 9` would otherwise be read as data.

use super::gap::Gap;
use crate::ErrorKind;

/// Tells list numbering, as in `1) 7 4` and `(1) 7 4`, from items in parentheses: `(1) (7) (4)`.
///
/// The first three items of a line decide. Each variant shows a line up to its latest item.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum Numbering {
    NoItemYet,
    /// `1`
    FirstIsBare,
    /// `(1`
    FirstIsOpened,
    /// `(1) 7` or `(1) (7`. The third item decides.
    FirstIsEnclosed,
    /// `1 7` or `(1) (7) (4`
    RuledOut,
}

impl Numbering {
    /// Takes the start of an item, with the gap in front of it.
    #[inline]
    pub(super) fn start_item(&mut self, gap: &Gap) -> Result<(), ErrorKind> {
        *self = match *self {
            Self::NoItemYet if gap.opening == 0 => Self::FirstIsBare,
            Self::NoItemYet => Self::FirstIsOpened,
            Self::FirstIsOpened if gap.has_closing_parenthesis => Self::FirstIsEnclosed,
            // `1) 7`
            Self::FirstIsBare if gap.has_closing_parenthesis => return Err(ErrorKind::ListNumber),
            // `(1) 7 4`
            Self::FirstIsEnclosed if !gap.has_closing_parenthesis => return Err(ErrorKind::ListNumber),
            _ => Self::RuledOut,
        };
        Ok(())
    }
}
