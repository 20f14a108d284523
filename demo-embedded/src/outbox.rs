//! Output that waits for the transmitter.
//!
//! A reply waits in a queue as a [`Reply`] value, and is formatted into the transmit buffer when that has
//! room. A reply is dropped only when its client has gone. Echo goes straight into the buffer, and is dropped
//! if too many bytes are waiting there.

use crate::reply::Reply;
use core::fmt;
use heapless::Deque;
use raak_core::game::Game;
use raak_core::link::Encoder;

/// The size of the transmit buffer.
const CAPACITY: usize = 256;
/// Echo is dropped while more than this many bytes wait. That keeps the rest of the buffer for replies.
const ECHO_BYTES: usize = 64;
/// A reply is formatted only when this many bytes are free. The start or end of a frame then always
/// fits, and a long reply is not formatted again for every single byte that is sent.
const REPLY_BYTES: usize = 64;

/// The session takes no input while a reply is queued, so the queue need only hold the replies to one
/// byte. The last byte of a request causes the most: an acknowledgement, an answer, a warning, the
/// end of the frame and the prompt.
const MOST_REPLIES: usize = 5;

pub(crate) struct Outbox {
    /// The transmit buffer.
    bytes: Deque<u8, CAPACITY>,
    replies: Deque<Reply, MOST_REPLIES>,
    /// How much of the first reply's text has gone into `bytes`.
    written: usize,
    /// The encoder of the reply frame, between `OpenFrame` and `CloseFrame`.
    frame: Option<Encoder>,
    /// Whether the terminal's cursor is past the start of a line.
    mid_line: bool,
    /// Whether echo was dropped in this line. The rest of its echo is then dropped too, because the end
    /// of a line such as `x = 5` could be mistaken for a reply.
    muted: bool,
}

impl Outbox {
    pub(crate) fn with_banner() -> Self {
        let mut outbox = Self {
            bytes: Deque::new(),
            replies: Deque::new(),
            written: 0,
            frame: None,
            mid_line: false,
            muted: false,
        };
        for reply in [Reply::Banner, Reply::Prompt] {
            outbox.queue(reply);
            outbox.write_reply(None);
        }
        outbox
    }

    #[inline(never)] // A copy at each call would add 1 KB of flash.
    pub(crate) fn queue(&mut self, reply: Reply) {
        let queued = self.replies.push_back(reply);
        debug_assert!(queued.is_ok());
    }

    /// The next bytes to send. Where the buffer wraps around, these are not all of the waiting bytes.
    pub(crate) fn front(&self) -> &[u8] {
        self.bytes.as_slices().0
    }

    pub(crate) fn remove(&mut self, count: usize) {
        for _ in 0..count.min(self.bytes.len()) {
            self.bytes.pop_front();
        }
    }

    /// Drops all output that has not been sent.
    #[cfg(feature = "async")]
    pub(crate) fn clear(&mut self) {
        // What has been sent may stop in the middle of a line.
        self.mid_line |= !self.bytes.is_empty();
        self.bytes.clear();
        self.replies.clear();
        (self.written, self.frame) = (0, None);
    }

    /// This is always true in the framed mode, which has no echo to wait for.
    pub(crate) fn has_room_for_echo(&self) -> bool {
        self.frame.is_some() || self.bytes.len() <= ECHO_BYTES
    }

    pub(crate) fn has_replies(&self) -> bool {
        !self.replies.is_empty()
    }

    pub(crate) fn echo(&mut self, text: &[u8]) {
        if self.may_echo() {
            text.iter().for_each(|&byte| self.put(byte));
        }
    }

    /// Erasing a whole line takes more bytes than echo may use, so it is queued like a reply.
    pub(crate) fn echo_erasure(&mut self, characters: u8) {
        if self.may_echo() {
            self.queue(Reply::Erasure(characters));
        }
    }

    /// A line whose echo has begun is always ended, so that the next line does not join it.
    pub(crate) fn echo_line_end(&mut self) {
        if self.mid_line || (self.has_room_for_echo() && !self.muted) {
            self.put(b'\n');
        }
        self.muted = false;
    }

    /// Formats as much of the first reply as fits in the buffer. Once all of the reply is in the buffer,
    /// this removes it from the queue and returns it.
    pub(crate) fn write_reply(&mut self, game: Option<&Game>) -> Option<Reply> {
        let reply = *self.replies.front().filter(|_| self.bytes.len() + REPLY_BYTES <= CAPACITY)?;
        let emit = |byte| append(&mut self.bytes, byte);
        match reply {
            Reply::OpenFrame => self.frame = Some(Encoder::start(emit)),
            Reply::CloseFrame => self.frame.take().map_or((), |frame| frame.finish(emit)),
            _ if self.frame.is_some() => reply.write_framed(&mut self.resume()).ok()?,
            _ => {
                // Every reply but an erasure starts on a line of its own.
                if self.written == 0 && self.mid_line && !matches!(reply, Reply::Erasure(_)) {
                    self.put(b'\n');
                }
                self.muted = false;
                reply.write_interactive(&mut self.resume(), game).ok()?;
            }
        }
        self.written = 0;
        self.replies.pop_front()
    }

    /// Mutes the rest of the line if there is no room for echo, and returns whether echo is still on.
    fn may_echo(&mut self) -> bool {
        self.muted |= !self.has_room_for_echo();
        !self.muted
    }

    fn resume(&mut self) -> Resume<'_> {
        Resume { skip: self.written, outbox: self }
    }

    /// Adds a byte of text. It takes two bytes of the buffer if a frame escapes it, or if it is an LF
    /// that becomes CRLF.
    fn put(&mut self, byte: u8) {
        let mut emit = |byte| append(&mut self.bytes, byte);
        if let Some(frame) = &mut self.frame {
            frame.push(byte, emit);
            return;
        }
        self.mid_line = byte != b'\n';
        if !self.mid_line {
            emit(b'\r');
        }
        emit(byte);
    }
}

/// The caller must have checked that the buffer has room.
fn append(bytes: &mut Deque<u8, CAPACITY>, byte: u8) {
    let appended = bytes.push_back(byte);
    debug_assert!(appended.is_ok());
}

/// A writer that lets a reply be longer than the buffer. It fails when the buffer is full. The reply is
/// later formatted again from its start, and the writer skips the bytes that it has already written.
struct Resume<'a> {
    outbox: &'a mut Outbox,
    skip: usize,
}

impl fmt::Write for Resume<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let new = text.as_bytes().get(self.skip..).unwrap_or_default();
        self.skip = self.skip.saturating_sub(text.len());
        for &byte in new {
            // This byte may take two bytes, and `echo_line_end` counts on two more being free.
            if self.outbox.bytes.len() + 4 > CAPACITY {
                return Err(fmt::Error);
            }
            self.outbox.put(byte);
            self.outbox.written += 1;
        }
        Ok(())
    }
}
