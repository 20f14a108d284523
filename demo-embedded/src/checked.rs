//! The checked form of the protocol: one request frame, and its reply.

use crate::job::{Job, Typos};
use crate::outbox::Outbox;
use crate::reply::Reply;
use heapless::Vec;
use raak_core::link::{CANCEL, Command, Decoder, Header, RECEIPT_BYTES, Step};

/// The longest id and the longest command, with a few bytes to spare.
const HEADER_BYTES: usize = 64;

pub(crate) struct Request {
    decoder: Decoder,
    stage: Stage,
}

enum Stage {
    Header(Vec<u8, HEADER_BYTES, u8>),
    Document {
        until_receipt: u32,
    },
    /// The reply has gone out. The rest of the frame is dropped, not typed at the prompt.
    Damaged,
}

impl Request {
    pub(crate) fn open(outbox: &mut Outbox) -> Self {
        outbox.say(Reply::OpenFrame);
        Self { decoder: Decoder::new(), stage: Stage::Header(Vec::new()) }
    }

    /// Returns whether the request is over.
    pub(crate) fn push(&mut self, byte: u8, job: &mut Job, outbox: &mut Outbox) -> bool {
        match (self.decoder.push(byte), &mut self.stage) {
            (Step::Body(byte), Stage::Document { until_receipt }) => {
                job.feed(byte, outbox);
                *until_receipt -= 1;
                if *until_receipt == 0 {
                    *until_receipt = RECEIPT_BYTES;
                    outbox.say(Reply::Received);
                }
            }
            (Step::Body(b'\n'), Stage::Header(line)) => match Header::parse(line) {
                Some(header) => self.start(header, job, outbox),
                None => self.give_up(outbox),
            },
            (Step::Body(byte), Stage::Header(line)) if !line.is_full() => _ = line.push(byte),
            (Step::More, _) => {}
            (Step::Intact, Stage::Document { .. }) => {
                job.finish(outbox);
                outbox.say(Reply::CloseFrame);
                return true;
            }
            _ => {
                self.give_up(outbox);
                return byte == CANCEL;
            }
        }
        false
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

    fn start(&mut self, header: Header, job: &mut Job, outbox: &mut Outbox) {
        outbox.say(Reply::Id(header.id));
        *job = Job::Skip;
        if !header.command.is_some_and(|command| job.start(command, Typos::Final) || command == Command::Ping)
        {
            outbox.say(Reply::UnknownCommand);
        }
        self.stage = Stage::Document { until_receipt: RECEIPT_BYTES };
    }
}
