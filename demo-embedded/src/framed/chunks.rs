//! Decodes a frame, and collects its body into chunks.
//!
//! Each call to a parser has a fixed cost, so one call for 64 bytes is much cheaper than 64 calls.

use heapless::Vec;
use raak_core::link::{CANCEL, Decoder, Step};

/// The size of a full chunk. A header must fit in one chunk, so this also limits its length.
const CHUNK_BYTES: usize = 64;

/// When a chunk is complete.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Split {
    WhenFull,
    /// After each CR or LF, and when the chunk is full.
    AtLineEnd,
}

/// Why [`ChunkReader::read`] has stopped.
pub(super) enum Event {
    /// All input has been read. The chunk is not complete yet.
    NeedsInput,
    ChunkComplete,
    /// The frame has ended with the right length and CRC. The chunk holds the end of the body.
    FrameIntact,
    /// The frame is damaged. Every further byte gives this event again, except Ctrl-C.
    FrameDamaged,
    /// Ctrl-C has arrived.
    Cancelled,
}

pub(super) struct ChunkReader {
    decoder: Decoder,
    chunk: Vec<u8, CHUNK_BYTES, u8>,
}

impl ChunkReader {
    pub(super) const fn new() -> Self {
        Self { decoder: Decoder::new(), chunk: Vec::new() }
    }

    /// Removes bytes from the front of `input`, and decodes them, until there is an event.
    pub(super) fn read(&mut self, input: &mut &[u8], split: Split) -> Event {
        loop {
            self.copy_plain_run(input);
            let Some(&byte) = input.split_off_first() else { return Event::NeedsInput };
            match self.decoder.push(byte) {
                Step::More => {}
                Step::Body(decoded) => {
                    // There is room, because a full chunk is returned and then cleared.
                    let _ = self.chunk.push(decoded);
                    if self.chunk.is_full() || (split == Split::AtLineEnd && matches!(decoded, b'\n' | b'\r'))
                    {
                        return Event::ChunkComplete;
                    }
                }
                Step::Intact => return Event::FrameIntact,
                Step::Damaged if byte == CANCEL => return Event::Cancelled,
                Step::Damaged => return Event::FrameDamaged,
            }
        }
    }

    pub(super) fn chunk(&self) -> &[u8] {
        &self.chunk
    }

    /// Empties the chunk. The caller must do so after each [`Event::ChunkComplete`].
    pub(super) fn clear_chunk(&mut self) {
        self.chunk.clear();
    }

    /// Copies the leading bytes of `input` that need no decoding, as one slice.
    ///
    /// This never completes a chunk. It leaves one byte of the chunk free, and it stops before a line
    /// end, because line ends are escaped.
    fn copy_plain_run(&mut self, input: &mut &[u8]) {
        let room = (CHUNK_BYTES - 1).saturating_sub(self.chunk.len());
        let run = self.decoder.push_run(input.get(..room).unwrap_or(input));
        let _ = self.chunk.extend_from_slice(run);
        *input = input.get(run.len()..).unwrap_or_default();
    }
}
