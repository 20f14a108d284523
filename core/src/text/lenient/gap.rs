//! Sums up a run of separators, so that the run need not be stored.

use super::class::Class;

/// The separators in front of a word, or at the end of a line. In `[1, 2], [3`, the gap in front of the 3
/// has one closing bracket, one comma and one opening bracket.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Gap {
    /// A checksum of the *marks* in their order. A mark is any separator but a space, a tab or a zero-width
    /// character. The checksum is exact for up to four marks.
    pub(crate) marks: u32,
    pub(crate) tabs: u32,
    /// Semicolons count as commas here. This count and the next three stop at 255.
    pub(crate) commas: u8,
    pub(crate) bars: u8,
    pub(crate) opening: u8,
    pub(crate) closing: u8,
    /// Whether the gap holds more than `'` and zero-width characters. If it does not, then the digits
    /// around it may be one number or two, as in `1'000`.
    pub(crate) is_clear: bool,
}

impl Gap {
    pub(crate) const EMPTY: Self =
        Self { marks: 0, tabs: 0, commas: 0, bars: 0, opening: 0, closing: 0, is_clear: false };

    #[inline]
    pub(super) fn push(&mut self, separator: char, class: Class) {
        if class == Class::Blank {
            self.is_clear = true;
            return;
        }
        match class {
            Class::ZeroWidth => return,
            Class::Tab => self.tabs = self.tabs.saturating_add(1),
            // Every mark is ASCII, and 131 is the first prime above that range.
            _ => self.marks = self.marks.wrapping_mul(131).wrapping_add(separator.into()),
        }
        match class {
            Class::Apostrophe => return,
            Class::Comma => self.commas = self.commas.saturating_add(1),
            Class::Bar => self.bars = self.bars.saturating_add(1),
            Class::OpeningBracket => self.opening = self.opening.saturating_add(1),
            Class::ClosingBracket => self.closing = self.closing.saturating_add(1),
            _ => {}
        }
        self.is_clear = true;
    }

    #[inline]
    pub(crate) fn has_bracket(&self) -> bool {
        self.opening > 0 || self.closing > 0
    }

    /// Whether the gap opens a list of lists, as `[[` does.
    pub(crate) fn opens_table(&self) -> bool {
        self.opening >= 2
    }

    /// Whether the gap ends one list and starts the next, as `], [` does.
    #[inline]
    pub(crate) fn separates_rows(&self) -> bool {
        self.closing > 0 && self.opening > 0
    }

    /// Whether the gap closes a list of lists, as `]]` does.
    pub(crate) fn closes_table(&self) -> bool {
        self.closing >= 2
    }
}
