//! Decodes the bytes that a terminal sends into keys.

use super::editor::Span;
use raak_core::link;

const NUL: u8 = 0x00;
const CTRL_D: u8 = 0x04;
const BELL: u8 = 0x07;
const BACKSPACE: u8 = 0x08;
const XON: u8 = 0x11;
const XOFF: u8 = 0x13;
const CTRL_U: u8 = 0x15;
const CTRL_W: u8 = 0x17;
const ESCAPE: u8 = 0x1B;
const DELETE: u8 = 0x7F;

#[derive(Clone, Copy)]
pub(super) enum Key {
    Text(u8),
    Erase(Span),
    Enter,
    EndOfInput,
    Cancel,
}

/// The state of the decoder. It reads CRLF as one Enter, translates the keys of the numeric keypad,
/// and drops all other escape sequences.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum KeyDecoder {
    Ready,
    /// After a CR, where an LF belongs to the same Enter.
    AfterCr,
    /// After `ESC`.
    Escape,
    /// After `ESC O`, which starts a key of the keypad in application mode, or a function key.
    Keypad,
    /// Right after `ESC [`.
    SequenceStart,
    /// After `ESC [ 3`, until a letter, `~` or `$` ends the sequence. The Delete key sends `ESC [ 3 ~`.
    FirstParameter,
    /// After `ESC [ 1 ;`. Here a `$` does not end the sequence, as in the mode report `ESC [ 4 ; 2 $ y`.
    LaterParameters,
    /// After the final byte of a mouse report, which has this many more characters. They may be digits.
    MouseReport {
        characters: u8,
    },
    /// The same, after a byte that may start a character of two bytes. xterm can send a report in UTF-8.
    MouseReportAfterLeadByte {
        characters: u8,
    },
    /// After `ESC ]`, `ESC P`, `ESC X`, `ESC ^` or `ESC _`, which start a string such as a window title or the
    /// terminal's version. A control character ends the string.
    ControlString,
}

impl KeyDecoder {
    /// Returns the key that this byte completes, if any.
    pub(super) fn push(&mut self, byte: u8) -> Option<Key> {
        let (key, next) = match (*self, byte) {
            // A terminal with software flow control sends these at any moment, even inside a sequence.
            (state, XON | XOFF) => (None, state),
            (_, ESCAPE) => (None, Self::Escape),
            (Self::Escape, b'O') => (None, Self::Keypad),
            // `j` to `y` stand for the keys `* + , - . /` and `0` to `9`, in the order of ASCII.
            (Self::Keypad, b'j'..=b'y') => (Some(Key::Text(byte - b'j' + b'*')), Self::Ready),
            (Self::Keypad, b'M') => (Some(Key::Enter), Self::Ready),
            (Self::Escape, b'[') => (None, Self::SequenceStart),
            (Self::SequenceStart, b'M') => (None, Self::MouseReport { characters: 3 }),
            // These two end a selection, if the terminal tracks highlighting.
            (Self::SequenceStart, b't') => (None, Self::MouseReport { characters: 2 }),
            (Self::SequenceStart, b'T') => (None, Self::MouseReport { characters: 6 }),
            (Self::MouseReportAfterLeadByte { characters }, 0x80..=0xBF) => {
                (None, Self::mouse_report(characters))
            }
            // A position is sent as a character from the space on. NUL stands for one that is too large.
            (
                Self::MouseReport { characters }
                | Self::MouseReportAfterLeadByte { characters: characters @ 1.. },
                NUL | b' '..,
            ) => match byte {
                0xC2..=0xDF => (None, Self::MouseReportAfterLeadByte { characters: characters - 1 }),
                _ => (None, Self::mouse_report(characters - 1)),
            },
            // The terminal rxvt ends some sequences with `$`.
            (Self::FirstParameter, b'$') | (Self::ControlString, BELL) => (None, Self::Ready),
            (Self::Escape, b']' | b'P' | b'X' | b'^' | b'_')
            | (Self::ControlString, b' '..=b'~' | 0x80..) => (None, Self::ControlString),
            (Self::FirstParameter, b';') | (Self::LaterParameters, b' '..=b'?') => {
                (None, Self::LaterParameters)
            }
            (Self::Keypad | Self::SequenceStart | Self::FirstParameter, b' '..=b'?' | b'[') => {
                (None, Self::FirstParameter)
            }
            // An intermediate byte, as in `ESC ( B`, does not end the sequence.
            (Self::Escape, b' '..=b'/') => (None, Self::Escape),
            (
                Self::Escape
                | Self::Keypad
                | Self::SequenceStart
                | Self::FirstParameter
                | Self::LaterParameters,
                b'0'..=b'~',
            ) => (None, Self::Ready),
            // Telnet sends CR NUL for Enter.
            (Self::AfterCr, b'\n' | NUL) => (None, Self::Ready),
            (_, b'\r') => (Some(Key::Enter), Self::AfterCr),
            (_, b'\n') => (Some(Key::Enter), Self::Ready),
            (_, BACKSPACE | DELETE) => (Some(Key::Erase(Span::Character)), Self::Ready),
            (_, CTRL_W) => (Some(Key::Erase(Span::Word)), Self::Ready),
            (_, CTRL_U) => (Some(Key::Erase(Span::Line)), Self::Ready),
            (_, CTRL_D) => (Some(Key::EndOfInput), Self::Ready),
            (_, link::CANCEL) => (Some(Key::Cancel), Self::Ready),
            _ => (Some(Key::Text(byte)), Self::Ready),
        };
        *self = next;
        key
    }

    fn mouse_report(characters: u8) -> Self {
        if characters == 0 { Self::Ready } else { Self::MouseReport { characters } }
    }

    pub(super) fn is_in_escape_sequence(self) -> bool {
        !matches!(self, Self::Ready | Self::AfterCr)
    }

    /// Drops an unfinished sequence, so that the next byte is a key of its own. Without this, a press
    /// of the Escape key would swallow the key after it.
    pub(super) fn end_escape_sequence(&mut self) {
        if self.is_in_escape_sequence() {
            *self = Self::Ready;
        }
    }
}
