//! The console itself: bytes in, bytes out, and no I/O.

use crate::LineFault;
use crate::checked::Request;
use crate::job::Job;
use crate::outbox::Outbox;
use crate::reply::Reply;
use crate::typed::Typed;
use raak_core::game::Verdict;
use raak_core::link::{CUT_OFF_MS, START};

/// The bytes of an escape sequence come closer together than this.
const ESCAPE_MS: u32 = 200;

/// Whether the link makes the host wait while its bytes are not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum FlowControl {
    /// A plain UART. Input never waits for echo, so echo is dropped when output falls behind.
    Off,
    /// USB, TCP, or a UART with RTS and CTS. Input waits for echo, as long as the host reads.
    On,
}

/// Both forms of the serial protocol, as a state machine without I/O.
///
/// Hand it what arrives with [`receive`](Self::receive), send its [`output`](Self::output), and
/// [`tick`](Self::tick) it when its [`deadline`](Self::deadline) comes. Times are milliseconds from
/// any fixed moment, and may wrap around.
///
/// ```
/// use raak_firmware::{FlowControl, Session};
///
/// let mut session = Session::new(FlowControl::On, 0);
/// let mut input: &[u8] = b"trebuchet\n1abc2\n.\n";
/// let mut screen = Vec::new();
/// while !input.is_empty() || !session.output().is_empty() {
///     let taken = session.receive(input, 0);
///     input = &input[taken..];
///     screen.extend(session.output());
///     session.sent(session.output().len());
/// }
/// assert!(screen.ends_with(b"= 12\r\n> "));
/// ```
pub struct Session {
    flow_control: FlowControl,
    last_input_ms: u32,
    /// Whether the caller holds bytes that were not taken. The line is not silent then.
    has_backlog: bool,
    host: Host,
    gap: Gap,
    led: Option<bool>,
    entropy: u32,
    outbox: Outbox,
    /// While there is one, it gets the input.
    request: Option<Request>,
    typed: Typed,
    job: Job,
}

impl core::fmt::Debug for Session {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Session")
            .field("flow_control", &self.flow_control)
            .field("output", &self.output())
            .field("deadline", &self.deadline())
            .finish_non_exhaustive()
    }
}

/// Whether the host takes the output.
#[derive(Clone, Copy, PartialEq)]
enum Host {
    Reading,
    /// Input waits for the host to make room.
    Awaited {
        since_ms: u32,
    },
    NotReading,
}

/// Input that was lost after the latest byte.
#[derive(Clone, Copy, PartialEq)]
enum Gap {
    None,
    /// It is reported once the replies to earlier input have been written.
    Unreported(Option<LineFault>),
    Reported,
}

impl Session {
    /// A session whose first output is its banner.
    ///
    /// A game without `--seed` is seeded by `entropy` and the timing of the keys.
    pub fn new(flow_control: FlowControl, entropy: u32) -> Self {
        log!(info, "raak {=str} started", env!("CARGO_PKG_VERSION"));
        Self {
            flow_control,
            last_input_ms: 0,
            has_backlog: false,
            host: Host::Reading,
            gap: Gap::None,
            led: None,
            entropy,
            outbox: Outbox::with_banner(),
            request: None,
            typed: Typed::new(),
            job: Job::Skip,
        }
    }

    /// Takes bytes from the host, and returns how many.
    ///
    /// It stops when its output is full. Offer the rest again after [`sent`](Self::sent), or at
    /// the [`deadline`](Self::deadline).
    #[must_use = "the bytes that were not taken must be offered again"]
    pub fn receive(&mut self, bytes: &[u8], now_ms: u32) -> usize {
        let keeps_echo = self.keeps_echo(now_ms);
        let mut taken = 0;
        while let Some(rest @ [_, ..]) = bytes.get(taken..) {
            let waits_for_echo = keeps_echo && !self.outbox.has_room_for_echo();
            if waits_for_echo || self.outbox.has_replies() {
                break;
            }
            self.last_input_ms = now_ms;
            self.gap = Gap::None;
            taken += self.take(rest);
            if self.outbox.has_replies() {
                self.write_replies();
            }
        }
        self.has_backlog = taken < bytes.len();
        if self.has_backlog && self.host == Host::Reading {
            self.host = Host::Awaited { since_ms: now_ms };
        }
        taken
    }

    /// Reports a gap in the input, after all the bytes before it have been taken.
    ///
    /// The document that it falls in gets an error. `cause` is `None` if the driver names none.
    pub fn lose(&mut self, cause: Option<LineFault>) {
        self.has_backlog = false;
        // Faults with no byte between them are one gap, or a dead line would be reported for ever.
        if self.gap == Gap::None {
            self.gap = Gap::Unreported(cause);
            self.write_replies();
        }
    }

    /// Says that nothing more has arrived up to now. Offer what has arrived first.
    pub fn tick(&mut self, now_ms: u32) {
        let silence_ms = now_ms.wrapping_sub(self.last_input_ms);
        if self.silence_limit_ms().is_none_or(|limit| silence_ms < limit) {
            return;
        }
        match &mut self.request {
            Some(request) => {
                request.give_up(&mut self.outbox);
                self.end_request();
                self.gap = Gap::None;
                self.write_replies();
            }
            None => self.typed.end_escape_sequence(),
        }
    }

    /// When to offer waiting bytes again or, if there are none, to [`tick`](Self::tick).
    ///
    /// With `None`, only new input or sent output can change anything. Ask again after either.
    pub fn deadline(&self) -> Option<u32> {
        match self.host {
            Host::Awaited { since_ms } if self.has_backlog => Some(since_ms.wrapping_add(self.patience_ms())),
            _ => self.silence_limit_ms().map(|limit| self.last_input_ms.wrapping_add(limit)),
        }
    }

    /// The next bytes to send. It is empty only when there are none.
    pub fn output(&self) -> &[u8] {
        self.outbox.front()
    }

    /// Says that the first `count` bytes of [`output`](Self::output) are on their way.
    pub fn sent(&mut self, count: usize) {
        if count > 0 {
            self.host = Host::Reading;
            self.outbox.remove(count);
            self.write_replies();
        }
    }

    /// Whether it waits at an empty prompt, with all of its output sent. Other firmware can then take
    /// over the link without cutting into a command, a document, a game or a reply.
    pub fn is_idle(&self) -> bool {
        self.request.is_none() && self.typed.is_idle() && self.output().is_empty() && !self.has_backlog
    }

    /// Whether the LED should be lit: after Raak it is, and after Water it is not. `None` before
    /// the first shot.
    pub fn led(&self) -> Option<bool> {
        self.led
    }

    /// Whether input stops when there is no room for its echo. Otherwise the echo is dropped.
    fn keeps_echo(&mut self, now_ms: u32) -> bool {
        if let Host::Awaited { since_ms } = self.host
            && now_ms.wrapping_sub(since_ms) >= self.patience_ms()
        {
            self.host = Host::NotReading;
        }
        // Without flow control, input pauses once so that the caller can send. If there is still no
        // room at the next call, it goes on without echo.
        self.host != Host::NotReading
            && (self.flow_control == FlowControl::On || self.outbox.has_room_for_echo())
    }

    /// A host that takes no output for this long is not reading.
    fn patience_ms(&self) -> u32 {
        match self.flow_control {
            FlowControl::Off => 0,
            FlowControl::On => 500,
        }
    }

    /// How long a silence it takes to end what is open.
    fn silence_limit_ms(&self) -> Option<u32> {
        if self.has_backlog || self.outbox.has_replies() {
            None
        } else if self.request.is_some() {
            Some(CUT_OFF_MS)
        } else {
            self.typed.is_in_escape_sequence().then_some(ESCAPE_MS)
        }
    }

    /// Takes a run of a request, or one typed byte. Returns how many bytes that was.
    fn take(&mut self, bytes: &[u8]) -> usize {
        if let Some(request) = &mut self.request {
            let (count, is_over) = request.take(bytes, &mut self.job, &mut self.outbox);
            if is_over {
                self.end_request();
            }
            return count;
        }
        let &[byte, ..] = bytes else { return 0 };
        if byte == START && self.typed.is_at_empty_prompt() {
            self.typed.end_escape_sequence();
            self.request = Some(Request::open(&mut self.outbox));
        } else {
            // A linear congruential step, so that even keys in the same millisecond change the seed.
            self.entropy = self.entropy.wrapping_mul(69069).wrapping_add(self.last_input_ms << 1 | 1);
            self.typed.push(byte, self.entropy, &mut self.job, &mut self.outbox);
        }
        1
    }

    fn end_request(&mut self) {
        self.request = None;
        self.outbox.say(Reply::Prompt);
    }

    /// Turns replies into output, as far as there is room.
    fn write_replies(&mut self) {
        loop {
            if self.outbox.has_replies() {
                let Some(reply) = self.outbox.write_reply(self.typed.game()) else { return };
                if let Reply::Verdict(verdict) | Reply::Game(Some(verdict)) = reply {
                    self.led = Some(verdict != Verdict::Water);
                }
            } else if let Gap::Unreported(cause) = self.gap {
                self.report_gap(cause);
            } else {
                return;
            }
        }
    }

    fn report_gap(&mut self, cause: Option<LineFault>) {
        log!(warn, "input lost: {}", cause);
        self.gap = Gap::Reported;
        match &mut self.request {
            Some(request) => request.give_up(&mut self.outbox),
            None => self.typed.lose(cause, &mut self.job, &mut self.outbox),
        }
    }
}
