//! Picks the reply to one request out of whatever the device sends.

use super::Wire;
use raak_core::link::{Decoder, Record, START, Step};
use std::io;

/// Room for the records of a reply that are not verdicts or acknowledgements.
const MESSAGE_BYTES: usize = 1024;

pub(super) enum Heard {
    Nothing,
    Damage,
    /// The records after the id.
    Reply(String),
}

pub(super) struct Listener {
    /// The record that our reply starts with.
    id: String,
    longest_body: usize,
    frame: Option<Decoder>,
    body: Vec<u8>,
    /// How much of `body` has been searched for acknowledgements.
    searched: usize,
    acknowledgements: usize,
    has_heard_bytes: bool,
}

impl Listener {
    pub(super) fn new(id: u64, document_bytes: usize) -> Self {
        Self {
            id: Record::<&str>::Id(id).to_string(),
            longest_body: document_bytes + MESSAGE_BYTES,
            frame: None,
            body: Vec::new(),
            searched: 0,
            acknowledgements: 0,
            has_heard_bytes: false,
        }
    }

    pub(super) fn has_heard_bytes(&self) -> bool {
        self.has_heard_bytes
    }

    pub(super) fn listen(&mut self, wire: &mut impl Wire) -> io::Result<Heard> {
        let mut buffer = [0; 4096];
        let count = wire.receive(&mut buffer)?;
        self.has_heard_bytes |= count > 0;
        let mut heard = Heard::Nothing;
        for &byte in &buffer[..count] {
            match self.push(byte) {
                reply @ Heard::Reply(_) => return Ok(reply),
                Heard::Damage => heard = Heard::Damage,
                Heard::Nothing => {}
            }
        }
        Ok(heard)
    }

    /// How many acknowledgements have come. The frame's checksum is still to come, so this count may be
    /// used to pace the sending, but not to decide that the transfer was intact.
    pub(super) fn acknowledgements(&mut self) -> usize {
        if self.body.starts_with(self.id.as_bytes()) {
            let mut rest = self.body[self.searched..].utf8_chunks().next().map_or("", |chunk| chunk.valid());
            while let Some((record, after)) = Record::split_first(rest) {
                self.acknowledgements += usize::from(record == Record::Acknowledgement);
                self.searched += rest.len() - after.len();
                rest = after;
            }
        }
        self.acknowledgements
    }

    fn push(&mut self, byte: u8) -> Heard {
        if byte == START {
            self.frame = Some(Decoder::new());
            self.searched = 0;
            self.body.clear();
            return Heard::Nothing;
        }
        let heard = match self.frame.as_mut().map(|frame| frame.push(byte)) {
            None | Some(Step::More) => return Heard::Nothing,
            Some(Step::Body(byte)) if self.body.len() < self.longest_body => {
                self.body.push(byte);
                return Heard::Nothing;
            }
            Some(Step::Intact) => self.classify_frame(),
            Some(_) => Heard::Damage,
        };
        self.frame = None;
        heard
    }

    fn classify_frame(&self) -> Heard {
        let body = String::from_utf8_lossy(&self.body);
        // This record is a `D` at the very end. A message does not match, as a line end follows it.
        if body.ends_with(&Record::<&str>::Damaged.to_string()) {
            return Heard::Damage;
        }
        // A frame with another id is a late reply to an earlier request, and is ignored.
        body.strip_prefix(&self.id).map_or(Heard::Nothing, |records| Heard::Reply(records.into()))
    }
}
