//! The replies of the console, and their text in the interactive mode and in the framed mode.

use crate::LineFault;
use core::fmt::{self, Display, Write};
use raak_core::bingo::Tie;
use raak_core::format::{Decimal, Text};
use raak_core::game::{ALL_SUNK, Game, Verdict};
use raak_core::link::{Command, Record};
use raak_core::trebuchet::Skipped;
use raak_core::{Error, Position};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const BANNER: &str = concat!("raak ", env!("CARGO_PKG_VERSION"), ": type help for the commands\n");

const HELP: &str = "\
bingo [--last]                         score of the first or last winning board
trebuchet [--words] [--any-text]       sum of the calibration values
zeeslag [--letter-is-row] [--referee]  Raak (hit) or Water (miss) for each shot
play [--seed N]                        a game of zeeslag against the computer
version                                the version of this firmware
Type a command and press Enter. Then type or paste the puzzle's input.
End the input with Ctrl-D, or a line with only a dot. Ctrl-C abandons it.
";

/// Moves the cursor back, overwrites one character with a space, and moves back again.
pub(crate) const ERASE_ON_SCREEN: &str = "\x08 \x08";

const HOW_TO_END: &str = "end the input with Ctrl-D, or a line with only a dot";
const SKIPPING: &str = "the rest of the input is skipped; press Ctrl-C for the prompt";

/// Something that the console has to send. A reply is formatted only when there is room for its text, so
/// even a whole game screen takes only a few bytes while it waits.
#[derive(Clone, Copy)]
pub(crate) enum Reply {
    Number(u64),
    Verdict(Verdict),
    AllSunk,
    Tie(Tie),
    Skipped(Skipped),
    Error(Error),
    Version,
    UnknownCommand,

    // These occur only in the interactive mode.
    Banner,
    Help,
    Prompt,
    UnknownOption(Command),
    /// Input was lost at this position.
    Lost(Cause, Position),
    /// Erases this many characters on the screen.
    Erasure(u8),
    /// An erasure reached the text before this position, which the parser has already read.
    CannotErase(Position),
    /// Says how to end the document that has just begun.
    HowToEnd,
    /// Says that the rest of the document is skipped. Without it, the device would seem to hang.
    Skipping,
    /// The game's screen. The verdict on the player's shot sets the LED.
    Game(Option<Verdict>),
    Farewell,

    // These occur only in the framed mode.
    OpenFrame,
    Id(u64),
    Acknowledgement,
    Damaged,
    CloseFrame,
}

/// Why input was lost.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cause {
    Fault(LineFault),
    /// The driver has given no cause.
    FailedRead,
    #[cfg(feature = "async")]
    Hangup,
}

impl Reply {
    pub(crate) fn write_interactive(&self, out: &mut dyn Write, game: Option<&Game>) -> fmt::Result {
        let (label, text): (&str, &dyn Display) = match (self, game) {
            (Self::Number(number), _) => ("= ", &Decimal(*number)),
            (Self::Verdict(verdict), _) => ("= ", verdict),
            (Self::AllSunk, _) => ("= ", &Text(ALL_SUNK)),
            (Self::Version, _) => ("= ", &Text(VERSION)),
            (Self::Tie(warning), _) => ("warning: ", warning),
            (Self::Skipped(warning), _) => ("warning: ", warning),
            (Self::Error(error), _) => ("error: ", error),
            (Self::UnknownCommand, _) => ("error: ", &Text("unknown command; type help")),
            (Self::UnknownOption(command), _) => {
                ("error: unknown option; expected ", &Text(options(*command)))
            }
            (Self::HowToEnd, _) => ("note: ", &Text(HOW_TO_END)),
            (Self::Skipping, _) => ("note: ", &Text(SKIPPING)),
            (Self::Lost(cause, at), _) => {
                let fault: &dyn Display = match cause {
                    Cause::Fault(fault) => fault,
                    Cause::FailedRead => &Text("a failed read"),
                    #[cfg(feature = "async")]
                    Cause::Hangup => &Text("a closed port or connection"),
                };
                return writeln!(
                    out,
                    "error: {at}: input was lost to {fault}; press Ctrl-C and send it again"
                );
            }
            (Self::CannotErase(at), _) => {
                return writeln!(out, "error: {at}: the text before this column can no longer be erased");
            }
            (Self::Erasure(count), _) => return (0..*count).try_for_each(|_| out.write_str(ERASE_ON_SCREEN)),
            (Self::Farewell, _) => ("", &Text(Game::FAREWELL)),
            (Self::Game(_), Some(game)) => return write!(out, "{game}"),
            (Self::Banner, _) => return out.write_str(BANNER),
            (Self::Help, _) => return out.write_str(HELP),
            (Self::Prompt, _) => return out.write_str("> "),
            _ => return Ok(()),
        };
        writeln!(out, "{}{text}", Text(label))
    }

    pub(crate) fn write_framed(&self, out: &mut dyn Write) -> fmt::Result {
        let record: Record<&dyn Display> = match self {
            Self::Number(number) => Record::Number(*number),
            Self::Verdict(verdict) => Record::Verdict(*verdict),
            Self::AllSunk => Record::AllSunk,
            Self::Tie(warning) => Record::Warning(warning),
            Self::Skipped(warning) => Record::Warning(warning),
            Self::Error(error) => Record::Error(error.position, &error.kind),
            Self::Version => Record::Version(&Text(VERSION)),
            Self::UnknownCommand => Record::Refused,
            Self::Id(id) => Record::Id(*id),
            Self::Acknowledgement => Record::Acknowledgement,
            Self::Damaged => Record::Damaged,
            _ => return Ok(()),
        };
        write!(out, "{record}")
    }
}

/// The options that `command` takes, as an error message lists them.
fn options(command: Command) -> &'static str {
    match command {
        Command::Bingo(_) => "--last",
        Command::Trebuchet { .. } => "--words or --any-text",
        Command::Zeeslag { .. } => "--letter-is-row or --referee",
        Command::Play(_) => "--seed and a number",
        _ => "none",
    }
}
