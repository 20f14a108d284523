//! The end of the line being typed, held back so that Backspace can reach it.

use heapless::Deque;

/// 80 bytes, and room for a whole character before them.
const REACH: usize = 84;

pub(crate) struct Line {
    held: Deque<u8, REACH>,
    has_spilled: bool,
}

impl Line {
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
        // A byte that is not part of a whole UTF-8 sequence is a character of its own.
        let mut length = 1;
        for (count, &byte) in (1..=4).zip(self.held.iter().rev()) {
            match (count, byte) {
                (_, 0x80..=0xBF) => continue,
                (2, 0xC2..=0xDF) | (3, 0xE0..=0xEF) | (4, 0xF0..=0xF4) => length = count,
                _ => {}
            }
            break;
        }
        (0..length).all(|_| self.held.pop_back().is_some())
    }

    pub(crate) fn pop_oldest(&mut self) -> Option<u8> {
        self.held.pop_front()
    }

    /// The line, unless it has been too long to hold.
    pub(crate) fn whole(&self) -> Option<&[u8]> {
        // It wraps around only by spilling.
        (!self.has_spilled).then(|| self.held.as_slices().0)
    }

    pub(crate) fn clear(&mut self) {
        self.held.clear();
        self.has_spilled = false;
    }
}
