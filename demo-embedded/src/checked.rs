//! The checked form of the protocol: one request frame, and its reply.

use crate::job::{Job, Typos};
use crate::outbox::Outbox;
use crate::reply::Reply;
use heapless::Vec;
use raak_core::link::{CANCEL, Command, Decoder, Header, RECEIPT_BYTES, Step};

/// Holds the longest header, with a few bytes to spare.
const CHUNK_BYTES: usize = 64;

pub(crate) struct Request {
    decoder: Decoder,
    stage: Stage,
    /// The body is handled a line or a bufferful at a time, which is cheaper than byte by byte.
    chunk: Vec<u8, CHUNK_BYTES, u8>,
}

enum Stage {
    Header,
    Document {
        unreceipted: u32,
    },
    /// The reply has gone out. The rest of the frame is dropped, not typed at the prompt.
    Damaged,
}

impl Request {
    pub(crate) fn open(outbox: &mut Outbox) -> Self {
        outbox.say(Reply::OpenFrame);
        Self { decoder: Decoder::new(), stage: Stage::Header, chunk: Vec::new() }
    }

    /// Takes bytes up to the first that may call for a reply, as further input must wait for that.
    /// Returns how many, and whether the request is over.
    pub(crate) fn take(&mut self, bytes: &[u8], job: &mut Job, outbox: &mut Outbox) -> (usize, bool) {
        let by_line = matches!(self.stage, Stage::Header) || job.answers_each_line();
        let mut rest = bytes;
        let is_over = loop {
            // It leaves room for the byte that follows.
            let room = CHUNK_BYTES - 1 - self.chunk.len();
            let run = self.decoder.push_run(rest.get(..room).unwrap_or(rest));
            let _ = self.chunk.extend_from_slice(run);
            rest = rest.get(run.len()..).unwrap_or_default();
            let Some(&byte) = rest.split_off_first() else { break false };
            match self.decoder.push(byte) {
                Step::More => {}
                Step::Body(byte) => {
                    let _ = self.chunk.push(byte);
                    if self.chunk.is_full() || (by_line && matches!(byte, b'\n' | b'\r')) {
                        self.take_chunk(job, outbox);
                        break false;
                    }
                }
                Step::Intact if matches!(self.stage, Stage::Document { .. }) => {
                    self.take_chunk(job, outbox);
                    job.finish(outbox);
                    outbox.say(Reply::CloseFrame);
                    break true;
                }
                Step::Intact | Step::Damaged => {
                    self.give_up(outbox);
                    break byte == CANCEL;
                }
            }
        };
        (bytes.len() - rest.len(), is_over)
    }

    /// Tells the host at once, so that it need not send the rest.
    pub(crate) fn give_up(&mut self, outbox: &mut Outbox) {
        if !matches!(self.stage, Stage::Damaged) {
            log!(warn, "damaged request");
            self.stage = Stage::Damaged;
            outbox.say(Reply::Damaged);
            outbox.say(Reply::CloseFrame);
        }
    }

    fn take_chunk(&mut self, job: &mut Job, outbox: &mut Outbox) {
        match &mut self.stage {
            Stage::Header => match self.chunk.strip_suffix(b"\n").and_then(Header::parse) {
                Some(header) => self.start(header, job, outbox),
                None => self.give_up(outbox),
            },
            Stage::Document { unreceipted } => {
                job.feed(&self.chunk, outbox);
                *unreceipted += self.chunk.len() as u32;
                if *unreceipted >= RECEIPT_BYTES {
                    *unreceipted -= RECEIPT_BYTES;
                    outbox.say(Reply::Received);
                }
            }
            Stage::Damaged => {}
        }
        self.chunk.clear();
    }

    fn start(&mut self, header: Header, job: &mut Job, outbox: &mut Outbox) {
        outbox.say(Reply::Id(header.id));
        *job = Job::Skip;
        if !header.command.is_some_and(|command| job.start(command, Typos::Final) || command == Command::Ping)
        {
            outbox.say(Reply::UnknownCommand);
        }
        self.stage = Stage::Document { unreceipted: 0 };
    }
}
