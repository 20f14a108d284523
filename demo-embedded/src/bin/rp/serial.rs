//! What a USB serial port needs beside Embassy's class, before a console can trust it.

use core::ops::Range;
use embassy_futures::select::select;
use embassy_sync::blocking_mutex::raw::NoopRawMutex;
use embassy_sync::signal::Signal;
use embassy_time::Timer;
use embassy_usb::Handler;
use embassy_usb::class::cdc_acm::{CdcAcmError, ControlChanged, Receiver};
use embassy_usb::driver::Driver;
use embedded_io_async::{ErrorType, Read};

pub const PACKET_BYTES: u16 = 64;
/// Time for a program that has opened the port to turn off its echo.
const SETTLE_MS: u64 = 100;

/// Signals when the host sets up the device anew, as after a bus reset. That empties the endpoints,
/// whose reads and writes go on as if nothing were lost.
pub struct ResetWatch<'a>(pub &'a Signal<NoopRawMutex, ()>);

impl Handler for ResetWatch<'_> {
    fn configured(&mut self, _: bool) {
        self.0.signal(());
    }
}

/// Reads the port. Embassy's own reader takes an empty packet for the end of input.
pub struct Reader<'d, D: Driver<'d>> {
    receiver: Receiver<'d, D>,
    packet: [u8; PACKET_BYTES as usize],
    unread: Range<usize>,
}

impl<'d, D: Driver<'d>> Reader<'d, D> {
    pub fn new(receiver: Receiver<'d, D>) -> Self {
        Self { receiver, packet: [0; _], unread: 0..0 }
    }

    /// Waits until a program uses the port. Linux opens a new port with echo on, so output that
    /// already waits there would come back as input.
    pub async fn wait_for_program(&mut self, lines: &ControlChanged<'_>) {
        self.unread = 0..0;
        self.receiver.wait_connection().await;
        let opened = async {
            while !lines.dtr() {
                lines.control_changed().await;
            }
            Timer::after_millis(SETTLE_MS).await;
        };
        // Not every program raises DTR, so input counts too.
        select(opened, self.fill()).await;
    }

    async fn fill(&mut self) -> Result<(), CdcAcmError> {
        while self.unread.is_empty() {
            let length = self.receiver.read_packet(&mut self.packet).await;
            self.unread = 0..length.map_err(|_| CdcAcmError::NotConnected)?;
        }
        Ok(())
    }
}

impl<'d, D: Driver<'d>> ErrorType for Reader<'d, D> {
    type Error = CdcAcmError;
}

impl<'d, D: Driver<'d>> Read for Reader<'d, D> {
    async fn read(&mut self, buffer: &mut [u8]) -> Result<usize, CdcAcmError> {
        self.fill().await?;
        let count = self.unread.len().min(buffer.len());
        buffer[..count].copy_from_slice(&self.packet[self.unread.start..][..count]);
        self.unread.start += count;
        Ok(count)
    }
}
