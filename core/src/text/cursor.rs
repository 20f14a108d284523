//! What carries over from one piece of a document to the next, and the first error.

use super::Grammar;
use super::reader::{Piece, Reader};
use super::utf8::Sequence;
use crate::{Error, ErrorKind, Position};

/// How far a document has been read.
///
/// Parsers keep no text. To show the line of an error, keep a recent piece of the document with
/// the [cursor](crate::Parse::cursor) from before it was fed, and [`replay`](Self::replay) it.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Cursor {
    pub(super) at: Position,
    pub(super) state: State,
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum State {
    Ready,
    AfterCr,
    Inside(Sequence),
    /// The document starts with FE or FF, and this byte would make that a UTF-16 byte order mark.
    MaybeUtf16(u8),
    Stopped(ErrorKind),
}

impl Cursor {
    /// The start of a document.
    pub const fn new() -> Self {
        Self { at: Position { line: 1, column: 1 }, state: State::Ready }
    }

    /// The place of the next character.
    pub const fn position(&self) -> Position {
        self.at
    }

    /// Visits each character of `bytes` as a parser saw it, with `'\n'` for a line end.
    /// Like a parser, it stops for good at what is not text.
    pub fn replay(&mut self, bytes: &[u8], mut visit: impl FnMut(Position, char)) {
        let mut piece = Piece::new(self, bytes);
        let mut text = Reader::new(&mut piece);
        while let Some(symbol) = text.next() {
            visit(text.position(), text.character(symbol));
        }
    }

    pub(crate) fn feed(&mut self, bytes: &[u8], grammar: &mut impl Grammar) -> Result<(), Error> {
        let mut piece = Piece::new(self, bytes);
        let mut text = Reader::new(&mut piece);
        if let Err(kind) = grammar.read(&mut text) {
            self.at = text.position();
            self.state = State::Stopped(kind);
            grammar.place(&kind, &mut self.at);
        }
        match self.state {
            State::Stopped(kind) => Err(Error { position: self.at, kind }),
            _ => Ok(()),
        }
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
            self.state = State::Stopped(kind);
            grammar.place(&kind, &mut self.at);
            Error { position: self.at, kind }
        })
    }
}

impl Default for Cursor {
    fn default() -> Self {
        Self::new()
    }
}
