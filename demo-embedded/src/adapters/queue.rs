//! The queue that carries received bytes from the UART's interrupt to the main loop.
//!
//! The queue also carries a [`LineFault`], so that the console learns where in the input bytes were lost.

use super::ring::Ring;
use crate::LineFault;
use core::sync::atomic::{AtomicU8, Ordering};
use embedded_io::{ErrorType, Read, ReadReady};

/// The most bytes that are discarded after a fault. No UART or driver buffers this many. The limit
/// only keeps a UART that is stuck at "ready" from holding the interrupt for ever.
const MOST_BUFFERED_BYTES: u32 = 1 << 16;
const NO_FAULT: u8 = 0;

/// Received bytes that the console has not read yet.
///
/// The UART's interrupt fills the queue through an [`Inlet`], and the main loop reads it through an
/// [`Outlet`]. Neither end needs a lock. [`Console`](crate::Console) has an example.
#[derive(Debug)]
#[repr(C)] // With the small fields first, a Cortex-M0 takes fewer instructions for each byte.
pub struct ReceiveQueue {
    /// `NO_FAULT`, or the `LineFault` that happened after the queued bytes. Only the inlet sets it,
    /// and only the outlet clears it, so it needs no compare-and-swap, which the Cortex-M0 lacks.
    fault: AtomicU8,
    bytes: Ring<{ Self::CAPACITY + 1 }>,
}

impl ReceiveQueue {
    /// How many bytes the queue holds.
    ///
    /// The reply to a zeeslag coordinate is longer than the coordinate, so pasted coordinates pile up
    /// in the queue. This size is enough for 100 of them. With the benchmark's inputs at 115200 baud, up to
    /// 166 bytes arrive while the firmware waits to send a reply, and fewer during its longest computation.
    pub const CAPACITY: usize = 447;

    /// Makes an empty queue.
    pub const fn new() -> Self {
        Self { fault: AtomicU8::new(NO_FAULT), bytes: Ring::new() }
    }

    /// Splits the queue into the end for the interrupt and the end for the console.
    pub fn split(&mut self) -> (Inlet<'_>, Outlet<'_>) {
        (Inlet { queue: self }, Outlet { queue: self })
    }
}

impl Default for ReceiveQueue {
    fn default() -> Self {
        Self::new()
    }
}

/// Whether an [`Inlet`] can take more bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub enum Flow {
    /// The inlet can take more. Leave the UART's interrupt on.
    Open,
    /// The queue is full, or holds a fault. Mask the interrupt until the console has been polled.
    ///
    /// The queue never drops a byte. New bytes stay in the UART, which reports an overrun if it
    /// loses any.
    Paused,
}

/// The interrupt's end of a [`ReceiveQueue`].
#[derive(Debug)]
pub struct Inlet<'a> {
    queue: &'a ReceiveQueue,
}

impl Inlet<'_> {
    /// Moves one byte or one fault from the UART into the queue, if the UART has one ready.
    ///
    /// Call this once in the UART's receive interrupt, which must fire again while more bytes wait.
    /// After a fault, it also discards all bytes that the UART still holds.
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

/// A UART does not say between which bytes of its FIFO it lost input, so none of them can be trusted.
#[cold]
fn discard_fifo(uart: &mut (impl Read + ReadReady)) {
    for _ in 0..MOST_BUFFERED_BYTES {
        if matches!(uart.read_ready(), Ok(false)) || matches!(uart.read(&mut [0]), Ok(0)) {
            return;
        }
    }
}

/// The console's end of a [`ReceiveQueue`].
///
/// A read returns a [`LineFault`] once for each place where input was lost. A read of an empty queue
/// blocks, so ask [`read_ready`](ReadReady::read_ready) first.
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
