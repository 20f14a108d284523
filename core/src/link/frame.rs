//! Frames: `START`, a body of any bytes, `END`, then the body's length and CRC-32.

use core::fmt;
use crc::{CRC_32_ISO_HDLC, Crc, Digest};

/// Opens a frame. The console accepts it only at an empty prompt.
pub const START: u8 = 0x02;
/// Ctrl-C, which brings the console to its prompt from any state. Send it before [`START`].
pub const CANCEL: u8 = 0x03;
const ESCAPE: u8 = 0x10;
const END: u8 = 0x17;
const ESCAPED_BIT: u8 = 0x40;

static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// Whether a byte must be escaped. Line ends are reserved too: a device that has missed the start of a
/// frame takes the rest for typing, and must not run its lines as commands.
fn is_reserved(byte: u8) -> bool {
    byte <= END && matches!(byte, START | CANCEL | ESCAPE | END | b'\n' | b'\r')
}

fn escape(byte: u8, emit: &mut impl FnMut(u8)) {
    if is_reserved(byte) {
        emit(ESCAPE);
        emit(byte ^ ESCAPED_BIT);
    } else {
        emit(byte);
    }
}

/// The length and CRC of the body so far.
#[derive(Clone)]
struct Check {
    length: u32,
    crc: Digest<'static, u32>,
}

impl Check {
    const fn new() -> Self {
        Self { length: 0, crc: CRC.digest() }
    }

    #[inline]
    fn add(&mut self, bytes: &[u8]) {
        // The format defines the length modulo 2^32.
        self.length = self.length.wrapping_add(bytes.len() as u32);
        self.crc.update(bytes);
    }

    fn to_bytes(&self) -> [u8; 8] {
        (u64::from(self.crc.clone().finalize()) << 32 | u64::from(self.length)).to_le_bytes()
    }
}

impl fmt::Debug for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_bytes().fmt(f)
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Check {
    fn format(&self, f: defmt::Formatter<'_>) {
        self.to_bytes().format(f);
    }
}

/// Writes one frame, handing the bytes for the wire to `emit`.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Encoder(Check);

impl Encoder {
    /// Opens the frame. This emits one byte.
    pub fn start(mut emit: impl FnMut(u8)) -> Self {
        emit(START);
        Self(Check::new())
    }

    /// Adds a byte to the body. This emits one byte, or two if the byte must be escaped.
    pub fn push(&mut self, byte: u8, mut emit: impl FnMut(u8)) {
        self.0.add(&[byte]);
        escape(byte, &mut emit);
    }

    /// Closes the frame with its length and CRC. This emits at most 17 bytes.
    pub fn finish(self, mut emit: impl FnMut(u8)) {
        emit(END);
        self.0.to_bytes().iter().for_each(|&byte| escape(byte, &mut emit));
    }
}

/// The result of [`Decoder::push`] for one byte from the wire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Step {
    /// The byte was part of the framing. Push the next byte.
    More,
    /// A byte of the body. Do not trust it before [`Step::Intact`].
    Body(u8),
    /// The frame has ended, and its length and CRC are right.
    Intact,
    /// The frame is damaged or already over. Every later byte gives this again.
    Damaged,
}

/// Reads one frame, starting at the byte after its [`START`].
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Decoder {
    check: Check,
    part: Part,
    /// Whether the previous byte was `ESCAPE`.
    escaped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Part {
    Body,
    /// The length and the CRC, of which this many bytes have arrived and were right.
    Check {
        matched: u8,
    },
    Over,
}

impl Decoder {
    /// A decoder for the frame that has just been opened.
    pub const fn new() -> Self {
        Self { check: Check::new(), part: Part::Body, escaped: false }
    }

    /// Takes the leading bytes of `bytes` that belong to the body and need no decoding, and returns them.
    ///
    /// This is much faster than a [`push`](Self::push) for each byte. Pass the first byte that was not
    /// taken to `push`, and then call this again.
    ///
    /// ```
    /// assert_eq!(raak_core::link::Decoder::new().push_run(b"7 ping\x10J"), b"7 ping");
    /// ```
    #[inline]
    pub fn push_run<'a>(&mut self, bytes: &'a [u8]) -> &'a [u8] {
        if self.part != Part::Body || self.escaped {
            return &[];
        }
        let length = bytes.iter().take_while(|&&byte| !is_reserved(byte)).count();
        let run = bytes.get(..length).unwrap_or_default();
        self.check.add(run);
        run
    }

    /// Takes the next byte from the wire.
    #[inline]
    pub fn push(&mut self, mut byte: u8) -> Step {
        if is_reserved(byte) {
            match (byte, self.escaped, self.part) {
                (ESCAPE, false, Part::Body | Part::Check { .. }) => self.escaped = true,
                (END, false, Part::Body) => self.part = Part::Check { matched: 0 },
                _ => return self.end(Step::Damaged),
            }
            return Step::More;
        }
        if self.escaped {
            self.escaped = false;
            byte ^= ESCAPED_BIT;
        }
        match self.part {
            Part::Body => {
                self.check.add(&[byte]);
                Step::Body(byte)
            }
            Part::Check { matched } => match self.check.to_bytes().get(matched.into()..) {
                Some(&[last]) if last == byte => self.end(Step::Intact),
                Some(&[next, ..]) if next == byte => {
                    self.part = Part::Check { matched: matched + 1 };
                    Step::More
                }
                _ => self.end(Step::Damaged),
            },
            Part::Over => Step::Damaged,
        }
    }

    fn end(&mut self, step: Step) -> Step {
        self.part = Part::Over;
        step
    }
}

impl Default for Decoder {
    fn default() -> Self {
        Self::new()
    }
}
