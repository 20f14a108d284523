//! Decodes chunks of bytes into characters and line ends, and keeps the position and the first error.

use super::utf8::{Next, Sequence};
use super::{Grammar, after_line_end};
use crate::{Error, ErrorKind, Position};

const BYTE_ORDER_MARK: char = '\u{feff}';
const NOT_UTF8: char = char::REPLACEMENT_CHARACTER;

/// The result of one decoding step: the character that was completed, if any, and the bytes still to read.
type Decoded<'a> = (Option<char>, &'a [u8]);

/// How far a document has been read.
///
/// A parser keeps no text, so it cannot show you the line of an error. To show that line yourself, save
/// each chunk together with the [cursor](crate::Parse::cursor) from before you fed it. After an error,
/// [`replay`](Self::replay) the saved chunk on the saved cursor, and pick out the characters of that line.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Cursor {
    at: Position,
    state: State,
    #[cfg(feature = "simd")]
    lines_in_fast_path: u64,
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum State {
    Ready,
    /// The latest chunk ended in a CR, whose LF may still come.
    AfterCr,
    /// The latest chunk ended inside a UTF-8 sequence.
    Inside(Sequence),
    /// The document starts with FE or FF, and this byte would make that a UTF-16 byte order mark.
    MaybeUtf16(u8),
    /// An error has occurred, or the document is finished.
    Stopped(ErrorKind),
}

impl Cursor {
    /// The start of a document.
    pub const fn new() -> Self {
        Self {
            at: Position::start_of(1),
            state: State::Ready,
            #[cfg(feature = "simd")]
            lines_in_fast_path: 0,
        }
    }

    /// The place of the next character.
    pub const fn position(&self) -> Position {
        self.at
    }

    /// The error that has stopped the parser, or `None` while the parser still takes input.
    ///
    /// After a successful [`finish`](crate::Parse::finish) this is not `None`, but [`ErrorKind::Finished`].
    pub const fn error(&self) -> Option<Error> {
        match self.state {
            State::Stopped(kind) => Some(kind.at(self.at)),
            _ => None,
        }
    }

    /// Calls `visit` with each character of `bytes` and its position, decoded as a lenient parser decodes
    /// them. Every line end is passed as `'\n'`.
    ///
    /// It stops at a NUL byte or a UTF-16 byte order mark, and [`error`](Self::error) then says so.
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

    /// Ends the last line, and then calls `conclude` with the position of the document's end.
    pub(crate) fn finish<G: Grammar, T>(
        &mut self,
        grammar: &mut G,
        conclude: impl FnOnce(&mut G, &mut Position) -> Result<T, ErrorKind>,
    ) -> Result<T, Error> {
        let end = self.at;
        // If the last line already had a line end, this adds a blank line, which changes nothing.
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
                let word = grammar.word(bytes, &self.at);
                self.at.column += 1 + word as u64;
                bytes = bytes.get(word..).unwrap_or_default();
                // The printable ASCII that follows needs no decoding.
                let [byte @ b' '..=b'~', rest @ ..] = bytes else { break };
                (character, bytes) = (char::from(*byte), rest);
            }
        }
        Ok(())
    }

    /// Decodes one ASCII character or one line end. Every line end becomes `'\n'`.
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

    /// Decodes one character, or as much of it as this chunk holds.
    ///
    /// Text that is not UTF-8 is likely Latin-1 or Windows-1252. Those agree from A0 on, so such a byte on
    /// its own is read as that character. Any other invalid sequence becomes [`NOT_UTF8`].
    fn decode_utf8<'a>(&mut self, mut bytes: &'a [u8]) -> Result<Decoded<'a>, ErrorKind> {
        while let [byte, rest @ ..] = bytes {
            let next = match (&self.state, *byte) {
                (State::Inside(sequence), 0x80..=0xBF) => sequence.then(*byte),
                (State::MaybeUtf16(second), _) if byte == second => return Err(ErrorKind::Utf16),
                // What came before this byte was not UTF-8. The byte itself is read again.
                (State::Inside(sequence), _) => {
                    return Ok((Some(self.end_invalid(sequence.broken())), bytes));
                }
                (State::MaybeUtf16(second), _) => {
                    return Ok((Some(self.end_invalid((second ^ 1).into())), bytes));
                }
                (_, ..=0x7F) => return self.decode_ascii(bytes),
                (_, 0xC2..=0xF4) => Next::Incomplete(Sequence::new(*byte)),
                (_, 0xFE..) if self.at == Position::start_of(1) => {
                    self.state = State::MaybeUtf16(byte ^ 1);
                    return Ok((None, rest));
                }
                (_, 0xA0..) => Next::Complete(char::from(*byte)),
                _ => Next::Complete(NOT_UTF8),
            };
            match next {
                Next::Incomplete(sequence) => (self.state, bytes) = (State::Inside(sequence), rest),
                Next::Complete(character) => {
                    self.state = State::Ready;
                    // The mark is dropped at the start of any line, because `cat` puts it there when it
                    // joins files.
                    let is_mark = character == BYTE_ORDER_MARK && self.at.column == 1;
                    return Ok(((!is_mark).then_some(character), rest));
                }
            }
        }
        Ok((None, bytes))
    }

    fn end_invalid(&mut self, character: char) -> char {
        self.state = State::Ready;
        character
    }
}

#[cfg(feature = "simd")]
impl Cursor {
    /// How many lines the fast path has read, so that a test can see that it ran.
    #[doc(hidden)]
    pub const fn lines_in_fast_path(&self) -> u64 {
        self.lines_in_fast_path
    }

    /// Lets `skip` read whole lines and move the position past them. It does nothing unless the cursor is
    /// at the start of a line.
    pub(crate) fn skip_lines(&mut self, skip: impl FnOnce(&mut Position) -> Result<(), ErrorKind>) {
        if let (State::Ready, Position { line, column: 1 }) = (self.state, self.at) {
            if let Err(kind) = skip(&mut self.at) {
                self.state = State::Stopped(kind);
            }
            // An error may be placed on an earlier line.
            self.lines_in_fast_path += self.at.line.saturating_sub(line);
        }
    }
}

impl Default for Cursor {
    fn default() -> Self {
        Self::new()
    }
}

/// The grammar behind [`Cursor::replay`]. It accepts any text.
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
