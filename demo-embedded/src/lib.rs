//! The serial console of raak, with no board in it.
//!
//! A board's UART interrupt fills a [`ReceiveQueue`], and its main loop polls a [`Console`].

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
mod job;
mod keys;
mod line;
mod outbox;
mod queue;
mod reply;
mod typed;

pub use console::{Activity, Console};
pub use queue::{Flow, Inlet, LineFault, Outlet, ReceiveQueue};
