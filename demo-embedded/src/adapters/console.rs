//! The adapter for a main loop that polls.

use super::led::Led;
use crate::{FlowControl, LineFault, Session};
use core::ops::Range;
use embedded_hal::digital::OutputPin;
use embedded_io::{Read, ReadReady, Write, WriteReady};

/// A transmitter that takes no byte for this long counts as stalled, and the device may sleep.
const STALL_MS: u32 = 5;

/// Whether the device may sleep after [`Console::poll`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Activity {
    /// Poll again at once.
    Busy,
    /// There is nothing to do now. Poll again when a byte arrives, or at the next tick of the clock.
    Idle,
}

/// The adapter for a main loop that polls: a [`Session`] on a UART without flow control.
///
/// The UART's interrupt moves received bytes into a [`ReceiveQueue`](crate::ReceiveQueue), and the main loop
/// calls [`poll`](Self::poll). The console reads from the queue, and writes to the UART's transmitter.
///
/// This example runs on the host, so it has stand-ins for the UART, and calls the interrupt's code from its
/// loop. `src/bin/microbit.rs` in this package is the same program on a real chip.
///
/// ```
/// use embedded_io::{ErrorType, Read, ReadReady};
/// use raak_firmware::{Activity, Console, Flow, LineFault, NoLed, ReceiveQueue};
///
/// /// The receiving half of a UART. A real one returns its error flags as a `LineFault`.
/// struct Receiver(&'static [u8]);
///
/// impl ErrorType for Receiver {
///     type Error = LineFault;
/// }
///
/// impl ReadReady for Receiver {
///     fn read_ready(&mut self) -> Result<bool, LineFault> {
///         Ok(!self.0.is_empty())
///     }
/// }
///
/// impl Read for Receiver {
///     fn read(&mut self, buffer: &mut [u8]) -> Result<usize, LineFault> {
///         let Ok(count) = self.0.read(buffer);
///         Ok(count)
///     }
/// }
///
/// let mut receiver = Receiver(b"trebuchet\n1abc2\n.\n");
/// let mut sent = [0; 256];
/// let transmitter = &mut sent[..];
///
/// // On a chip the queue is a `static`, so that the interrupt can keep the inlet.
/// let mut queue = ReceiveQueue::new();
/// let (mut inlet, outlet) = queue.split();
/// let random_number = 42;
/// let mut console = Console::new(outlet, transmitter, NoLed, random_number);
///
/// for now_ms in 0..100 {
///     // This belongs in the UART's receive interrupt.
///     if inlet.take_from(&mut receiver) == Flow::Paused {
///         // Mask the interrupt here.
///     }
///
///     // This is the main loop. Unmask the interrupt before each poll.
///     if console.poll(now_ms) == Activity::Idle {
///         // Sleep here until the next interrupt, or the next tick of the clock.
///     }
/// }
///
/// assert!(String::from_utf8_lossy(&sent).contains("\r\n= 12\r\n"));
/// ```
#[derive(Debug)]
pub struct Console<R, W, L> {
    receiver: R,
    transmitter: W,
    led: Led<L>,
    buffer: [u8; 16],
    /// The part of `buffer` that the session has not taken yet.
    waiting: Range<usize>,
    last_progress_ms: u32,
    session: Session,
}

impl<R, W, L> Console<R, W, L>
where
    R: Read<Error = LineFault> + ReadReady,
    W: Write + WriteReady,
    L: OutputPin,
{
    /// Makes a console, which starts by sending its banner.
    ///
    /// - `receiver` must report lost input as a [`LineFault`]. It is usually an [`Outlet`](crate::Outlet).
    /// - `led` is set high after a zeeslag hit, and low after a miss. Pass [`NoLed`](crate::NoLed) if
    ///   there is no LED.
    /// - `entropy` is any random number. With the timing of the keys, it seeds a game that is started
    ///   without `--seed`.
    // If this were inlined, its temporaries would stay on the stack of `main`, which never returns.
    #[inline(never)]
    pub fn new(receiver: R, transmitter: W, led: L, entropy: u32) -> Self {
        Self {
            receiver,
            transmitter,
            led: Led::new(led),
            buffer: [0; 16],
            waiting: 0..0,
            last_progress_ms: 0,
            session: Session::new(FlowControl::Off, entropy),
        }
    }

    /// Handles a few received bytes, and sends what the transmitter takes. It never blocks.
    ///
    /// `now_ms` is the time in milliseconds since any fixed moment, and may wrap around. If the
    /// receiver or the transmitter stops working, the result is [`Activity::Idle`] within 5 ms.
    pub fn poll(&mut self, now_ms: u32) -> Activity {
        let has_received = self.receive(now_ms);
        let sending = self.send();
        let has_output = !self.session.output().is_empty();
        let is_busy = if has_received || matches!(sending, Ok(true)) {
            self.last_progress_ms = now_ms;
            has_output || !self.waiting.is_empty() || self.receiver.read_ready() != Ok(false)
        } else {
            // The transmitter is probably still busy with the previous byte.
            has_output && sending.is_ok() && now_ms.wrapping_sub(self.last_progress_ms) < STALL_MS
        };
        if is_busy { Activity::Busy } else { Activity::Idle }
    }

    /// Whether the session [is idle](Session::is_idle), and has taken every byte that the console has read.
    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty() && self.session.is_idle()
    }

    /// Ends the console, and gives back the receiver, the transmitter and the LED.
    ///
    /// No input or output is dropped if the console [is idle](Self::is_idle).
    pub fn into_parts(self) -> (R, W, L) {
        (self.receiver, self.transmitter, self.led.into_pin())
    }

    /// Returns whether the session took any bytes.
    fn receive(&mut self, now_ms: u32) -> bool {
        if self.waiting.is_empty() && self.receiver.read_ready() != Ok(false) {
            match self.receiver.read(&mut self.buffer) {
                Ok(count) => self.waiting = 0..count,
                Err(fault) => self.session.lose(Some(fault)),
            }
        }
        let Some(bytes @ [_, ..]) = self.buffer.get(self.waiting.clone()) else {
            self.session.tick(now_ms);
            return false;
        };
        let taken = self.session.receive(bytes, now_ms);
        self.waiting.start += taken;
        taken > 0
    }

    /// Returns whether the transmitter took any bytes.
    fn send(&mut self) -> Result<bool, W::Error> {
        let mut has_sent = false;
        while let output @ [_, ..] = self.session.output() {
            self.led.show(self.session.led());
            let count = if self.transmitter.write_ready()? { self.transmitter.write(output)? } else { 0 };
            if count == 0 {
                break;
            }
            self.session.sent(count);
            has_sent = true;
        }
        Ok(has_sent)
    }
}
