//! The UART of the micro:bit v1, which is wired to its USB bridge.
//!
//! The HAL's `Uart` hides the error flags and sends a stray NUL, so this module uses the registers directly.

#![allow(unsafe_code, reason = "a board file owns the registers")]

use core::convert::Infallible;
use embedded_io::{ErrorType, Read, ReadReady, Write, WriteReady};
use nrf51_hal::Clocks;
use nrf51_hal::gpio::{Disconnected, Level, p0};
use nrf51_hal::pac::{CLOCK, UART0, uart0};
use raak_firmware::LineFault;

/// Starts the UART at 115200 baud, and returns its sending half. [`Receiver`] is the other half.
pub fn start(
    uart: UART0,
    clock: CLOCK,
    tx: p0::P0_24<Disconnected>,
    rx: p0::P0_25<Disconnected>,
) -> Transmitter {
    // The internal oscillator is too inexact for a UART.
    Clocks::new(clock).enable_ext_hfosc();
    let (tx, rx) = (tx.into_push_pull_output(Level::High).degrade(), rx.into_pullup_input().degrade());
    // SAFETY: both are pins of this chip.
    unsafe {
        uart.pseltxd.write(|w| w.bits(tx.psel_bits()));
        uart.pselrxd.write(|w| w.bits(rx.psel_bits()));
    }
    uart.baudrate.write(|w| w.baudrate().baud115200());
    uart.enable.write(|w| w.enable().enabled());
    // This does no harm in `tiny`, which polls: there the interrupt stays masked in the NVIC.
    uart.intenset.write(|w| w.rxdrdy().set().error().set());
    // SAFETY: writing 1 is how a task is started.
    unsafe {
        uart.tasks_starttx.write(|w| w.bits(1));
        uart.tasks_startrx.write(|w| w.bits(1));
    }
    Transmitter { uart, has_sent: false }
}

/// The receiving half of the UART. It reports the UART's error flags as a [`LineFault`].
pub struct Receiver<'a>(pub &'a uart0::RegisterBlock);

impl ErrorType for Receiver<'_> {
    type Error = LineFault;
}

impl ReadReady for Receiver<'_> {
    fn read_ready(&mut self) -> Result<bool, LineFault> {
        Ok(self.0.events_rxdrdy.read().bits() | self.0.events_error.read().bits() != 0)
    }
}

impl Read for Receiver<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, LineFault> {
        let Some(first) = buffer.first_mut() else { return Ok(0) };
        while self.0.events_error.read().bits() == 0 {
            if self.0.events_rxdrdy.read().bits() != 0 {
                // The event must be cleared first, because reading RXD raises it again if the FIFO
                // holds another byte.
                self.0.events_rxdrdy.reset();
                *first = self.0.rxd.read().bits() as u8;
                return Ok(1);
            }
        }
        self.0.events_error.reset();
        let source = self.0.errorsrc.read();
        // SAFETY: writing the flags back is how they are cleared.
        self.0.errorsrc.write(|w| unsafe { w.bits(source.bits()) });
        Err(match (source.break_().is_present(), source.overrun().is_present()) {
            (true, _) => LineFault::Break,
            (_, true) => LineFault::Overrun,
            _ => LineFault::Framing,
        })
    }
}

pub struct Transmitter {
    uart: UART0,
    /// The event TXDRDY means that a byte has been sent. Before the first byte it is clear, although the
    /// UART is ready.
    has_sent: bool,
}

impl ErrorType for Transmitter {
    type Error = Infallible;
}

impl WriteReady for Transmitter {
    fn write_ready(&mut self) -> Result<bool, Infallible> {
        Ok(!self.has_sent || self.uart.events_txdrdy.read().bits() != 0)
    }
}

impl Write for Transmitter {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, Infallible> {
        let Some(&byte) = bytes.first() else { return Ok(0) };
        self.flush()?;
        self.uart.events_txdrdy.reset();
        // SAFETY: any byte may be sent.
        self.uart.txd.write(|w| unsafe { w.bits(byte.into()) });
        self.has_sent = true;
        Ok(1)
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        while !self.write_ready()? {}
        Ok(())
    }
}
