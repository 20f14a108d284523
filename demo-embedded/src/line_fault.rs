//! The faults of a serial line: the errors that a UART reports, and stray bytes.

use core::fmt;
use embedded_io::ErrorKind;

/// Why a UART has lost input. Map the error flags of your UART to this type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum LineFault {
    /// A byte arrived while the UART's receive buffer was full.
    Overrun = 1,
    /// A byte had no stop bit, because of noise or a wrong baud rate.
    Framing,
    /// The line was held low for longer than a byte.
    Break,
}

impl fmt::Display for LineFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Overrun => "an overrun",
            Self::Framing => "a framing error",
            Self::Break => "a break",
        })
    }
}

impl core::error::Error for LineFault {}

impl embedded_io::Error for LineFault {
    fn kind(&self) -> ErrorKind {
        ErrorKind::InvalidData
    }
}

/// Whether a glitch on the line can produce this byte, as when a program opens the port of a USB bridge. A
/// short pulse reads as 0xFF, and a long pulse reads as NUL.
pub(crate) fn is_stray_byte(byte: u8) -> bool {
    matches!(byte, 0x00 | 0xFF)
}
