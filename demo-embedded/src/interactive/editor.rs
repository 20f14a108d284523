//! The line editor. A parser cannot take input back, so the editor holds the end of the line that is
//! being typed, where it can still be erased. The start of a longer line spills out of the editor.

use heapless::Deque;

/// The manual promises that 80 bytes can be erased. The other four hold a whole UTF-8 character.
const CAPACITY: usize = 84;

pub(super) struct LineEditor {
    held: Deque<u8, CAPACITY>,
    /// Whether the line starts with bytes that are no longer held.
    has_spilled: bool,
}

impl LineEditor {
    pub(super) const fn new() -> Self {
        Self { held: Deque::new(), has_spilled: false }
    }

    /// Adds a byte. If the editor was full, it returns the oldest byte, which has spilled out.
    pub(super) fn push(&mut self, byte: u8) -> Option<u8> {
        let oldest = if self.held.is_full() { self.held.pop_front() } else { None };
        self.has_spilled |= oldest.is_some();
        let _ = self.held.push_back(byte);
        oldest
    }

    /// Erases the last character. Returns `false` if the editor holds none.
    pub(super) fn erase(&mut self) -> bool {
        let Some(mut erased) = self.held.pop_back() else { return false };
        // Erase all bytes of a UTF-8 character. In another encoding this may erase one non-ASCII
        // letter too many. That is harmless, because such a letter is never a digit.
        while matches!(erased, 0x80..=0xBF)
            && let Some(&before @ 0x80..) = self.held.back()
        {
            erased = before;
            self.held.pop_back();
        }
        true
    }

    /// The held bytes in two parts, the older part first.
    pub(super) fn held(&self) -> (&[u8], &[u8]) {
        self.held.as_slices()
    }

    /// The whole line, or `None` if its start has spilled.
    pub(super) fn whole(&self) -> Option<&[u8]> {
        // The deque wraps around only once the line has spilled, so the first slice is all of it.
        (!self.has_spilled).then(|| self.held().0)
    }

    pub(super) fn clear(&mut self) {
        self.held.clear();
        self.has_spilled = false;
    }
}
