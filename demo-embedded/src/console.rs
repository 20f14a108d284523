//! Moves bytes between the line and the two forms of the protocol.

use crate::LineFault;
use crate::checked::Request;
use crate::job::Job;
use crate::outbox::Outbox;
use crate::reply::Reply;
use crate::typed::Typed;
use embedded_hal::digital::OutputPin;
use embedded_io::{Read, ReadReady, Write, WriteReady};
use raak_core::game::Verdict;
use raak_core::link::{CUT_OFF_MS, START};

/// The bytes of an escape sequence come closer together than this.
const ESCAPE_MS: u32 = 200;

/// Whether the board may sleep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// Poll again at once.
    Busy,
    /// There is nothing to do before the next byte or the next tick.
    Idle,
}

/// The console, on a serial line and an LED that is high after Raak and low after Water.
#[repr(C)] // What each byte needs comes first, where Thumb code reaches it in one instruction.
pub struct Console<R, W, L> {
    receiver: R,
    last_input_ms: u32,
    /// While there is one, it gets the input.
    request: Option<Request>,
    outbox: Outbox,
    transmitter: W,
    led: L,
    entropy: u32,
    typed: Typed,
    job: Job,
}

impl<R, W, L> Console<R, W, L>
where
    R: Read<Error = LineFault> + ReadReady,
    W: Write + WriteReady,
    L: OutputPin,
{
    /// A console that starts by sending its banner.
    ///
    /// A game without `--seed` is seeded by `entropy` and the timing of the keys.
    // Inlined, its temporaries would take up `main`'s stack for good.
    #[inline(never)]
    pub fn new(receiver: R, transmitter: W, led: L, entropy: u32) -> Self {
        log!(info, "raak {=str} started", env!("CARGO_PKG_VERSION"));
        let mut outbox = Outbox::new();
        outbox.say(Reply::Banner);
        outbox.say(Reply::Prompt);
        let (typed, job) = (Typed::new(), Job::Skip);
        Self { receiver, transmitter, led, entropy, last_input_ms: 0, outbox, typed, request: None, job }
    }

    /// Does a little work, and never waits for the line. `now_ms` may wrap around.
    pub fn poll(&mut self, now_ms: u32) -> Activity {
        if self.outbox.is_busy() {
            self.transmit();
            if self.outbox.has_replies() {
                self.write_reply();
                return Activity::Busy;
            }
        }
        if self.receiver.read_ready() != Ok(false) {
            self.last_input_ms = now_ms;
            let mut byte = [0];
            match self.receiver.read(&mut byte) {
                Ok(0) => {}
                Ok(_) => self.push(byte[0]),
                Err(fault) => self.lose(fault),
            }
        } else {
            self.pause(now_ms.wrapping_sub(self.last_input_ms));
        }
        if self.outbox.is_busy() || self.receiver.read_ready() != Ok(false) {
            Activity::Busy
        } else {
            Activity::Idle
        }
    }

    fn transmit(&mut self) {
        while let Some(byte) = self.outbox.next_byte()
            && matches!(self.transmitter.write_ready(), Ok(true))
            && matches!(self.transmitter.write(&[byte]), Ok(1))
        {
            self.outbox.byte_sent();
        }
    }

    #[inline(never)]
    fn write_reply(&mut self) {
        if let Some(Reply::Verdict(verdict) | Reply::Game(Some(verdict))) =
            self.outbox.write_reply(self.typed.game())
        {
            // The reply is the answer, so a failing LED is no reason to stop.
            let _ = self.led.set_state((verdict != Verdict::Water).into());
        }
    }

    fn push(&mut self, byte: u8) {
        if let Some(request) = &mut self.request {
            if request.push(byte, &mut self.job, &mut self.outbox) {
                self.end_request();
            }
        } else if byte == START && self.typed.is_at_empty_prompt() {
            self.typed.end_escape_sequence();
            self.request = Some(Request::open(&mut self.outbox));
        } else {
            self.type_key(byte);
        }
    }

    #[inline(never)]
    fn type_key(&mut self, byte: u8) {
        // A step of a full-period generator, so that even keys in the same tick stir it.
        self.entropy = self.entropy.wrapping_mul(69069).wrapping_add(self.last_input_ms << 1 | 1);
        self.typed.push(byte, self.entropy, &mut self.job, &mut self.outbox);
    }

    fn lose(&mut self, fault: LineFault) {
        log!(warn, "input lost: {}", fault);
        match &mut self.request {
            Some(request) => request.give_up(&mut self.outbox),
            None => self.typed.lose(fault, &mut self.job, &mut self.outbox),
        }
    }

    fn pause(&mut self, silence_ms: u32) {
        if silence_ms > ESCAPE_MS {
            self.typed.end_escape_sequence();
        }
        if let Some(request) = self.request.as_mut().filter(|_| silence_ms > CUT_OFF_MS) {
            request.give_up(&mut self.outbox);
            self.end_request();
        }
    }

    fn end_request(&mut self) {
        self.request = None;
        self.outbox.say(Reply::Prompt);
    }
}
