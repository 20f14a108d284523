//! The commands that read a document.

use super::Command;
use crate::bingo::Pick;
use crate::trebuchet::Digits;
use crate::zeeslag::Axes;

/// A puzzle with its options. Unlike a [`Command`], it cannot be anything else, such as `help`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[allow(missing_docs, reason = "each variant is that of the same name in `Command`")]
pub enum Puzzle {
    Bingo(Pick),
    Trebuchet { digits: Digits, any_text: bool },
    Zeeslag { axes: Axes, referee: bool },
}

impl Command {
    /// The puzzle that this command asks for, if any. A document follows such a command.
    pub const fn puzzle(self) -> Option<Puzzle> {
        match self {
            Self::Bingo(pick) => Some(Puzzle::Bingo(pick)),
            Self::Trebuchet { digits, any_text } => Some(Puzzle::Trebuchet { digits, any_text }),
            Self::Zeeslag { axes, referee } => Some(Puzzle::Zeeslag { axes, referee }),
            Self::Play(_) | Self::Help | Self::Ping | Self::Version => None,
        }
    }
}

impl From<Puzzle> for Command {
    fn from(puzzle: Puzzle) -> Self {
        match puzzle {
            Puzzle::Bingo(pick) => Self::Bingo(pick),
            Puzzle::Trebuchet { digits, any_text } => Self::Trebuchet { digits, any_text },
            Puzzle::Zeeslag { axes, referee } => Self::Zeeslag { axes, referee },
        }
    }
}
