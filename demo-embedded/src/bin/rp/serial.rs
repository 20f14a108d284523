//! Adds three things to Embassy's USB serial port (CDC ACM): it detects lost data, it waits for a program
//! to open the port, and it skips empty packets.

use core::ops::Range;
use embassy_futures::select::select;
use embassy_sync::blocking_mutex::raw::NoopRawMutex;
use embassy_sync::signal::Signal;
use embassy_time::Timer;
use embassy_usb::Handler;
use embassy_usb::class::cdc_acm::{CdcAcmError, ControlChanged, Receiver};
use embassy_usb::driver::Driver;
use embassy_usb::types::InterfaceNumber;
use embedded_io_async::{ErrorType, Read};

pub const PACKET_BYTES: u16 = 64;
/// How long a program gets to turn off the port's echo, after it has opened the port.
const SETTLE_MS: u64 = 100;

/// Signals when the host resets the endpoints, by a bus reset, SET_CONFIGURATION or SET_INTERFACE.
///
/// Such a reset discards the packets in the endpoints' buffers. The driver's reads and writes report no
/// error for that, so this signal is the only sign that data may have been lost.
pub struct ResetWatch<'a>(pub &'a Signal<NoopRawMutex, ()>);

impl Handler for ResetWatch<'_> {
    fn configured(&mut self, _: bool) {
        self.0.signal(());
    }

    /// embassy-usb calls this for SET_INTERFACE, and also for a bus reset. Any interface counts, because
    /// `CdcAcmClass` does not tell which number its data interface has.
    fn set_alternate_setting(&mut self, _: InterfaceNumber, _: u8) {
        self.0.signal(());
    }
}

/// Reads the port, and skips empty packets. Embassy's own reader returns 0 bytes for an empty packet,
/// which means the end of the input.
pub struct Reader<'d, D: Driver<'d>> {
    receiver: Receiver<'d, D>,
    packet: [u8; PACKET_BYTES as usize],
    /// The part of `packet` that `read` has not returned yet.
    unread: Range<usize>,
}

impl<'d, D: Driver<'d>> Reader<'d, D> {
    pub fn new(receiver: Receiver<'d, D>) -> Self {
        Self { receiver, packet: [0; _], unread: 0..0 }
    }

    /// Discards any unread input, and waits until a program on the host uses the port.
    ///
    /// Send no output before that. Linux opens a new port with echo on, so early output would come back
    /// as input.
    pub async fn wait_for_program(&mut self, lines: &ControlChanged<'_>) {
        self.unread = 0..0;
        self.receiver.wait_connection().await;
        let opened = async {
            while !lines.dtr() {
                lines.control_changed().await;
            }
            Timer::after_millis(SETTLE_MS).await;
        };
        // Not every program raises DTR, so the first input also ends the wait.
        select(opened, self.fill()).await;
    }

    /// Waits until there is unread input.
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
