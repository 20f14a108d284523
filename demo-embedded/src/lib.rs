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

/// Logs through `defmt`. Without that feature, it compiles to nothing.
macro_rules! log {
    ($level:ident, $($arguments:tt)*) => {
        #[cfg(feature = "defmt")]
        defmt::$level!($($arguments)*);
    };
}

mod adapters;
mod framed;
mod interactive;
mod job;
mod line_fault;
mod outbox;
mod reply;
mod session;
pub mod tiny;

pub use adapters::console::{Activity, Console};
pub use adapters::led::NoLed;
pub use adapters::queue::{Flow, Inlet, Outlet, ReceiveQueue};
#[cfg(feature = "async")]
pub use adapters::serve::{DRIVER_BUFFER_BYTES, Hangup, serve};
pub use line_fault::LineFault;
pub use session::{FlowControl, Session};
