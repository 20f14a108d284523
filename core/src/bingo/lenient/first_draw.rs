//! Notices an empty field in front of the first draw, as in `,4,9`.
//!
//! That field has lost a draw, unless the first row has it too. A whole column of the sheet is then empty.

use crate::text::lenient::{Class, Gap};
use crate::{ErrorKind, Position};

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct FirstDraw {
    pub(super) at: Position,
    pub(super) front: Gap,
    /// What separates the draws. In front of draws with commas, a tab is only indentation.
    pub(super) delimiter: Option<Class>,
}

impl FirstDraw {
    /// `row_front` holds the separators in front of the first row's first number.
    pub(super) fn check(&self, row_front: &Gap, at: &mut Position) -> Result<(), ErrorKind> {
        let has_extra = |delimiter| {
            // In `Draws:,7,4` and `"Draws:",7,4`, the only field in front of the 7 holds the label.
            let of_label =
                u32::from(self.front.behind_colon == Some(delimiter) || self.front.ends_quoted_field);
            self.front.count(delimiter) > of_label.max(row_front.count(delimiter))
        };
        if has_extra(Class::Comma) || self.delimiter.is_some_and(has_extra) {
            *at = self.at;
            return Err(ErrorKind::LostFirstDraw);
        }
        Ok(())
    }
}
