//! The framed mode of the serial protocol, which the host command and the firmware share.
//!
//! This module needs the feature `link`.
//!
//! A request and its reply are one frame each, written by an [`Encoder`] and read by a
//! [`Decoder`]. A request's body is a [`Header`] line and then the document. A reply's body is a
//! sequence of [`Record`]s, the first of which repeats the request's id. `docs/serial.md` in the
//! repository specifies the protocol byte by byte.
//!
//! ```
//! use raak_core::link::{Decoder, Encoder, START, Step};
//!
//! let mut wire = Vec::new();
//! let mut encoder = Encoder::start(|byte| wire.push(byte));
//! for byte in *b"7 trebuchet\n1abc2" {
//!     encoder.push(byte, |byte| wire.push(byte));
//! }
//! encoder.finish(|byte| wire.push(byte));
//!
//! assert_eq!(wire[0], START);
//! let mut decoder = Decoder::new();
//! let steps: Vec<Step> = wire[1..].iter().map(|&byte| decoder.push(byte)).collect();
//! assert_eq!((steps[0], steps.last()), (Step::Body(b'7'), Some(&Step::Intact)));
//! ```

mod command;
mod frame;
mod puzzle;
mod record;

pub use command::{Command, Header};
pub use frame::{CANCEL, Decoder, Encoder, START, Step};
pub use puzzle::Puzzle;
pub use record::Record;

/// The device sends a [`Record::Acknowledgement`] each time it has read this many more bytes of the document.
pub const BYTES_PER_ACKNOWLEDGEMENT: u32 = 256;

/// The timeout of a request: the device gives up on it after this many milliseconds without a byte.
pub const CUT_OFF_MS: u32 = 1000;
