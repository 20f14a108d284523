//! From the UART's interrupt to the main loop, with every loss reported at its place.

use core::fmt;
use core::sync::atomic::{AtomicU8, Ordering};
use embedded_io::{ErrorKind, ErrorType, Read, ReadReady};
use heapless::spsc::{Consumer, Producer, Queue};

/// No UART in use here holds more.
const FIFO_BYTES: usize = 8;
const NO_FAULT: u8 = 0;

/// Why input was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
#[derive(Default)]
pub struct ReceiveQueue {
    bytes: Queue<u8, { Self::CAPACITY + 1 }>,
    /// A `LineFault` that follows the queued bytes. Only the inlet sets it, and only the outlet
    /// clears it, so it needs no compare-and-swap, which the Cortex-M0 lacks.
    fault: AtomicU8,
}

impl ReceiveQueue {
    /// Enough for 100 pasted coordinates to wait while their longer replies go out.
    pub const CAPACITY: usize = 447;

    /// An empty queue.
    pub const fn new() -> Self {
        Self { bytes: Queue::new(), fault: AtomicU8::new(NO_FAULT) }
    }

    /// The interrupt's end and the console's end.
    pub fn split(&mut self) -> (Inlet<'_>, Outlet<'_>) {
        let (producer, consumer) = self.bytes.split();
        (Inlet { producer, fault: &self.fault }, Outlet { consumer, fault: &self.fault })
    }
}

/// Whether an [`Inlet`] can take more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Flow {
    /// Leave the interrupt on.
    Open,
    /// Mask the interrupt until the console has been polled. Bytes stay in the UART meanwhile,
    /// so that it is the UART that loses any, and says so.
    Paused,
}

/// The interrupt's end of a [`ReceiveQueue`].
pub struct Inlet<'a> {
    producer: Producer<'a, u8>,
    fault: &'a AtomicU8,
}

impl Inlet<'_> {
    /// Moves one byte or fault from the UART, if it is ready with one. The interrupt fires again
    /// for the next.
    pub fn take_from(&mut self, uart: &mut (impl Read<Error = LineFault> + ReadReady)) -> Flow {
        if uart.read_ready() == Ok(false) {
            return Flow::Open;
        }
        if self.fault.load(Ordering::Acquire) != NO_FAULT || !self.producer.ready() {
            return Flow::Paused;
        }
        let mut byte = [0];
        match uart.read(&mut byte) {
            Ok(_) => _ = self.producer.enqueue(byte[0]),
            Err(fault) => {
                discard_fifo(uart);
                self.fault.store(fault as u8, Ordering::Release);
            }
        }
        Flow::Open
    }
}

/// A UART does not tell which of its bytes a gap follows, so all of them join the gap.
#[cold]
fn discard_fifo(uart: &mut (impl Read + ReadReady)) {
    for _ in 0..FIFO_BYTES {
        if matches!(uart.read_ready(), Ok(true)) {
            let _ = uart.read(&mut [0]);
        }
    }
}

/// The console's end of a [`ReceiveQueue`]. A read fails once for each gap in the input.
pub struct Outlet<'a> {
    consumer: Consumer<'a, u8>,
    fault: &'a AtomicU8,
}

impl ErrorType for Outlet<'_> {
    type Error = LineFault;
}

impl ReadReady for Outlet<'_> {
    fn read_ready(&mut self) -> Result<bool, LineFault> {
        Ok(self.consumer.ready() || self.fault.load(Ordering::Acquire) != NO_FAULT)
    }
}

impl Read for Outlet<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, LineFault> {
        let Some(first) = buffer.first_mut() else { return Ok(0) };
        loop {
            // Loaded first: once it is set, nothing more joins the bytes that came before it.
            let fault = self.fault.load(Ordering::Acquire);
            if let Some(byte) = self.consumer.dequeue() {
                *first = byte;
                return Ok(1);
            }
            if fault != NO_FAULT {
                self.fault.store(NO_FAULT, Ordering::Release);
                return Err(match fault {
                    _ if fault == LineFault::Overrun as u8 => LineFault::Overrun,
                    _ if fault == LineFault::Framing as u8 => LineFault::Framing,
                    _ => LineFault::Break,
                });
            }
        }
    }
}
