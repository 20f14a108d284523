//! The framed mode, which is for programs: a request is one frame, and so is its reply.
//!
//! The body of a request is a header line, such as `7 bingo --last`, and then the document. The
//! document is parsed as it arrives, so the reply starts before the request's CRC is known.

mod chunks;

use crate::job::{Job, Typos};
use crate::outbox::Outbox;
use crate::reply::Reply;
use chunks::{ChunkReader, Event, Split};
use raak_core::link::{BYTES_PER_ACKNOWLEDGEMENT, Command, Header};

/// A request that is being received.
pub(crate) struct Request {
    reader: ChunkReader,
    stage: Stage,
}

enum Stage {
    Header,
    Document {
        /// The number of document bytes that no acknowledgement has covered yet.
        unacknowledged: u32,
    },
    /// The host has been told of the damage. All input is dropped until Ctrl-C or the session's
    /// timeout, so that the rest of the frame is not taken for typing.
    Damaged,
}

/// The result of [`Request::receive`].
pub(crate) struct Progress {
    pub(crate) bytes_taken: usize,
    /// Whether the request has ended, so that the next byte belongs to the interactive mode.
    pub(crate) is_over: bool,
}

impl Request {
    /// Starts a request whose first byte has just arrived, and opens the frame of its reply.
    pub(crate) fn open(outbox: &mut Outbox) -> Self {
        outbox.queue(Reply::OpenFrame);
        Self { reader: ChunkReader::new(), stage: Stage::Header }
    }

    /// Takes at most one chunk from `bytes`. A chunk may cause replies, and the session must write
    /// those out before it offers more input.
    pub(crate) fn receive(&mut self, bytes: &[u8], job: &mut Job, outbox: &mut Outbox) -> Progress {
        let mut rest = bytes;
        let mut is_over = false;
        match self.reader.read(&mut rest, self.stage.split(job)) {
            Event::NeedsInput => {}
            Event::Chunk(chunk) => self.stage.handle_chunk(chunk, job, outbox),
            Event::FrameIntact { last_chunk } if matches!(self.stage, Stage::Document { .. }) => {
                self.stage.handle_chunk(last_chunk, job, outbox);
                job.finish(outbox);
                outbox.queue(Reply::CloseFrame);
                is_over = true;
            }
            // An intact frame without a valid header counts as damaged too.
            Event::FrameIntact { .. } | Event::FrameDamaged => self.report_damage(outbox),
            Event::Cancelled => {
                // The frame of the reply is open, and must be closed.
                self.report_damage(outbox);
                is_over = true;
            }
        }
        Progress { bytes_taken: bytes.len() - rest.len(), is_over }
    }

    /// Ends the reply at once, so that the host need not send the rest of the request.
    pub(crate) fn report_damage(&mut self, outbox: &mut Outbox) {
        self.stage.report_damage(outbox);
    }
}

impl Stage {
    fn report_damage(&mut self, outbox: &mut Outbox) {
        if !matches!(self, Self::Damaged) {
            log!(warn, "damaged request");
            *self = Self::Damaged;
            outbox.queue(Reply::Damaged);
            outbox.queue(Reply::CloseFrame);
        }
    }

    /// The header must be a chunk of its own. So must each zeeslag coordinate, because the outbox
    /// holds only a few replies.
    fn split(&self, job: &Job) -> Split {
        if matches!(self, Self::Header) || job.answers_each_line() {
            Split::AtLineEnd
        } else {
            Split::WhenFull
        }
    }

    fn handle_chunk(&mut self, chunk: &[u8], job: &mut Job, outbox: &mut Outbox) {
        match self {
            // The header must fit in one chunk, and must end in LF.
            Self::Header => match chunk.strip_suffix(b"\n").and_then(Header::parse) {
                Some(header) => self.start_document(header, job, outbox),
                None => self.report_damage(outbox),
            },
            Self::Document { unacknowledged } => {
                job.feed(chunk, outbox);
                *unacknowledged += chunk.len() as u32;
                if *unacknowledged >= BYTES_PER_ACKNOWLEDGEMENT {
                    *unacknowledged -= BYTES_PER_ACKNOWLEDGEMENT;
                    outbox.queue(Reply::Acknowledgement);
                }
            }
            Self::Damaged => {}
        }
    }

    fn start_document(&mut self, header: Header, job: &mut Job, outbox: &mut Outbox) {
        outbox.queue(Reply::Id(header.id));
        // The job may still hold an abandoned document, which a `ping` must not finish.
        *job = Job::Skip;
        match (header.command, header.command.and_then(Command::puzzle)) {
            // A program does not retype a bad coordinate, so that error ends the document.
            (_, Some(puzzle)) => job.start(puzzle, Typos::Sticky),
            (Some(Command::Ping), _) => {}
            (Some(Command::Version), _) => outbox.queue(Reply::Version),
            _ => outbox.queue(Reply::UnknownCommand),
        }
        *self = Self::Document { unacknowledged: 0 };
    }
}
