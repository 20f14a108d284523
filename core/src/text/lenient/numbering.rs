//! Refuses list numbering, because the `1` in `1) 7 4 9` would otherwise be read as data.

use super::list::Brackets;
use crate::ErrorKind;

/// Tells list numbering, as in `1) 7 4` and `(1) 7 4`, from items in parentheses: `(1) (7) (4)`.
///
/// Only a `)` marks numbering, so in `[1] 7 4` the 1 is data.
///
/// The first three items of a line decide. Each variant shows a line up to its latest item.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum Numbering {
    /// [`List::is_empty`](super::List::is_empty) relies on every item leaving this state.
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
    /// Takes the start of an item, with the brackets since the item before it.
    #[inline]
    pub(super) fn start_item(&mut self, brackets: &Brackets) -> Result<(), ErrorKind> {
        *self = match *self {
            Self::NoItemYet if brackets.opening == 0 => Self::FirstIsBare,
            Self::NoItemYet => Self::FirstIsOpened,
            Self::FirstIsOpened if brackets.has_closing_parenthesis => Self::FirstIsEnclosed,
            // `1) 7`
            Self::FirstIsBare if brackets.has_closing_parenthesis => return Err(ErrorKind::ListNumber),
            // `(1) 7 4`
            Self::FirstIsEnclosed if !brackets.has_closing_parenthesis => return Err(ErrorKind::ListNumber),
            _ => Self::RuledOut,
        };
        Ok(())
    }
}
