//! From a terminal's bytes to keys.

use raak_core::link;

const CTRL_D: u8 = 0x04;
const BELL: u8 = 0x07;
const BACKSPACE: u8 = 0x08;
const ESCAPE: u8 = 0x1B;
const DELETE: u8 = 0x7F;

#[derive(Clone, Copy)]
pub(crate) enum Key {
    Text(u8),
    Erase,
    Enter,
    EndOfInput,
    Cancel,
}

/// Makes CRLF one key and drops escape sequences.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Keys {
    Ready,
    AfterCr,
    Escape,
    /// After `ESC [` or `ESC O`, up to a final letter or `~`.
    Parameters,
    /// After `ESC ]`, up to a control character.
    Title,
}

impl Keys {
    pub(crate) fn push(&mut self, byte: u8) -> Option<Key> {
        let (key, next) = match (*self, byte) {
            (_, ESCAPE) => (None, Self::Escape),
            // rxvt ends some keys in `$`.
            (Self::Parameters, b'$') | (Self::Title, BELL) => (None, Self::Ready),
            (Self::Escape, b']') | (Self::Title, b' '..=b'~' | 0x80..) => (None, Self::Title),
            (Self::Escape, b'[' | b'O') | (Self::Parameters, b' '..=b'?' | b'[') => (None, Self::Parameters),
            (Self::Escape, b' '..=b'/') => (None, Self::Escape),
            (Self::Escape | Self::Parameters, b'0'..=b'~') | (Self::AfterCr, b'\n') => (None, Self::Ready),
            (_, b'\r') => (Some(Key::Enter), Self::AfterCr),
            (_, b'\n') => (Some(Key::Enter), Self::Ready),
            (_, BACKSPACE | DELETE) => (Some(Key::Erase), Self::Ready),
            (_, CTRL_D) => (Some(Key::EndOfInput), Self::Ready),
            (_, link::CANCEL) => (Some(Key::Cancel), Self::Ready),
            _ => (Some(Key::Text(byte)), Self::Ready),
        };
        *self = next;
        key
    }

    /// A sequence comes all at once. After a pause or a request, the next key counts again.
    pub(crate) fn end_escape_sequence(&mut self) {
        if *self != Self::AfterCr {
            *self = Self::Ready;
        }
    }
}
