//! Decodes a frame, and collects its body into chunks.
//!
//! Each call to a parser has a fixed cost, so one call for 64 bytes is much cheaper than 64 calls.

use raak_core::link::{CANCEL, Decoder, Step};

/// The size of a full chunk. docs/serial.md states two limits that follow from it: the length of a header,
/// which must fit in one chunk, and how late an acknowledgement can come.
const CHUNK_BYTES: usize = 64;

/// When a chunk is complete.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Split {
    WhenFull,
    /// After each CR or LF, and when the chunk is full.
    AtLineEnd,
}

/// Why [`ChunkReader::read`] has stopped.
pub(super) enum Event<'a> {
    /// All input has been read. The chunk is not complete yet.
    NeedsInput,
    Chunk(&'a [u8]),
    /// The frame has ended with the right length and CRC. The last chunk of its body may be empty.
    FrameIntact {
        last_chunk: &'a [u8],
    },
    /// The frame is damaged. Every further byte gives this event again, except Ctrl-C.
    FrameDamaged,
    /// Ctrl-C has arrived.
    Cancelled,
}

pub(super) struct ChunkReader {
    decoder: Decoder,
    buffer: [u8; CHUNK_BYTES],
    /// How many bytes of the next chunk are in `buffer`. A full chunk is handed over, so there is always
    /// room.
    length: u8,
}

impl ChunkReader {
    pub(super) const fn new() -> Self {
        Self { decoder: Decoder::new(), buffer: [0; CHUNK_BYTES], length: 0 }
    }

    /// Removes bytes from the front of `input`, and decodes them, until there is an event.
    pub(super) fn read(&mut self, input: &mut &[u8], split: Split) -> Event<'_> {
        loop {
            self.copy_plain_run(input);
            let Some(&byte) = input.split_off_first() else { return Event::NeedsInput };
            match self.decoder.push(byte) {
                Step::More => {}
                Step::Body(decoded) => {
                    self.append(&[decoded]);
                    let is_full = usize::from(self.length) == CHUNK_BYTES;
                    if is_full || (split == Split::AtLineEnd && matches!(decoded, b'\n' | b'\r')) {
                        return Event::Chunk(self.take_chunk());
                    }
                }
                Step::Intact => return Event::FrameIntact { last_chunk: self.take_chunk() },
                Step::Damaged if byte == CANCEL => return Event::Cancelled,
                Step::Damaged => return Event::FrameDamaged,
            }
        }
    }

    /// Hands over the collected bytes, and starts the next chunk.
    fn take_chunk(&mut self) -> &[u8] {
        let length = core::mem::take(&mut self.length);
        self.buffer.get(..length.into()).unwrap_or_default()
    }

    fn append(&mut self, bytes: &[u8]) {
        for (free, &byte) in self.buffer.iter_mut().skip(self.length.into()).zip(bytes) {
            *free = byte;
        }
        self.length += bytes.len() as u8;
    }

    /// Copies the leading bytes of `input` that need no decoding, as one slice.
    ///
    /// This never completes a chunk. It leaves one byte of the chunk free, and it stops before a line
    /// end, because line ends are escaped.
    fn copy_plain_run(&mut self, input: &mut &[u8]) {
        let room = (CHUNK_BYTES - 1).saturating_sub(self.length.into());
        let run = self.decoder.push_run(input.get(..room).unwrap_or(input));
        self.append(run);
        *input = input.get(run.len()..).unwrap_or_default();
    }
}
