//! From the UART's interrupt to the main loop, with every loss reported at its place.

use crate::ring::Ring;
use core::fmt;
use core::sync::atomic::{AtomicU8, Ordering};
use embedded_io::{ErrorKind, ErrorType, Read, ReadReady};

/// More than any UART or driver buffers. It only keeps a UART that is stuck at "ready" from
/// holding the interrupt for ever.
const MOST_BUFFERED_BYTES: usize = 1 << 16;
const NO_FAULT: u8 = 0;

/// Why input was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum LineFault {
    /// A byte came while the UART was full.
    Overrun = 1,
    /// A byte had no stop bit: noise, or the wrong baud rate.
    Framing,
    /// The line was held low.
    Break,
}

impl fmt::Display for LineFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Overrun => "an overrun",
            Self::Framing => "a framing error",
            Self::Break => "a break",
        })
    }
}

impl core::error::Error for LineFault {}

impl embedded_io::Error for LineFault {
    fn kind(&self) -> ErrorKind {
        ErrorKind::InvalidData
    }
}

/// Received bytes that the console has not read yet.
#[derive(Debug)]
#[repr(C)] // With the small fields first, a Cortex-M0 takes fewer instructions for each byte.
pub struct ReceiveQueue {
    /// A `LineFault` that follows the queued bytes. Only the inlet sets it, and only the outlet
    /// clears it, so it needs no compare-and-swap, which the Cortex-M0 lacks.
    fault: AtomicU8,
    bytes: Ring<{ Self::CAPACITY + 1 }>,
}

impl ReceiveQueue {
    /// Enough for 100 pasted coordinates to wait while their longer replies go out.
    pub const CAPACITY: usize = 447;

    /// An empty queue.
    pub const fn new() -> Self {
        Self { fault: AtomicU8::new(NO_FAULT), bytes: Ring::new() }
    }

    /// The interrupt's end and the console's end.
    pub fn split(&mut self) -> (Inlet<'_>, Outlet<'_>) {
        (Inlet { queue: self }, Outlet { queue: self })
    }
}

impl Default for ReceiveQueue {
    fn default() -> Self {
        Self::new()
    }
}

/// Whether an [`Inlet`] can take more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub enum Flow {
    /// Leave the interrupt on.
    Open,
    /// Mask the interrupt until the console has been polled. Bytes stay in the UART meanwhile,
    /// so that it is the UART that loses any, and says so.
    Paused,
}

/// The interrupt's end of a [`ReceiveQueue`].
#[derive(Debug)]
pub struct Inlet<'a> {
    queue: &'a ReceiveQueue,
}

impl Inlet<'_> {
    /// Moves one byte or fault from the UART, if it is ready with one. The interrupt fires again
    /// for the next.
    pub fn take_from(&mut self, uart: &mut (impl Read<Error = LineFault> + ReadReady)) -> Flow {
        if uart.read_ready() == Ok(false) {
            return Flow::Open;
        }
        if self.queue.fault.load(Ordering::Acquire) != NO_FAULT || self.queue.bytes.is_full() {
            return Flow::Paused;
        }
        let mut byte = [0];
        match uart.read(&mut byte) {
            Ok(0) => {}
            Ok(_) => self.queue.bytes.push(byte[0]),
            Err(fault) => {
                discard_fifo(uart);
                self.queue.fault.store(fault as u8, Ordering::Release);
            }
        }
        Flow::Open
    }
}

/// We cannot tell where in the FIFO the loss was, so drop all of it.
#[cold]
fn discard_fifo(uart: &mut (impl Read + ReadReady)) {
    for _ in 0..MOST_BUFFERED_BYTES {
        if matches!(uart.read_ready(), Ok(false)) || matches!(uart.read(&mut [0]), Ok(0)) {
            return;
        }
    }
}

/// The console's end of a [`ReceiveQueue`]. A read fails once for each gap in the input.
#[derive(Debug)]
pub struct Outlet<'a> {
    queue: &'a ReceiveQueue,
}

impl ErrorType for Outlet<'_> {
    type Error = LineFault;
}

impl ReadReady for Outlet<'_> {
    fn read_ready(&mut self) -> Result<bool, LineFault> {
        Ok(!self.queue.bytes.is_empty() || self.queue.fault.load(Ordering::Acquire) != NO_FAULT)
    }
}

impl Read for Outlet<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, LineFault> {
        loop {
            // Load the fault before the bytes: once it is set, the inlet queues nothing more.
            let fault = self.queue.fault.load(Ordering::Acquire);
            let count = self.queue.bytes.pop_into(buffer);
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            }
            if fault != NO_FAULT {
                self.queue.fault.store(NO_FAULT, Ordering::Release);
                return Err(match fault {
                    _ if fault == LineFault::Overrun as u8 => LineFault::Overrun,
                    _ if fault == LineFault::Framing as u8 => LineFault::Framing,
                    _ => LineFault::Break,
                });
            }
        }
    }
}
