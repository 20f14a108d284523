//! Reads bytes one at a time, and finds the ends of lines and documents.

use crate::adapters::is_disconnection;
use embedded_io::{Error, Read, ReadReady};

pub(super) const CTRL_C: u8 = 0x03;
pub(super) const CTRL_D: u8 = 0x04;
/// Stands for a byte that was lost. Any value will do that does not end a line.
const UNKNOWN: u8 = 0;

/// Why there is no next byte.
pub(super) enum ReadError<E> {
    EndOfInput,
    Lost(E),
}

/// A reader, with the state that [`answer`](super::answer) keeps from one command to the next.
#[derive(Debug)]
pub struct Input<R> {
    reader: R,
    /// The latest byte from the reader, or `UNKNOWN` after lost input.
    previous: u8,
    /// Whether a document has started, and its end has not been read yet.
    pub(super) is_in_document: bool,
}

impl<R: Read + ReadReady> Input<R> {
    /// Wraps a reader, whose first line must be a command. To keep the reader, pass a `&mut` to it.
    pub const fn new(reader: R) -> Self {
        Self { reader, previous: b'\n', is_in_document: false }
    }

    /// Returns the next byte. A line that holds only a `.` is returned as Ctrl-D.
    pub(super) fn key(&mut self) -> Result<u8, ReadError<R::Error>> {
        let starts_line = matches!(self.previous, b'\r' | b'\n' | CTRL_C | CTRL_D);
        let key = match self.byte()? {
            b'.' if starts_line => match self.byte()? {
                b'\n' | CTRL_D => CTRL_D,
                CTRL_C => CTRL_C,
                // A `.` is an error in any command or strict document, so the byte after it can be dropped.
                _ => b'.',
            },
            key => key,
        };
        self.is_in_document &= !matches!(key, CTRL_C | CTRL_D);
        Ok(key)
    }

    /// Returns the next byte. CR, LF and CRLF are each returned as one LF.
    fn byte(&mut self) -> Result<u8, ReadError<R::Error>> {
        loop {
            let byte = self.read()?;
            match (core::mem::replace(&mut self.previous, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\r') => return Ok(b'\n'),
                _ => return Ok(byte),
            }
        }
    }

    fn read(&mut self) -> Result<u8, ReadError<R::Error>> {
        let mut byte = [0];
        match self.reader.read(&mut byte) {
            Ok(1..) => Ok(byte[0]),
            Err(error) if !is_disconnection(error.kind()) => {
                self.discard_buffered();
                // The lost bytes may have held a command, so what follows is skipped as its document.
                (self.previous, self.is_in_document) = (UNKNOWN, true);
                Err(ReadError::Lost(error))
            }
            Ok(0) | Err(_) => {
                (self.previous, self.is_in_document) = (b'\n', false);
                Err(ReadError::EndOfInput)
            }
        }
    }

    /// A UART reports a loss before it hands over the bytes that it still holds. The lost bytes may
    /// belong anywhere among those, so none of them can be trusted.
    fn discard_buffered(&mut self) {
        while matches!(self.reader.read_ready(), Ok(true)) {
            match self.reader.read(&mut [0]) {
                Ok(0) => return,
                Err(error) if is_disconnection(error.kind()) => return,
                Ok(_) | Err(_) => {}
            }
        }
    }
}
