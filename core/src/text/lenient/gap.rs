//! Sums up a run of separators, so that the run need not be stored.

use super::class::Class;

/// The separators between two numbers or words. In `[1, 2], [3`, the gap in front of the 3 has one closing
/// bracket, one delimiter and one opening bracket.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Gap {
    /// How many commas, semicolons, bars and tabs there are.
    pub(crate) delimiters: u32,
    pub(super) separation: Separation,
    pub(super) opening: u8,
    pub(super) closing: u8,
    pub(super) has_closing_parenthesis: bool,
}

/// How clearly a gap separates the digits on its two sides.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum Separation {
    /// The gap is empty.
    None,
    /// The gap holds only `'` or zero-width characters. `1'000` may be one number or two.
    Ambiguous,
    Clear,
}

impl Gap {
    pub(super) const EMPTY: Self = Self {
        delimiters: 0,
        separation: Separation::None,
        opening: 0,
        closing: 0,
        has_closing_parenthesis: false,
    };

    /// The gap at the start of a line or after a label, which separates as a space does.
    pub(super) const BLANK: Self = Self { separation: Separation::Clear, ..Self::EMPTY };

    #[inline(always)]
    pub(super) fn push(&mut self, separator: Class) {
        match separator {
            Class::ZeroWidth | Class::Apostrophe if self.separation != Separation::Clear => {
                self.separation = Separation::Ambiguous;
                return;
            }
            Class::Delimiter => self.delimiters = self.delimiters.saturating_add(1),
            Class::OpeningBracket => self.opening = self.opening.saturating_add(1),
            Class::ClosingBracket | Class::ClosingParenthesis => {
                self.closing = self.closing.saturating_add(1);
                self.has_closing_parenthesis |= separator == Class::ClosingParenthesis;
            }
            _ => {}
        }
        self.separation = Separation::Clear;
    }

    #[inline]
    pub(crate) fn has_bracket(&self) -> bool {
        self.opening > 0 || self.closing > 0
    }
}
