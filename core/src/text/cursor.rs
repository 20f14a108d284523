//! Decodes chunks of bytes into characters and line ends, and keeps the position and the first error.

use super::utf8::{Next, Sequence};
use super::{Grammar, after_line_end};
use crate::{Error, ErrorKind, Position};

const BYTE_ORDER_MARK: char = '\u{feff}';
const NOT_UTF8: char = char::REPLACEMENT_CHARACTER;

/// The character that the first bytes of a chunk complete, if any, and the bytes after them.
type Decoded<'a> = (Option<char>, &'a [u8]);

/// How far a document has been read.
///
/// Parsers keep no text. To show the line of an error, keep a recent chunk of the document with
/// the [cursor](crate::Parse::cursor) from before it was fed, and [`replay`](Self::replay) it.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Cursor {
    at: Position,
    state: State,
    #[cfg(feature = "simd")]
    lines_in_lane: u64,
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum State {
    Ready,
    /// The latest chunk ended in a CR, whose LF may still come.
    AfterCr,
    Inside(Sequence),
    /// The document starts with FE or FF, and this byte would make that a UTF-16 byte order mark.
    MaybeUtf16(u8),
    Stopped(ErrorKind),
}

impl Cursor {
    /// The start of a document.
    pub const fn new() -> Self {
        Self {
            at: Position::start_of(1),
            state: State::Ready,
            #[cfg(feature = "simd")]
            lines_in_lane: 0,
        }
    }

    /// The place of the next character.
    pub const fn position(&self) -> Position {
        self.at
    }

    /// The error that has stopped it, if one has.
    pub const fn error(&self) -> Option<Error> {
        match self.state {
            State::Stopped(kind) => Some(kind.at(self.at)),
            _ => None,
        }
    }

    /// Visits each character of `bytes` as a parser saw it, with `'\n'` for a line end.
    /// Like a parser, it stops for good at what is not text.
    pub fn replay(&mut self, bytes: &[u8], visit: impl FnMut(Position, char)) {
        // The error stays in the cursor.
        let _ = self.feed(bytes, &mut Visitor(visit));
    }

    pub(crate) fn feed(&mut self, bytes: &[u8], grammar: &mut impl Grammar) -> Result<(), Error> {
        if self.error().is_none()
            && let Err(kind) = self.read(bytes, grammar)
        {
            self.state = State::Stopped(kind);
        }
        self.error().map_or(Ok(()), Err)
    }

    /// Ends the last line, and then has `conclude` judge the whole document at its end.
    pub(crate) fn finish<G: Grammar, T>(
        &mut self,
        grammar: &mut G,
        conclude: impl FnOnce(&mut G, &mut Position) -> Result<T, ErrorKind>,
    ) -> Result<T, Error> {
        let end = self.at;
        // One more blank line changes nothing, so there is no need to ask whether a line is open.
        self.feed(b"\n", grammar)?;
        self.at = end;
        self.state = State::Stopped(ErrorKind::Finished);
        conclude(grammar, &mut self.at).map_err(|kind| {
            self.state = State::Stopped(kind);
            kind.at(self.at)
        })
    }

    fn read<G: Grammar>(&mut self, mut bytes: &[u8], grammar: &mut G) -> Result<(), ErrorKind> {
        while !bytes.is_empty() {
            let decoded;
            let is_ascii = G::IS_ASCII || matches!((self.state, bytes), (State::Ready, [..=0x7F, ..]));
            (decoded, bytes) = if is_ascii { self.decode_ascii(bytes)? } else { self.decode_utf8(bytes)? };
            let Some(mut character) = decoded else { continue };
            if character == '\n' {
                grammar.line_end(&mut self.at)?;
                self.at = Position::start_of(self.at.line + 1);
                continue;
            }
            loop {
                grammar.character(character, &mut self.at)?;
                let word = grammar.word(bytes);
                self.at.column += 1 + word as u64;
                bytes = bytes.get(word..).unwrap_or_default();
                // The printable ASCII that follows needs no decoding.
                let [byte @ b' '..=b'~', rest @ ..] = bytes else { break };
                (character, bytes) = (char::from(*byte), rest);
            }
        }
        Ok(())
    }

    fn decode_ascii<'a>(&mut self, bytes: &'a [u8]) -> Result<Decoded<'a>, ErrorKind> {
        if let (State::AfterCr, [b'\n', rest @ ..]) =
            (core::mem::replace(&mut self.state, State::Ready), bytes)
        {
            return Ok((None, rest));
        }
        if let Some(rest) = after_line_end(bytes) {
            if let [b'\r'] = bytes {
                self.state = State::AfterCr;
            }
            return Ok((Some('\n'), rest));
        }
        match bytes {
            [0, ..] => Err(ErrorKind::NotText),
            [byte @ ..=0x7F, rest @ ..] => Ok((Some(char::from(*byte)), rest)),
            _ => Err(ErrorKind::NotAscii),
        }
    }

    fn decode_utf8<'a>(&mut self, mut bytes: &'a [u8]) -> Result<Decoded<'a>, ErrorKind> {
        while let [byte, rest @ ..] = bytes {
            let next = match (&self.state, *byte) {
                (State::Inside(sequence), 0x80..=0xBF) => sequence.then(*byte),
                (State::MaybeUtf16(second), _) if byte == second => return Err(ErrorKind::Utf16),
                (State::Inside(_) | State::MaybeUtf16(_), _) => {
                    // What came before this byte was not UTF-8. The byte itself is read again.
                    self.state = State::Ready;
                    return Ok((Some(NOT_UTF8), bytes));
                }
                (_, ..=0x7F) => return self.decode_ascii(bytes),
                // Text that is not UTF-8 is likely Windows-1252, where A0 is the no-break space.
                (_, 0xA0) => Next::Complete('\u{a0}'),
                (_, 0xC2..=0xF4) => Next::Incomplete(Sequence::new(*byte)),
                (_, 0xFE..) if self.at == Position::start_of(1) => {
                    self.state = State::MaybeUtf16(byte ^ 1);
                    return Ok((None, rest));
                }
                _ => Next::Complete(NOT_UTF8),
            };
            match next {
                Next::Incomplete(sequence) => (self.state, bytes) = (State::Inside(sequence), rest),
                Next::Complete(character) => {
                    self.state = State::Ready;
                    // On any line, as files get joined with `cat`.
                    let is_mark = character == BYTE_ORDER_MARK && self.at.column == 1;
                    return Ok(((!is_mark).then_some(character), rest));
                }
            }
        }
        Ok((None, bytes))
    }
}

#[cfg(feature = "simd")]
impl Cursor {
    /// How many lines the fast lane has taken, so that a test can see that it ran.
    #[doc(hidden)]
    pub const fn lines_in_lane(&self) -> u64 {
        self.lines_in_lane
    }

    /// If it is at the start of a line, lets `skip` move it to the start of a later one.
    pub(crate) fn skip_lines(&mut self, skip: impl FnOnce(&mut Position) -> Result<(), ErrorKind>) {
        if let (State::Ready, Position { line, column: 1 }) = (self.state, self.at) {
            if let Err(kind) = skip(&mut self.at) {
                self.state = State::Stopped(kind);
            }
            // An error may be placed on an earlier line.
            self.lines_in_lane += self.at.line.saturating_sub(line);
        }
    }
}

impl Default for Cursor {
    fn default() -> Self {
        Self::new()
    }
}

/// The grammar of [`Cursor::replay`], which takes any text.
struct Visitor<F>(F);

impl<F: FnMut(Position, char)> Grammar for Visitor<F> {
    fn character(&mut self, character: char, at: &mut Position) -> Result<(), ErrorKind> {
        self.0(*at, character);
        Ok(())
    }

    fn line_end(&mut self, at: &mut Position) -> Result<(), ErrorKind> {
        self.0(*at, '\n');
        Ok(())
    }
}
