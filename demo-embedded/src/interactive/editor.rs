//! The line editor. A parser cannot take input back, so the editor holds the end of the line that is
//! being typed, where it can still be erased. The start of a longer line spills out of the editor.

use heapless::Deque;

/// The manual promises that 80 bytes can be erased. The other four hold a whole UTF-8 character.
const CAPACITY: usize = 84;

/// What Backspace, Ctrl-W or Ctrl-U erases.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Span {
    Character,
    /// The last word, and any spaces or punctuation after it: `7,4,19 ` becomes `7,4,`.
    Word,
    Line,
}

/// The result of [`LineEditor::erase`].
pub(super) struct Erased {
    pub(super) characters: u8,
    /// This is `false` if the span may start among the bytes that have spilled.
    pub(super) is_complete: bool,
}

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

    /// Erases as much of `span` as the editor holds.
    pub(super) fn erase(&mut self, span: Span) -> Erased {
        let mut characters = 0;
        let mut has_reached_word = false;
        while let Some(&last) = self.held.back() {
            if span == Span::Word && has_reached_word && !is_word_byte(last) {
                return Erased { characters, is_complete: true };
            }
            has_reached_word = is_word_byte(last);
            let is_whole = self.erase_character();
            characters += 1;
            if span == Span::Character && is_whole {
                return Erased { characters, is_complete: true };
            }
        }
        Erased { characters, is_complete: !self.has_spilled }
    }

    /// Erases all bytes of the last UTF-8 character. Returns `false` if the editor did not hold its start.
    ///
    /// In another encoding this may erase one non-ASCII letter too many. That is harmless, because such a
    /// letter is never a digit.
    fn erase_character(&mut self) -> bool {
        while let Some(erased) = self.held.pop_back() {
            let is_continuation = matches!(erased, 0x80..=0xBF);
            if !is_continuation || self.held.back().is_some_and(u8::is_ascii) {
                return true;
            }
        }
        false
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

/// As in a Linux terminal, a word consists of letters, digits, `_` and non-ASCII characters.
fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}
