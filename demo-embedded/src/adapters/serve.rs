//! The adapter for async firmware.

use super::is_disconnection;
use super::led::Led;
use crate::{ReceiveQueue, Session};
use core::cell::RefCell;
use core::fmt;
use core::future::poll_fn;
use core::pin::pin;
use embassy_futures::select::{Either, select};
use embassy_futures::yield_now;
use embassy_sync::blocking_mutex::raw::NoopRawMutex;
use embassy_sync::signal::Signal;
use embedded_hal::digital::OutputPin;
use embedded_hal_async::delay::DelayNs;
use embedded_io_async::{Error, Read, Write};

/// The size to choose for the receive buffer of a UART driver that [`serve`] reads from.
///
/// The size is a power of two, because drivers refuse some other sizes. Half of the buffer holds as much
/// as a [`ReceiveQueue`], because a driver with DMA may be unable to fill the other half.
///
/// This constant needs the feature `async`.
pub const DRIVER_BUFFER_BYTES: usize = 2 * ReceiveQueue::CAPACITY.next_power_of_two();

/// The longest write. A USB host holds back a full packet of 64 bytes until a shorter packet follows.
/// A packet of over 50 bytes can also hang an RP2040 (erratum E15).
const WRITE_BYTES: usize = 48;
/// The pause before the next read, once two reads in a row have failed.
const RETRY_MS: u32 = 10;

/// Why [`serve`] has returned. The session can be served again, once the link is back.
///
/// This type needs the feature `async`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Hangup<R, W> {
    /// The reader gave 0 bytes. All output has been sent.
    EndOfInput,
    /// The reader's error says that the connection is gone.
    Read(R),
    /// The writer failed.
    Write(W),
    /// The writer took 0 bytes.
    WriteZero,
}

impl<R: fmt::Display, W: fmt::Display> fmt::Display for Hangup<R, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EndOfInput => f.write_str("the input has ended"),
            Self::Read(error) => write!(f, "cannot read: {error}"),
            Self::Write(error) => write!(f, "cannot write: {error}"),
            Self::WriteZero => f.write_str("the writer takes no more"),
        }
    }
}

/// The adapter for async firmware: it serves `session` on a reader and a writer until the link is gone.
///
/// This function needs the feature `async`. It runs under any executor.
///
/// - `led` is set high after a zeeslag hit, and low after a miss. Pass [`NoLed`](crate::NoLed) if there
///   is no LED.
/// - `delay` is used for the session's timeouts, and for a pause after repeated read errors. An idle console
///   runs no timer.
/// - `now_ms` returns the time in milliseconds since any fixed moment. It may wrap around.
///
/// No read or write is cancelled while the link is up, so the drivers need not be cancel-safe.
///
/// # Example
///
/// ```
/// use raak_firmware::{FlowControl, Hangup, NoLed, Session, serve};
/// use std::time::{Duration, Instant};
///
/// /// A timer for the host. Under Embassy, use `embassy_time::Delay`.
/// struct Delay;
///
/// impl embedded_hal_async::delay::DelayNs for Delay {
///     async fn delay_ns(&mut self, nanoseconds: u32) {
///         let end = Instant::now() + Duration::from_nanos(nanoseconds.into());
///         while Instant::now() < end {
///             embassy_futures::yield_now().await;
///         }
///     }
/// }
///
/// // On a device, these are the two halves of a UART, a USB serial port or a socket.
/// let reader: &[u8] = b"trebuchet\n1abc2\n.\n";
/// let mut sent = [0; 256];
/// let writer = &mut sent[..];
///
/// let start = Instant::now();
/// let now_ms = || start.elapsed().as_millis() as u32;
/// let random_number = 42;
/// // Use `FlowControl::Off` for a plain UART, which cannot make the host wait.
/// let mut session = Session::new(FlowControl::On, random_number);
///
/// let hangup = embassy_futures::block_on(serve(&mut session, reader, writer, NoLed, Delay, now_ms));
///
/// assert_eq!(hangup, Hangup::EndOfInput);
/// assert!(String::from_utf8_lossy(&sent).contains("\r\n= 12\r\n"));
/// ```
///
/// # Lost input
///
/// A read error that says the connection is gone ends the call. Any other read error counts as lost input,
/// so the current document gets an error. The bytes that the reader has already buffered are then
/// discarded, because the lost bytes may belong anywhere among them.
///
/// Some drivers hide an overrun, or report it only after they have handed over later bytes. With such a
/// driver, a document in interactive mode can get a wrong answer. The framed mode detects the loss anyway.
///
/// # Serving a session again
///
/// The next call may serve another client, as on a TCP server, so all output that has not been sent is
/// dropped. The next call never continues a document either. `serve` counts each of these as lost input, and
/// says so at the next client's first byte, unless that byte is Ctrl-C:
///
/// - the end of the input, unless the session [is idle](Session::is_idle);
/// - any other [`Hangup`], because bytes may have been lost with the link;
/// - being cancelled in the middle of a line, a document or a request.
pub async fn serve<R: Read, W: Write>(
    session: &mut Session,
    reader: R,
    writer: W,
    led: impl OutputPin,
    delay: impl DelayNs,
    now_ms: impl Fn() -> u32,
) -> Hangup<R::Error, W::Error> {
    let shared =
        Shared { session: RefCell::new(session), has_output: Signal::new(), has_sent: Signal::new(), now_ms };
    let (Either::First(hangup) | Either::Second(hangup)) =
        select(shared.receive(reader, delay), shared.send(writer, Led::new(led))).await;
    let is_clean_end = matches!(hangup, Hangup::EndOfInput) && shared.session.borrow().is_idle();
    shared.session.borrow_mut().hang_up(!is_clean_end);
    hangup
}

/// What `receive` and `send` share. They run in one task, and neither borrows the session across an
/// `await`, so their borrows never overlap.
struct Shared<'a, C> {
    session: RefCell<&'a mut Session>,
    has_output: Signal<NoopRawMutex, ()>,
    has_sent: Signal<NoopRawMutex, ()>,
    now_ms: C,
}

/// This also runs when `serve` is cancelled, as by a timeout around it.
impl<C> Drop for Shared<'_, C> {
    fn drop(&mut self) {
        self.session.get_mut().hang_up(false);
    }
}

impl<C: Fn() -> u32> Shared<'_, C> {
    async fn receive<R: Read, W>(&self, mut reader: R, mut delay: impl DelayNs) -> Hangup<R::Error, W> {
        let mut buffer = [0; 64];
        let mut has_just_failed = false;
        // A driver may report an overrun before it hands over the bytes that it has buffered. The lost
        // bytes may belong anywhere among those, so input is discarded until a read has to wait.
        let mut is_discarding = false;
        loop {
            let (result, has_waited) =
                self.with_ticks(detect_wait(reader.read(&mut buffer)), &mut delay).await;
            let has_failed = result.is_err();
            is_discarding = has_failed || (is_discarding && !has_waited);
            match result {
                Ok(0) => break,
                Ok(_) if is_discarding => yield_now().await,
                Ok(count) => self.offer(&buffer[..count], &mut delay).await,
                Err(error) if is_disconnection(error.kind()) => return Hangup::Read(error),
                Err(_) if has_just_failed => {
                    delay.delay_ms(RETRY_MS).await;
                    self.change(|session| session.tick((self.now_ms)()));
                }
                Err(_) => self.change(|session| session.lose(None)),
            }
            has_just_failed = has_failed;
        }
        while !self.session.borrow().output().is_empty() {
            self.has_sent.wait().await;
        }
        Hangup::EndOfInput
    }

    /// Awaits `future`, and meanwhile ticks the session at each of its deadlines.
    async fn with_ticks<T>(&self, future: impl Future<Output = T>, delay: &mut impl DelayNs) -> T {
        let mut future = pin!(future);
        loop {
            match select(&mut future, self.sent_or_due(delay)).await {
                Either::First(output) => return output,
                Either::Second(()) => self.change(|session| session.tick((self.now_ms)())),
            }
        }
    }

    /// Offers `bytes` to the session until it has taken all of them.
    async fn offer(&self, mut bytes: &[u8], delay: &mut impl DelayNs) {
        while !bytes.is_empty() {
            match self.change(|session| session.receive(bytes, (self.now_ms)())) {
                0 => self.sent_or_due(delay).await,
                taken => {
                    bytes = &bytes[taken..];
                    // A reader that is always ready must not starve the writer or other tasks.
                    yield_now().await;
                }
            }
        }
    }

    /// Waits until output has been sent, or the session's deadline has come.
    async fn sent_or_due(&self, delay: &mut impl DelayNs) {
        let Some(deadline) = self.session.borrow().deadline() else { return self.has_sent.wait().await };
        let remaining_ms = deadline.wrapping_sub((self.now_ms)()).cast_signed().max(0).cast_unsigned();
        select(self.has_sent.wait(), delay.delay_ms(remaining_ms)).await;
    }

    /// Changes the session, and wakes the writer if there is output.
    fn change<T>(&self, change: impl FnOnce(&mut Session) -> T) -> T {
        let mut session = self.session.borrow_mut();
        let result = change(&mut session);
        if !session.output().is_empty() {
            self.has_output.signal(());
        }
        result
    }

    async fn send<R, W: Write>(&self, mut writer: W, mut led: Led<impl OutputPin>) -> Hangup<R, W::Error> {
        // The output is copied here, so that the session is free to take input during a write.
        let mut buffer = [0; WRITE_BYTES];
        loop {
            let length = self.copy_output(&mut buffer);
            if length == 0 {
                self.has_output.wait().await;
                continue;
            }
            led.show(self.session.borrow().led());
            let count = match writer.write(&buffer[..length]).await {
                Ok(0) => return Hangup::WriteZero,
                Ok(count) => count,
                Err(error) => return Hangup::Write(error),
            };
            let is_last = count == self.session.borrow().output().len();
            if is_last && let Err(error) = writer.flush().await {
                return Hangup::Write(error);
            }
            self.session.borrow_mut().sent(count);
            self.has_sent.signal(());
        }
    }

    fn copy_output(&self, buffer: &mut [u8]) -> usize {
        let session = self.session.borrow();
        let length = session.output().len().min(buffer.len());
        buffer[..length].copy_from_slice(&session.output()[..length]);
        length
    }
}

/// Returns the output of `future`, and whether the future was ever pending.
async fn detect_wait<T>(future: impl Future<Output = T>) -> (T, bool) {
    let mut future = pin!(future);
    let mut has_waited = false;
    poll_fn(|context| {
        let poll = future.as_mut().poll(context);
        has_waited |= poll.is_pending();
        poll.map(|output| (output, has_waited))
    })
    .await
}
