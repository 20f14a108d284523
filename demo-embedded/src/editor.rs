//! The end of the line being typed, held back so that Backspace can reach it.

use heapless::Deque;

/// 80 bytes, and room for a whole character before them.
const REACH: usize = 84;

pub(crate) struct LineEditor {
    held: Deque<u8, REACH>,
    has_spilled: bool,
}

impl LineEditor {
    pub(crate) const fn new() -> Self {
        Self { held: Deque::new(), has_spilled: false }
    }

    /// Adds a byte. Returns the oldest one if that is now out of reach.
    pub(crate) fn push(&mut self, byte: u8) -> Option<u8> {
        let oldest = if self.held.is_full() { self.held.pop_front() } else { None };
        self.has_spilled |= oldest.is_some();
        let _ = self.held.push_back(byte);
        oldest
    }

    /// Takes back the last character, if one is in reach.
    pub(crate) fn erase(&mut self) -> bool {
        let Some(mut erased) = self.held.pop_back() else { return false };
        // Erase all bytes of a UTF-8 character. In another encoding this may erase one non-ASCII
        // letter too many, which is harmless, as those are never digits.
        while matches!(erased, 0x80..=0xBF)
            && let Some(&before @ 0x80..) = self.held.back()
        {
            erased = before;
            self.held.pop_back();
        }
        true
    }

    pub(crate) fn held(&self) -> (&[u8], &[u8]) {
        self.held.as_slices()
    }

    /// The line, unless it has been too long to hold.
    pub(crate) fn whole(&self) -> Option<&[u8]> {
        // The deque wraps around only once the line has spilled, so the first slice is all of it.
        (!self.has_spilled).then(|| self.held().0)
    }

    pub(crate) fn clear(&mut self) {
        self.held.clear();
        self.has_spilled = false;
    }
}
