//! The records that make up the body of a reply.

use crate::Position;
use crate::format::Decimal;
use crate::game::{Ship, Verdict};
use core::fmt;

/// One part of a reply, with messages of type `T`. `Display` writes it for the wire.
///
/// A verdict takes one byte, and a coordinate with its line end takes at least three. The device's
/// output therefore keeps up with its input, and the link needs no flow control.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Record<T> {
    /// The id of the request. It comes first.
    Id(u64),
    /// Another [`BYTES_PER_ACKNOWLEDGEMENT`](super::BYTES_PER_ACKNOWLEDGEMENT) bytes of the document have
    /// arrived.
    Acknowledgement,
    /// The answer to bingo or trebuchet.
    Number(u64),
    /// The answer to one coordinate.
    Verdict(Verdict),
    /// The last ship has sunk.
    AllSunk,
    /// A warning about the answer.
    Warning(T),
    /// The first error in the document.
    Error(Position, T),
    /// The version of the firmware, such as `0.5.0`.
    Version(T),
    /// The request was intact, but the device does not have its command.
    Refused,
    /// The request was damaged or cut off, so the records before this one must be discarded.
    Damaged,
}

impl<T: fmt::Display> fmt::Display for Record<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Id(id) => return writeln!(f, "#{}", Decimal(*id)),
            Self::Number(number) => return writeln!(f, "={}", Decimal(*number)),
            Self::Warning(message) => return writeln!(f, "?{message}"),
            Self::Version(version) => return writeln!(f, "V{version}"),
            Self::Error(at, message) => {
                return writeln!(f, "!{}:{}:{message}", Decimal(at.line), Decimal(at.column));
            }
            Self::Verdict(Verdict::Sunk(ship)) => return Decimal(ship.size().into()).fmt(f),
            Self::Verdict(Verdict::Raak) => "R",
            Self::Verdict(Verdict::Water) => "W",
            Self::AllSunk => "*",
            Self::Acknowledgement => "+",
            Self::Refused => "U",
            Self::Damaged => "D",
        })
    }
}

impl<'a> Record<&'a str> {
    /// Splits off the first record. Returns `None` if `body` does not start with a whole one.
    pub fn split_first(body: &'a str) -> Option<(Self, &'a str)> {
        let (tag, mut rest) = body.split_at_checked(1)?;
        let mut until = |end| {
            let field;
            (field, rest) = rest.split_once(end)?;
            Some(field)
        };
        let record = match tag {
            "#" => Self::Id(until('\n')?.parse().ok()?),
            "=" => Self::Number(until('\n')?.parse().ok()?),
            "?" => Self::Warning(until('\n')?),
            "V" => Self::Version(until('\n')?),
            "!" => {
                let at = Position { line: until(':')?.parse().ok()?, column: until(':')?.parse().ok()? };
                Self::Error(at, until('\n')?)
            }
            "R" => Self::Verdict(Verdict::Raak),
            "W" => Self::Verdict(Verdict::Water),
            "*" => Self::AllSunk,
            "+" => Self::Acknowledgement,
            "U" => Self::Refused,
            "D" => Self::Damaged,
            size => Self::Verdict(Verdict::Sunk(Ship::of_size(size.parse().ok()?)?)),
        };
        Some((record, rest))
    }
}
