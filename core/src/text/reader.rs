//! Decodes one piece of a document.

use super::cursor::{Cursor, State};
use super::utf8::{Next, Sequence};
use super::{LINE_END, PRINTABLE, symbol};
use crate::{ErrorKind, Position};
use core::ops::RangeInclusive;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Reads the symbols of one piece of a document.
///
/// Printable ASCII takes a short cut that only moves `index`. The rest is in a struct of its own,
/// so that this one can stay in registers.
pub(crate) struct Reader<'a, 'b> {
    index: usize,
    /// All of the piece, or none of it while the cursor needs to see the next byte.
    short_cut: &'b [u8],
    piece: &'a mut Piece<'b>,
}

impl<'a, 'b> Reader<'a, 'b> {
    #[inline]
    pub(super) fn new(piece: &'a mut Piece<'b>) -> Self {
        Self { index: 0, short_cut: piece.short_cut(), piece }
    }

    #[inline(always)]
    pub(crate) fn next(&mut self) -> Option<u8> {
        if let Some(symbol) = self.next_in(PRINTABLE) {
            return Some(symbol);
        }
        let symbol = self.piece.next_from(self.index)?;
        (self.index, self.short_cut) = (self.piece.index, self.piece.short_cut());
        Some(symbol)
    }

    /// The next symbol if the short cut has it and it is in `range`, a part of `PRINTABLE`.
    /// Otherwise it takes nothing, and `next` will. For tight loops over runs of one kind.
    #[inline(always)]
    pub(crate) fn next_in(&mut self, range: RangeInclusive<u8>) -> Option<u8> {
        let symbol = *self.short_cut.get(self.index).filter(|byte| range.contains(byte))?;
        self.index += 1;
        Some(symbol)
    }

    /// The next three bytes, if the short cut has them.
    #[inline(always)]
    pub(crate) fn peek(&self) -> Option<&[u8; 3]> {
        self.short_cut.get(self.index..)?.first_chunk()
    }

    /// Takes bytes that `peek` has shown to be `PRINTABLE`.
    #[inline(always)]
    pub(crate) fn skip(&mut self, count: usize) {
        self.index += count;
    }

    /// The character behind `symbol`, which is the latest.
    #[inline]
    pub(crate) fn character(&self, symbol: u8) -> char {
        if self.index == self.piece.index { self.piece.character } else { symbol.into() }
    }

    /// The place of the latest symbol.
    #[inline]
    pub(crate) fn position(&self) -> Position {
        let at = self.piece.cursor.at;
        match self.index - self.piece.index {
            0 => self.piece.position,
            ahead => Position { column: at.column + (ahead - 1) as u64, ..at },
        }
    }

    /// The place of the latest symbol, if that is a `LINE_END`.
    #[inline]
    pub(crate) fn line_end(&self) -> &Position {
        &self.piece.position
    }
}

/// Takes the long way through a piece: the cursor catches up, and decodes one character.
pub(super) struct Piece<'a> {
    bytes: &'a [u8],
    cursor: &'a mut Cursor,
    /// How far the cursor has come.
    index: usize,
    /// The latest character that it has decoded.
    character: char,
    position: Position,
}

impl<'a> Piece<'a> {
    #[inline]
    pub(super) fn new(cursor: &'a mut Cursor, bytes: &'a [u8]) -> Self {
        Self { bytes, cursor, index: 0, character: '\n', position: Position { line: 0, column: 0 } }
    }

    #[inline]
    fn short_cut(&self) -> &'a [u8] {
        if matches!(self.cursor.state, State::Ready) { self.bytes } else { &self.bytes[..0] }
    }

    /// `None` at the end of the piece, and once the cursor has stopped.
    // Inlined, it would crowd the short cut out of the registers.
    #[inline(never)]
    fn next_from(&mut self, index: usize) -> Option<u8> {
        self.cursor.at.column += (index - self.index) as u64;
        self.index = index;
        self.character = match (self.bytes.get(index)?, &self.cursor.state) {
            (b'\n', State::Ready) => {
                self.index += 1;
                '\n'
            }
            _ => self.decode()?,
        };

        let at = &mut self.cursor.at;
        self.position = *at;
        if self.character == '\n' {
            *at = Position { line: at.line + 1, column: 1 };
            return Some(LINE_END);
        }
        at.column += 1;
        Some(symbol(self.character))
    }

    fn decode(&mut self) -> Option<char> {
        let Cursor { at, state } = self.cursor;
        while !matches!(state, State::Stopped(_)) {
            let byte = *self.bytes.get(self.index)?;
            self.index += 1;
            match (core::mem::replace(state, State::Ready), byte) {
                (State::Inside(sequence), 0x80..=0xBF) => match sequence.then(byte) {
                    Next::Incomplete(sequence) => *state = State::Inside(sequence),
                    // On any line, as files get joined with `cat`.
                    Next::Complete(BYTE_ORDER_MARK) if at.column == 1 => {}
                    Next::Complete(character) => return Some(character),
                },
                (State::MaybeUtf16(second), _) if byte == second => *state = State::Stopped(ErrorKind::Utf16),
                (State::Inside(_) | State::MaybeUtf16(_), _) => {
                    // What came before this byte was not UTF-8. The byte itself is read again.
                    self.index -= 1;
                    return Some(char::REPLACEMENT_CHARACTER);
                }
                (State::AfterCr, b'\n') => {}
                (_, 0) => *state = State::Stopped(ErrorKind::NotText),
                (_, b'\r') => {
                    *state = State::AfterCr;
                    return Some('\n');
                }
                // Text that is not UTF-8 is likely Windows-1252, where A0 is the no-break space.
                (_, ..=0x7F | 0xA0) => return Some(byte.into()),
                (_, 0xC2..=0xF4) => *state = State::Inside(Sequence::new(byte)),
                (_, 0xFE..) if at.line == 1 && at.column == 1 => *state = State::MaybeUtf16(byte ^ 1),
                _ => return Some(char::REPLACEMENT_CHARACTER),
            }
        }
        None
    }
}
