//! The adapters, which connect a [`Session`](crate::Session) to a link and an LED.
//!
//! `console` is the adapter for a main loop that polls, and `queue` carries its input over from the
//! UART's interrupt. `serve` is the adapter for async firmware.

pub(crate) mod console;
pub(crate) mod led;
pub(crate) mod queue;
mod ring;
#[cfg(feature = "async")]
pub(crate) mod serve;

use embedded_io::ErrorKind;

/// Whether a read error means that the link is gone, rather than that some input was lost.
pub(crate) fn is_disconnection(kind: ErrorKind) -> bool {
    matches!(
        kind,
        ErrorKind::NotConnected
            | ErrorKind::ConnectionReset
            | ErrorKind::ConnectionAborted
            | ErrorKind::BrokenPipe
    )
}
