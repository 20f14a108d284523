//! From bytes to characters, lines and positions: the part that all three parsers share.

use crate::utf8::{NO_BREAK_SPACE, Sequence};
use crate::{Error, ErrorKind, Position};

const START: Position = Position { line: 1, column: 1 };
const BYTE_ORDER_MARK: char = '\u{feff}';

pub(crate) fn is_blank(character: char) -> bool {
    matches!(character, ' ' | '\t' | NO_BREAK_SPACE)
}

pub(crate) fn is_separator(character: char) -> bool {
    is_blank(character) || matches!(character, ',' | ';' | '"' | '[' | ']')
}

/// Whether a line is a title, given its first character that is no separator.
pub(crate) fn starts_title(character: char) -> bool {
    character.is_ascii_alphabetic() || character == '#' || !character.is_ascii()
}

/// What a puzzle makes of characters and line ends.
pub(crate) trait Grammar {
    fn character(&mut self, character: char, at: &Position) -> Result<(), ErrorKind>;

    fn line_end(&mut self, at: &Position) -> Result<(), ErrorKind>;

    /// Moves an error from where it showed to where it lies.
    fn place(&self, _kind: ErrorKind, _at: &mut Position) {}
}

/// How far a document has been read.
///
/// Parsers keep no text. To show the line of an error, keep a recent piece of the document with
/// the [cursor](crate::Parse::cursor) from before it was fed, and [`replay`](Self::replay) it.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Cursor {
    at: Position,
    state: State,
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum State {
    Ready,
    AfterCr,
    Inside(Sequence),
    Stopped(ErrorKind),
}

impl Cursor {
    /// The start of a document.
    pub const fn new() -> Self {
        Self { at: START, state: State::Ready }
    }

    /// The place of the next character.
    pub const fn position(&self) -> Position {
        self.at
    }

    /// Visits each character of `bytes` as a parser saw it, with `'\n'` for a line end.
    /// Like a parser, it stops for good at what is not text.
    pub fn replay(&mut self, bytes: &[u8], visit: impl FnMut(Position, char)) {
        struct Visitor<F>(F);
        impl<F: FnMut(Position, char)> Grammar for Visitor<F> {
            fn character(&mut self, character: char, at: &Position) -> Result<(), ErrorKind> {
                self.0(*at, character);
                Ok(())
            }
            fn line_end(&mut self, at: &Position) -> Result<(), ErrorKind> {
                self.character('\n', at)
            }
        }
        let _ = self.feed(bytes, &mut Visitor(visit));
    }

    pub(crate) fn feed(&mut self, bytes: &[u8], grammar: &mut impl Grammar) -> Result<(), Error> {
        let kind = match self.state {
            State::Stopped(kind) => kind,
            _ => match self.read(bytes, grammar) {
                Ok(()) => return Ok(()),
                Err(kind) => {
                    grammar.place(kind, &mut self.at);
                    kind
                }
            },
        };
        Err(self.stop(kind))
    }

    /// Ends the last line, and then has `conclude` judge the document as a whole.
    pub(crate) fn finish<G: Grammar, T>(
        &mut self,
        grammar: &mut G,
        conclude: impl FnOnce(&mut G) -> Result<T, ErrorKind>,
    ) -> Result<T, Error> {
        let end = self.at;
        // One more blank line changes nothing, so there is no need to ask whether a line is open.
        self.feed(b"\n", grammar)?;
        self.at = end;
        self.state = State::Stopped(ErrorKind::Finished);
        conclude(grammar).map_err(|kind| {
            grammar.place(kind, &mut self.at);
            self.stop(kind)
        })
    }

    fn stop(&mut self, kind: ErrorKind) -> Error {
        self.state = State::Stopped(kind);
        Error { position: self.at, kind }
    }

    fn read(&mut self, bytes: &[u8], grammar: &mut impl Grammar) -> Result<(), ErrorKind> {
        for &byte in bytes {
            if matches!((self.state, byte), (State::Ready, b' '..=0x7F)) {
                self.character(byte.into(), grammar)?;
            } else {
                self.other_byte(byte, grammar)?;
            }
        }
        Ok(())
    }

    fn other_byte(&mut self, byte: u8, grammar: &mut impl Grammar) -> Result<(), ErrorKind> {
        match core::mem::replace(&mut self.state, State::Ready) {
            State::AfterCr if byte == b'\n' => return Ok(()),
            State::Inside(mut sequence) => {
                if sequence.extend(byte) {
                    match sequence.decode() {
                        None => self.state = State::Inside(sequence),
                        // On any line, as files get joined with `cat`.
                        Some(BYTE_ORDER_MARK) if self.at.column == 1 => {}
                        Some(character) => self.character(character, grammar)?,
                    }
                    return Ok(());
                }
                if self.at == START && sequence.is_utf16_mark_with(byte) {
                    return Err(ErrorKind::Utf16);
                }
                for character in sequence.invalid() {
                    self.character(character, grammar)?;
                }
            }
            _ => {}
        }
        match byte {
            0 => return Err(ErrorKind::NotText),
            b'\n' | b'\r' => {
                grammar.line_end(&self.at)?;
                self.at = Position { line: self.at.line + 1, column: 1 };
                if byte == b'\r' {
                    self.state = State::AfterCr;
                }
            }
            0x80.. => self.state = State::Inside(Sequence::new(byte)),
            _ => self.character(byte.into(), grammar)?,
        }
        Ok(())
    }

    fn character(&mut self, character: char, grammar: &mut impl Grammar) -> Result<(), ErrorKind> {
        grammar.character(character, &self.at)?;
        self.at.column += 1;
        Ok(())
    }
}

impl Default for Cursor {
    fn default() -> Self {
        Self::new()
    }
}
