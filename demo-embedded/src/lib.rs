//! The serial console of raak, with no board in it.
//!
//! A [`Session`] is the whole console, and does no I/O. Two adapters connect it to a link:
//!
//! | adapter | for |
//! |---|---|
//! | [`Console`] | a main loop that polls it, with a UART interrupt that fills a [`ReceiveQueue`] |
//! | `serve`, with the feature `async` | any `embedded-io-async` reader and writer, under any executor |
//!
//! The feature `defmt` turns on the log.

#![no_std]
#![forbid(unsafe_code)]

/// Logs through `defmt` on a board, and compiles to nothing on the host.
macro_rules! log {
    ($level:ident, $($arguments:tt)*) => {
        #[cfg(feature = "defmt")]
        defmt::$level!($($arguments)*);
    };
}

mod checked;
mod console;
mod editor;
mod job;
mod keys;
mod led;
mod outbox;
mod queue;
mod reply;
mod ring;
#[cfg(feature = "async")]
mod serve;
mod session;
mod typed;

pub use console::{Activity, Console};
pub use led::NoLed;
pub use queue::{Flow, Inlet, LineFault, Outlet, ReceiveQueue};
#[cfg(feature = "async")]
pub use serve::{DRIVER_BUFFER_BYTES, Hangup, serve};
pub use session::{FlowControl, Session};
