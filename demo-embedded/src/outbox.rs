//! Output that waits for the transmitter. Replies are never dropped; echo is.

use crate::reply::Reply;
use core::fmt;
use heapless::Deque;
use raak_core::game::Game;
use raak_core::link::Encoder;

const CAPACITY: usize = 256;
/// Echo stops at this many waiting bytes. The rest is kept free, so that a reply never waits for echo.
const ECHO_BYTES: usize = 64;
/// A reply is written when this much is free. That holds a frame's opening or close, and keeps a
/// long reply from being formatted again for every byte sent.
const REPLY_BYTES: usize = 64;

/// Input waits while replies do, and no byte causes more than the last one of a request: a receipt,
/// an answer with two warnings, the frame's close and the prompt.
const MOST_REPLIES: usize = 6;

pub(crate) struct Outbox {
    bytes: Deque<u8, CAPACITY>,
    replies: Deque<Reply, MOST_REPLIES>,
    /// How much of the first reply's text has gone into `bytes`.
    written: usize,
    /// Set between `OpenFrame` and `CloseFrame`.
    frame: Option<Encoder>,
    mid_line: bool,
    /// Echo is dropped to the end of a line, so that no part of one passes for a reply.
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
            outbox.say(reply);
            outbox.write_reply(None);
        }
        outbox
    }

    #[inline(never)] // A copy at each call would add 1 KB of flash.
    pub(crate) fn say(&mut self, reply: Reply) {
        let queued = self.replies.push_back(reply);
        debug_assert!(queued.is_ok());
    }

    /// The oldest bytes.
    pub(crate) fn front(&self) -> &[u8] {
        self.bytes.as_slices().0
    }

    pub(crate) fn remove(&mut self, count: usize) {
        for _ in 0..count.min(self.bytes.len()) {
            self.bytes.pop_front();
        }
    }

    /// A request has no echo, so there is always room for that.
    pub(crate) fn has_room_for_echo(&self) -> bool {
        self.frame.is_some() || self.bytes.len() <= ECHO_BYTES
    }

    pub(crate) fn has_replies(&self) -> bool {
        !self.replies.is_empty()
    }

    pub(crate) fn echo(&mut self, text: &[u8]) {
        self.muted |= !self.has_room_for_echo();
        if !self.muted {
            text.iter().for_each(|&byte| self.put(byte));
        }
    }

    pub(crate) fn echo_line_end(&mut self) {
        if self.mid_line || (self.has_room_for_echo() && !self.muted) {
            self.put(b'\n');
        }
        self.muted = false;
    }

    /// Turns as much of the first reply into bytes as fits, and returns it once it is all there.
    pub(crate) fn write_reply(&mut self, game: Option<&Game>) -> Option<Reply> {
        let reply = *self.replies.front().filter(|_| self.bytes.len() + REPLY_BYTES <= CAPACITY)?;
        let emit = |byte| append(&mut self.bytes, byte);
        match reply {
            Reply::OpenFrame => self.frame = Some(Encoder::start(emit)),
            Reply::CloseFrame => self.frame.take().map_or((), |frame| frame.finish(emit)),
            _ if self.frame.is_some() => reply.write_checked(&mut self.resume()).ok()?,
            _ => {
                if self.written == 0 && self.mid_line {
                    self.put(b'\n');
                }
                self.muted = false;
                reply.write_typed(&mut self.resume(), game).ok()?;
            }
        }
        self.written = 0;
        self.replies.pop_front()
    }

    fn resume(&mut self) -> Resume<'_> {
        Resume { skip: self.written, outbox: self }
    }

    /// Adds a byte of text, which takes one or two on the wire.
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

/// Callers have made sure of the room.
fn append(bytes: &mut Deque<u8, CAPACITY>, byte: u8) {
    let appended = bytes.push_back(byte);
    debug_assert!(appended.is_ok());
}

/// Lets a text longer than the buffer go out without blocking: it is formatted again and again,
/// each time skipping what has been written, and failing when the buffer is full.
struct Resume<'a> {
    outbox: &'a mut Outbox,
    skip: usize,
}

impl fmt::Write for Resume<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let new = text.as_bytes().get(self.skip..).unwrap_or_default();
        self.skip = self.skip.saturating_sub(text.len());
        for &byte in new {
            // Two for this byte, and two for the echo of a line end after it.
            if self.outbox.bytes.len() + 4 > CAPACITY {
                return Err(fmt::Error);
            }
            self.outbox.put(byte);
            self.outbox.written += 1;
        }
        Ok(())
    }
}
