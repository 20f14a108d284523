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
