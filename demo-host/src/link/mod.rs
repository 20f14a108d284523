//! The host's end of framed mode. It finds the prompt, sends a request, and retries.

mod listener;
mod listing;
pub(crate) mod port;

pub use port::open_port;

use listener::{Heard, Listener};
use raak_core::link::{BYTES_PER_ACKNOWLEDGEMENT, CANCEL, Command, Encoder, Header, Record};
use std::io;
use std::time::Duration;

/// How often a request is sent before giving up.
pub const TRIES: u32 = 5;

/// The version of this command.
pub(crate) const VERSION: &str = env!("CARGO_PKG_VERSION");

const FIND_PROMPT: Duration = Duration::from_secs(3);
const ASKING_INTERVAL: Duration = Duration::from_millis(250);
/// How long to wait for progress. This is longer than the device's own timeout for an unfinished frame,
/// so that the device can report the damage first.
const PATIENCE: Duration = Duration::from_secs(2);
/// How many bytes may be sent but not yet acknowledged. That is enough to keep the line busy. It is also
/// little enough that a write fits in the system's buffer, and that a dead device is noticed.
const WINDOW: usize = 4 * BYTES_PER_ACKNOWLEDGEMENT as usize;
/// The window after a damaged transfer. The cause may be a device that is slower than the line, and whose
/// receive queue of 447 bytes has overflowed. A list of coordinates takes 427 bytes for this window, with its
/// escapes. A smaller window could stall, because an acknowledgement may come up to 63 bytes late.
const NARROW_WINDOW: usize = BYTES_PER_ACKNOWLEDGEMENT as usize + 64;

/// A serial line and a clock: a real port, or a simulated one in the tests.
pub trait Wire {
    /// Sends all of `bytes`.
    ///
    /// # Errors
    ///
    /// The port is gone, or takes nothing.
    fn send(&mut self, bytes: &[u8]) -> io::Result<()>;

    /// Waits a moment for bytes, and returns how many came.
    ///
    /// # Errors
    ///
    /// The port is gone.
    fn receive(&mut self, buffer: &mut [u8]) -> io::Result<usize>;

    /// The time since any fixed moment.
    fn now(&self) -> Duration;
}

/// Why there is no reply.
#[derive(Debug)]
pub enum LinkError {
    /// The port failed.
    Io(io::Error),
    /// Nothing came back.
    Silent,
    /// Bytes came back, but no reply to the request for the version.
    Garbled,
    /// Every try was damaged.
    Damaged,
    /// The firmware may read documents by other rules. It has this version, or is too old to tell.
    OtherVersion(Option<String>),
}

impl From<io::Error> for LinkError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// An event during a transfer, for the progress bar or a warning.
#[derive(Debug)]
pub enum Progress {
    /// The device has this many bytes of the document.
    Arrived(usize),
    /// This try, counted from 1, starts after a damaged one.
    Retry(u32),
}

/// A conversation with one device.
#[derive(Debug)]
pub struct Client<W> {
    /// The serial line to the device.
    pub wire: W,
    id: u64,
    patience: Duration,
    /// Once this has been narrowed, it stays narrow for later documents.
    window: usize,
}

impl<W: Wire> Client<W> {
    /// `first_id` should be random, so that no reply to an earlier run can pass for one of ours.
    pub fn new(wire: W, baud: u32, first_id: u32) -> Self {
        // A byte takes ten bits on the line, or twenty if it needs an escape.
        let window_time = Duration::from_secs(20 * WINDOW as u64) / baud.max(1);
        Self { wire, id: first_id.into(), patience: PATIENCE + window_time, window: WINDOW }
    }

    /// Has the device run `command` on `document`. Returns the records of its reply, without the id.
    ///
    /// # Errors
    ///
    /// No intact reply came, within a time that is bounded by the document's length.
    pub fn transfer(
        &mut self,
        command: Command,
        document: &[u8],
        progress: &mut dyn FnMut(Progress),
    ) -> Result<String, LinkError> {
        for attempt in 1..=TRIES {
            self.find_prompt()?;
            if attempt > 1 {
                progress(Progress::Retry(attempt));
            }
            if let Some(records) = self.try_once(command, document, progress)? {
                return Ok(records);
            }
            self.window = NARROW_WINDOW;
        }
        Err(LinkError::Damaged)
    }

    /// Asks for the version until the device answers, which also shows that all stale bytes have passed.
    fn find_prompt(&mut self) -> Result<(), LinkError> {
        let mut request = Vec::new();
        self.open_request(Command::Version, &mut request).finish(|byte| request.push(byte));
        let mut listener = Listener::new(self.id, 0);
        let start = self.wire.now();
        let mut next_try = start;
        while self.wire.now() < start + FIND_PROMPT {
            if self.wire.now() >= next_try {
                self.wire.send(&request)?;
                next_try += ASKING_INTERVAL;
            }
            if let Heard::Reply(records) = listener.listen(&mut self.wire)? {
                return check_version(&records);
            }
        }
        Err(if listener.has_heard_bytes() { LinkError::Garbled } else { LinkError::Silent })
    }

    /// Returns `None` if the request or its reply was damaged.
    fn try_once(
        &mut self,
        command: Command,
        document: &[u8],
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Option<String>, LinkError> {
        let mut bytes = Vec::new();
        let mut frame = Some(self.open_request(command, &mut bytes));
        let mut listener = Listener::new(self.id, document.len());
        let mut sent = 0;
        let mut arrived = 0;
        let mut deadline = self.wire.now() + self.patience;
        while self.wire.now() < deadline {
            let end = document.len().min(arrived + self.window);
            if let Some(encoder) = &mut frame {
                document[sent..end].iter().for_each(|&byte| encoder.push(byte, |byte| bytes.push(byte)));
                sent = end;
                if let Some(encoder) = frame.take_if(|_| sent == document.len()) {
                    encoder.finish(|byte| bytes.push(byte));
                }
                self.wire.send(&std::mem::take(&mut bytes))?;
            }
            match listener.listen(&mut self.wire)? {
                Heard::Reply(records) => return Ok(Some(records)),
                Heard::Damage => break,
                Heard::Nothing => {}
            }
            let acknowledged = sent.min(listener.acknowledgements() * BYTES_PER_ACKNOWLEDGEMENT as usize);
            if acknowledged > arrived {
                arrived = acknowledged;
                deadline = self.wire.now() + self.patience;
                progress(Progress::Arrived(arrived));
            }
        }
        Ok(None)
    }

    fn open_request(&mut self, command: Command, bytes: &mut Vec<u8>) -> Encoder {
        self.id += 1;
        bytes.push(CANCEL);
        let mut encoder = Encoder::start(|byte| bytes.push(byte));
        for byte in (Header { id: self.id, command: Some(command) }).to_string().bytes() {
            encoder.push(byte, |byte| bytes.push(byte));
        }
        encoder
    }
}

/// The rules for documents may change with each release, unless only the last part of its version differs.
fn check_version(records: &str) -> Result<(), LinkError> {
    match Record::split_first(records) {
        Some((Record::Version(theirs), "")) if theirs.split('.').take(2).eq(VERSION.split('.').take(2)) => {
            Ok(())
        }
        Some((Record::Version(theirs), "")) => Err(LinkError::OtherVersion(Some(theirs.into()))),
        Some((Record::Refused, "")) => Err(LinkError::OtherVersion(None)),
        _ => Err(LinkError::Garbled),
    }
}
