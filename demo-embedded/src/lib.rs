//! The serial console of raak, as a library for any chip.
//!
//! The console answers bingo, trebuchet and zeeslag (Battleship) over a serial link. The host, which is the
//! computer at the other end, sends a command and then a *document*: one whole input for that puzzle.
//!
//! ```text
//! > trebuchet
//! note: end the input with Ctrl-D, or a line with only a dot
//! 1abc2
//! .
//! = 12
//! ```
//!
//! A person at a terminal uses this *interactive mode*. A program such as `raak --port` uses the *framed
//! mode*, in which each request and reply has a CRC. `docs/serial.md` in the repository describes both.
//!
//! # Where to start
//!
//! A [`Session`] is the whole console, as a state machine without I/O. An *adapter* connects a session to
//! your link. Each of these has a complete example:
//!
//! | your firmware | use |
//! |---|---|
//! | has a main loop and a UART interrupt | the adapter [`Console`], with a [`ReceiveQueue`] |
//! | is async, as under Embassy | the adapter `serve`, which needs the feature `async` |
//! | does its I/O in some other way | a [`Session`] directly |
//! | has too little flash or RAM for the console | [`tiny`], a smaller loop with the strict parsers only |
//!
//! Readers and writers implement the traits of `embedded-io` 0.7 or `embedded-io-async` 0.7. An LED is an
//! `OutputPin` of `embedded-hal` 1.0.
//!
//! **Your reader must report lost input as an error.** If a driver hides an overrun, a document in
//! interactive mode can get a wrong answer without any warning. The framed mode detects the loss anyway.
//!
//! # Features
//!
//! | feature | adds |
//! |---|---|
//! | `async` | `serve`, `Hangup` and `DRIVER_BUFFER_BYTES` |
//! | `defmt` | a log of what the console does. Your firmware must link a `defmt` logger |
//!
//! No feature is on by default. The other features of this package build its own firmware images, and a
//! user of the library needs none of them.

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
mod echo;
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
pub use echo::FlowControl;
pub use line_fault::LineFault;
pub use session::Session;
