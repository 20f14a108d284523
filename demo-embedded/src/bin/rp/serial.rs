//! Adds four things to Embassy's USB serial port (CDC ACM). It detects lost data, and it waits for a program
//! to open the port. It skips empty packets, and it keeps one program's output from the next program.

use core::cell::Cell;
use core::future::pending;
use core::ops::Range;
use embassy_futures::select::{Either, select};
use embassy_rp::pac::USB_DPRAM;
use embassy_sync::blocking_mutex::raw::NoopRawMutex;
use embassy_sync::signal::Signal;
use embassy_time::{Duration, Instant, Timer};
use embassy_usb::Handler;
use embassy_usb::class::cdc_acm::{CdcAcmError, ControlChanged, Receiver, Sender};
use embassy_usb::control::{OutResponse, Request, RequestType};
use embassy_usb::driver::Driver;
use embassy_usb::types::InterfaceNumber;
use embedded_io_async::{ErrorType, Read, Write};

pub const PACKET_BYTES: u16 = 64;
/// How long a program gets to turn off the port's echo, after it has opened the port.
const SETTLE_MS: u64 = 100;
/// How long after a drop of DTR the input may still come from the program that is closing the port. A reply to
/// that input would wait in the endpoint, and Linux reads it for the next program before it raises DTR.
const CLOSING: Duration = Duration::from_millis(50);
/// The request that sets DTR, which is the lowest bit of its value.
const SET_CONTROL_LINE_STATE: u8 = 0x22;

/// The DTR signal, which most programs keep high while they have the port open.
#[derive(Clone, Copy, Default)]
enum Dtr {
    #[default]
    Low,
    /// DTR is high, and no input has arrived since it rose. A drop is then no sign of a close. Linux and
    /// macOS raise DTR at every opening, and a program that wants it low lowers it straight afterwards.
    Raised,
    /// DTR is high, and input has arrived since it rose.
    InUse,
    /// DTR is low, because the program that used the port has closed it at this time.
    Closed(Instant),
}

/// Watches the host's requests for signs of lost data. The driver's reads and writes report no error for it.
#[derive(Default)]
pub(crate) struct Watch {
    /// Signals a bus reset, SET_CONFIGURATION or SET_INTERFACE. Each discards the packets in the endpoints.
    pub reset: Signal<NoopRawMutex, ()>,
    /// Signals that the [`Reader`] has returned all input from before a change of DTR, and none from after
    /// it.
    ///
    /// The host drops DTR when a program closes the port, and may discard that program's unsent output. A
    /// rise counts too, because Linux can still send a few packets after the drop.
    pub handover: Signal<NoopRawMutex, ()>,
    dtr: Cell<Dtr>,
    /// A request overtakes a packet that waits in the endpoint. These two keep each change of DTR in its
    /// place in the input.
    change_before_next_packet: Signal<NoopRawMutex, ()>,
    change_after_next_packet: Cell<bool>,
    /// Wakes a write that waits for the endpoint, so that the write sees the change of DTR.
    change_for_writer: Signal<NoopRawMutex, ()>,
}

impl Watch {
    fn on_reset(&self) {
        self.change_after_next_packet.set(false);
        self.reset.signal(());
    }

    fn on_dtr_set(&self, is_high: bool) {
        self.dtr.set(match (self.dtr.get(), is_high) {
            (Dtr::Low | Dtr::Closed(_), true) => Dtr::Raised,
            (Dtr::Raised, false) => Dtr::Low,
            (Dtr::InUse, false) => Dtr::Closed(Instant::now()),
            _ => return,
        });
        self.change_for_writer.signal(());
        empty_waiting_output_packet();
        // The class does not tell the number of its endpoint, but no other endpoint receives data.
        let is_packet_waiting = (1..16).any(|index| USB_DPRAM.ep_out_buffer_control(index).read().full(0));
        if is_packet_waiting {
            self.change_after_next_packet.set(true);
        } else {
            self.change_before_next_packet.signal(());
        }
    }

    fn on_packet_read(&self) {
        if self.change_after_next_packet.take() {
            self.change_before_next_packet.signal(());
            return;
        }
        self.change_before_next_packet.reset();
        if let Dtr::Raised = self.dtr.get() {
            self.dtr.set(Dtr::InUse);
        }
    }

    /// Whether the console's output answers input from a program that has closed the port.
    fn is_output_stale(&self) -> bool {
        self.change_after_next_packet.get()
            || self.change_before_next_packet.signaled()
            || self.handover.signaled()
            || matches!(self.dtr.get(), Dtr::Closed(time) if time.elapsed() < CLOSING)
    }
}

/// Cuts a packet that the host has not fetched down to no bytes. Withdrawing it would upset the data toggle.
///
/// This writes a word that the controller owns while its AVAILABLE bit is set (RP2040 datasheet, 4.1.2.5.1).
/// The proper way to take the buffer back is EP_ABORT, but B0 and B1 chips then answer NAK for ever (erratum
/// RP2040-E2). If the host fetches the packet during the write, the empty packet follows with the same
/// toggle. The host ignores that as a repetition.
fn empty_waiting_output_packet() {
    for buffer in (1..16).map(|index| USB_DPRAM.ep_in_buffer_control(index)) {
        let mut control = buffer.read();
        if control.available(0) {
            control.set_length(0, 0);
            buffer.write_value(control);
        }
    }
}

/// Add this handler before the class, because embassy-usb passes a request on only until a handler answers
/// it.
impl Handler for &Watch {
    fn configured(&mut self, _: bool) {
        self.on_reset();
    }

    /// embassy-usb calls this for SET_INTERFACE, and also for a bus reset. Any interface counts, because
    /// `CdcAcmClass` does not tell which number its data interface has.
    fn set_alternate_setting(&mut self, _: InterfaceNumber, _: u8) {
        self.on_reset();
    }

    fn control_out(&mut self, request: Request, _: &[u8]) -> Option<OutResponse> {
        if (request.request_type, request.request) == (RequestType::Class, SET_CONTROL_LINE_STATE) {
            self.on_dtr_set(request.value & 1 == 1);
        }
        None
    }
}

/// Reads the port, and skips empty packets. Embassy's own reader returns 0 bytes for an empty packet,
/// which means the end of the input.
pub struct Reader<'d, D: Driver<'d>> {
    receiver: Receiver<'d, D>,
    watch: &'d Watch,
    packet: [u8; PACKET_BYTES as usize],
    /// The part of `packet` that `read` has not returned yet.
    unread: Range<usize>,
}

impl<'d, D: Driver<'d>> Reader<'d, D> {
    pub(crate) fn new(receiver: Receiver<'d, D>, watch: &'d Watch) -> Self {
        Self { receiver, watch, packet: [0; _], unread: 0..0 }
    }

    /// Discards any unread input, and waits until a program on the host uses the port.
    ///
    /// Send no output before that. Linux opens a port with echo on, so the banner would come back as
    /// input until the program has turned that echo off.
    pub async fn wait_for_program(&mut self, lines: &ControlChanged<'_>) {
        self.unread = 0..0;
        self.receiver.wait_connection().await;
        // Not every program raises DTR, so the first input also ends the wait.
        let has_written = async { while self.unread.is_empty() && self.read_packet().await.is_ok() {} };
        select(wait_for_settled_port(lines), has_written).await;
        // A change of DTR during the wait is no handover and no close, because no program came before it.
        self.watch.change_before_next_packet.reset();
        if let Dtr::Closed(_) = self.watch.dtr.get() {
            self.watch.dtr.set(Dtr::Low);
        }
    }

    async fn read_packet(&mut self) -> Result<(), CdcAcmError> {
        let length = self.receiver.read_packet(&mut self.packet).await;
        self.unread = 0..length.map_err(|_| CdcAcmError::NotConnected)?;
        self.watch.on_packet_read();
        Ok(())
    }
}

impl<'d, D: Driver<'d>> ErrorType for Reader<'d, D> {
    type Error = CdcAcmError;
}

impl<'d, D: Driver<'d>> Read for Reader<'d, D> {
    /// At a change of DTR, this signals [`Watch::handover`] and waits to be cancelled.
    async fn read(&mut self, buffer: &mut [u8]) -> Result<usize, CdcAcmError> {
        while self.unread.is_empty() {
            // If both are ready, `select` picks the first.
            match select(self.watch.change_before_next_packet.wait(), self.read_packet()).await {
                Either::First(()) => {
                    self.watch.handover.signal(());
                    return pending().await;
                }
                Either::Second(result) => result?,
            }
        }
        let count = self.unread.len().min(buffer.len());
        buffer[..count].copy_from_slice(&self.packet[self.unread.start..][..count]);
        self.unread.start += count;
        Ok(count)
    }
}

/// Waits until DTR has been high for [`SETTLE_MS`] without a break. A program such as `stty` closes the port
/// sooner. The banner would then wait in the endpoint, and Linux would echo it at the next opening.
async fn wait_for_settled_port(lines: &ControlChanged<'_>) {
    loop {
        wait_for_dtr(lines, true).await;
        if select(wait_for_dtr(lines, false), Timer::after_millis(SETTLE_MS)).await.is_second() {
            return;
        }
    }
}

async fn wait_for_dtr(lines: &ControlChanged<'_>, is_high: bool) {
    while lines.dtr() != is_high {
        lines.control_changed().await;
    }
}

/// Writes to the port, and discards the output for a program that has closed it.
pub struct Writer<'d, D: Driver<'d>> {
    sender: Sender<'d, D>,
    watch: &'d Watch,
}

impl<'d, D: Driver<'d>> Writer<'d, D> {
    pub(crate) fn new(sender: Sender<'d, D>, watch: &'d Watch) -> Self {
        Self { sender, watch }
    }
}

impl<'d, D: Driver<'d>> ErrorType for Writer<'d, D> {
    type Error = CdcAcmError;
}

impl<'d, D: Driver<'d>> Write for Writer<'d, D> {
    async fn write(&mut self, bytes: &[u8]) -> Result<usize, CdcAcmError> {
        while !self.watch.is_output_stale() {
            // The driver's write changes nothing until it is ready, so it may be cancelled.
            if let Either::Second(result) =
                select(self.watch.change_for_writer.wait(), self.sender.write(bytes)).await
            {
                return result;
            }
        }
        Ok(bytes.len())
    }

    async fn flush(&mut self) -> Result<(), CdcAcmError> {
        self.sender.flush().await
    }
}
