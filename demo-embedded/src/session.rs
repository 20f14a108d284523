//! The console as a state machine without I/O. It hands each input byte to the interactive mode or the
//! framed mode, applies backpressure, and keeps the timeouts.

use crate::LineFault;
use crate::echo::{EchoPolicy, FlowControl};
use crate::framed::Request;
use crate::interactive::Interactive;
use crate::job::Job;
use crate::outbox::Outbox;
use crate::reply::{Cause, Reply};
use raak_core::Position;
use raak_core::game::Verdict;
use raak_core::link::{CUT_OFF_MS, START};

/// A terminal sends an escape sequence all at once, so a pause of this length ends the sequence. It must be
/// shorter than the time between two typed keys, because Escape and Alt+Shift+P also start a sequence.
const ESCAPE_MS: u32 = 50;
/// A line end after a pause of this length was typed by a person, and is no part of a paste.
const TYPING_PAUSE_MS: u32 = 1000;

/// The whole console, with both modes of the serial protocol, as a state machine without I/O.
///
/// An adapter drives a session for you. To drive one yourself:
///
/// 1. Pass the bytes that arrive to [`receive`](Self::receive), and keep those that it does not take.
/// 2. Send its [`output`](Self::output), and report the count to [`sent`](Self::sent).
/// 3. Call [`tick`](Self::tick) when its [`deadline`](Self::deadline) comes.
/// 4. Call [`lose`](Self::lose) if the link has lost input.
///
/// Times are milliseconds since any fixed moment, and may wrap around.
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
    echo: EchoPolicy,
    last_input_ms: u32,
    /// Whether the caller holds bytes that were not taken. No timeout runs then, because it is the
    /// session that is slow, and not the host.
    has_backlog: bool,
    loss: Loss,
    /// Until the first input, the only output is the banner, which is meant for any client.
    #[cfg(feature = "async")]
    has_had_input: bool,
    led: Option<bool>,
    entropy: u32,
    outbox: Outbox,
    /// The open request of the framed mode. Without one, input goes to the interactive mode.
    request: Option<Request>,
    interactive: Interactive,
    job: Job,
}

impl core::fmt::Debug for Session {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Session")
            .field("echo", &self.echo)
            .field("output", &self.output())
            .field("deadline", &self.deadline())
            .finish_non_exhaustive()
    }
}

/// Whether input was lost after the latest byte that was taken.
#[derive(Clone, Copy, PartialEq)]
enum Loss {
    None,
    /// The loss is reported once the replies to earlier input have been written.
    Unreported(Option<LineFault>),
    Reported,
    /// The previous client has left this position in the middle of its input. The loss is reported at the
    /// next client's first byte, because a terminal program discards what is sent before it opens the port.
    #[cfg(feature = "async")]
    AwaitingClient(Position),
}

impl Session {
    /// Makes a session, whose first output is a banner line and the prompt.
    ///
    /// `entropy` is any random number. With the timing of the keys, it seeds a game that is started
    /// without `--seed`.
    pub fn new(flow_control: FlowControl, entropy: u32) -> Self {
        log!(info, "raak {=str} started", env!("CARGO_PKG_VERSION"));
        Self {
            echo: EchoPolicy::new(flow_control),
            last_input_ms: 0,
            has_backlog: false,
            loss: Loss::None,
            #[cfg(feature = "async")]
            has_had_input: false,
            led: None,
            entropy,
            outbox: Outbox::with_banner(),
            request: None,
            interactive: Interactive::new(),
            job: Job::Skip,
        }
    }

    /// Takes bytes from the host, and returns how many it has taken.
    ///
    /// The session applies backpressure: it stops taking bytes when its output buffer is too full. Offer
    /// the rest again after [`sent`](Self::sent), or at the [`deadline`](Self::deadline).
    #[must_use = "the bytes that were not taken must be offered again"]
    pub fn receive(&mut self, bytes: &[u8], now_ms: u32) -> usize {
        self.echo.on_time_passed(now_ms);
        let stops_for_echo = self.echo.stops_input(self.outbox.has_room_for_echo());
        #[cfg(feature = "async")]
        if let Some(&first) = bytes.first() {
            self.meet_client(first);
        }
        let mut taken = 0;
        while let Some(rest @ [_, ..]) = bytes.get(taken..) {
            let waits_for_echo = stops_for_echo && !self.outbox.has_room_for_echo();
            if waits_for_echo || self.outbox.has_replies() {
                break;
            }
            let pause_ms = now_ms.wrapping_sub(core::mem::replace(&mut self.last_input_ms, now_ms));
            self.loss = Loss::None;
            taken += self.take(rest, pause_ms);
            if self.outbox.has_replies() {
                self.write_replies();
            }
        }
        self.has_backlog = taken < bytes.len();
        if self.has_backlog {
            self.echo.on_input_held_up(now_ms);
        }
        taken
    }

    /// Tells the session that the link has lost input. Call it only once the session has taken all the
    /// bytes that came before the loss.
    ///
    /// The current document then gets an error instead of a wrong answer. `cause` is `None` if the driver
    /// gives no cause.
    pub fn lose(&mut self, cause: Option<LineFault>) {
        self.has_backlog = false;
        // Faults with no byte between them count as one. Otherwise a dead line would be reported for ever.
        if self.loss == Loss::None {
            self.loss = Loss::Unreported(cause);
            self.write_replies();
        }
    }

    /// Tells the session that no more input has arrived up to `now_ms`, so that it can time out an
    /// unfinished request or escape sequence. Pass any waiting bytes to [`receive`](Self::receive) first.
    pub fn tick(&mut self, now_ms: u32) {
        let silence_ms = now_ms.wrapping_sub(self.last_input_ms);
        if self.silence_limit_ms().is_none_or(|limit| silence_ms < limit) {
            return;
        }
        match &mut self.request {
            Some(request) => {
                request.report_damage(&mut self.outbox);
                self.end_request();
                self.loss = Loss::None;
                self.write_replies();
            }
            None => self.interactive.end_escape_sequence(),
        }
    }

    /// The time at which the session next needs a call, even if nothing happens on the link.
    ///
    /// At that time, offer any waiting bytes again. If there are none, call [`tick`](Self::tick). `None`
    /// means that no timer is needed. Ask again after each input, and after sending output.
    pub fn deadline(&self) -> Option<u32> {
        if self.outbox.has_replies() {
            // The session waits for `sent`, however long that takes.
            None
        } else if self.has_backlog {
            self.echo.deadline(self.last_input_ms)
        } else {
            self.silence_limit_ms().map(|limit| self.last_input_ms.wrapping_add(limit))
        }
    }

    /// The next bytes to send. More may follow these, so keep sending until the slice is empty.
    pub fn output(&self) -> &[u8] {
        self.outbox.front()
    }

    /// Tells the session that the first `count` bytes of [`output`](Self::output) have been sent.
    pub fn sent(&mut self, count: usize) {
        if count > 0 {
            self.echo.on_output_sent();
            self.outbox.remove(count);
            self.write_replies();
        }
    }

    /// Whether the session waits at an empty prompt, with all of its output sent. Your own code can then
    /// take over the link without interrupting a command, a document, a game or a reply.
    pub fn is_idle(&self) -> bool {
        self.request.is_none() && self.interactive.is_idle() && self.output().is_empty() && !self.has_backlog
    }

    /// Whether the LED should be lit. It is lit after a zeeslag hit (Raak), and dark after a miss (Water).
    /// The result is `None` before the first shot.
    pub fn led(&self) -> Option<bool> {
        self.led
    }

    /// The pause in the input that ends the open request or escape sequence. It is `None` if neither is
    /// open, and while the session itself holds up the input.
    fn silence_limit_ms(&self) -> Option<u32> {
        if self.has_backlog || self.outbox.has_replies() {
            None
        } else if self.request.is_some() {
            Some(CUT_OFF_MS)
        } else {
            self.interactive.is_in_escape_sequence().then_some(ESCAPE_MS)
        }
    }

    /// Passes input that follows a pause to the active mode, and returns how many bytes that mode has taken.
    fn take(&mut self, bytes: &[u8], pause_ms: u32) -> usize {
        if let Some(request) = &mut self.request {
            let progress = request.receive(bytes, &mut self.job, &mut self.outbox);
            if progress.is_over {
                self.end_request();
            }
            return progress.bytes_taken;
        }
        let &[byte, ..] = bytes else { return 0 };
        if byte == START && self.interactive.is_at_empty_prompt() {
            self.interactive.end_escape_sequence();
            self.request = Some(Request::open(&mut self.outbox));
        } else {
            // Mix the time of this key into the seed. The multiplication is a step of a linear
            // congruential generator, so even keys in the same millisecond change the seed.
            self.entropy = self.entropy.wrapping_mul(69069).wrapping_add(self.last_input_ms << 1 | 1);
            self.interactive.push(byte, self.entropy, &mut self.job, &mut self.outbox);
            // Whoever presses Enter for a prompt may never have seen the first note.
            let is_typed_enter = pause_ms >= TYPING_PAUSE_MS && matches!(byte, b'\r' | b'\n');
            if is_typed_enter && !self.outbox.has_replies() && self.interactive.has_skipped_line(&self.job) {
                self.outbox.queue(Reply::Skipping);
            }
        }
        1
    }

    fn end_request(&mut self) {
        self.request = None;
        self.outbox.queue(Reply::Prompt);
    }

    /// Formats the queued replies into the output, as far as there is room. It then reports any lost input.
    fn write_replies(&mut self) {
        loop {
            if self.outbox.has_replies() {
                let Some(reply) = self.outbox.write_reply(self.interactive.game()) else { return };
                if let Reply::Verdict(verdict) | Reply::Game(Some(verdict)) = reply {
                    self.led = Some(verdict != Verdict::Water);
                }
            } else if let Loss::Unreported(cause) = self.loss {
                self.report_loss(cause);
            } else {
                return;
            }
        }
    }

    fn report_loss(&mut self, cause: Option<LineFault>) {
        log!(warn, "input lost: {}", cause);
        self.loss = Loss::Reported;
        match &mut self.request {
            Some(request) => request.report_damage(&mut self.outbox),
            None => {
                let at = self.interactive.lose(&mut self.job, &mut self.outbox);
                self.queue_loss(cause.map_or(Cause::FailedRead, Cause::Fault), at);
            }
        }
    }

    fn queue_loss(&mut self, cause: Cause, at: Position) {
        self.outbox.queue(Reply::Lost(cause, at));
        self.outbox.queue(Reply::Skipping);
    }
}

/// A session that is served again may have another client.
#[cfg(feature = "async")]
impl Session {
    /// Drops all output for the client that has gone. Its input counts as lost if the caller says so, or if
    /// the next client could finish a command, a document or a request.
    pub(crate) fn hang_up(&mut self, has_lost_input: bool) {
        let is_unfinished = self.request.is_some()
            || self.has_backlog
            || matches!(self.loss, Loss::Unreported(_))
            || self.interactive.has_unfinished_input();
        (self.request, self.has_backlog) = (None, false);
        if (has_lost_input || is_unfinished) && !matches!(self.loss, Loss::AwaitingClient(_)) {
            log!(warn, "input lost: hang-up");
            self.loss = Loss::AwaitingClient(self.interactive.lose(&mut self.job, &mut self.outbox));
        }
        self.interactive.end_escape_sequence();
        if self.has_had_input {
            self.outbox.clear();
        }
    }

    /// Reports what the previous client has lost, unless the `next` byte abandons that input anyway.
    fn meet_client(&mut self, next: u8) {
        self.has_had_input = true;
        if let Loss::AwaitingClient(at) = self.loss
            && next != raak_core::link::CANCEL
        {
            self.loss = Loss::Reported;
            self.queue_loss(Cause::Hangup, at);
            self.write_replies();
        }
    }
}
