//! The console's commands. A person types them at the prompt, and a program puts them in a request's header.

use crate::bingo::Pick;
use crate::trebuchet::Digits;
use crate::zeeslag::Axes;
use core::fmt;

/// A command line. `Display` writes it, and [`parse`](Self::parse) reads it. The option `--part2` is another
/// name for `--last` and for `--words`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Command {
    /// `bingo [--last]`
    Bingo(Pick),
    /// `trebuchet [--words] [--any-text]`
    Trebuchet {
        /// What counts as a digit.
        digits: Digits,
        /// Whether to read every line, as [`Parser::any_text`](crate::trebuchet::Parser::any_text) does.
        any_text: bool,
    },
    /// `zeeslag [--letter-is-row] [--referee]`
    Zeeslag {
        /// Whether a coordinate's letter names the column or the row.
        axes: Axes,
        /// Whether to check the fleet and announce sunk ships.
        referee: bool,
    },
    /// `play [--seed N]`. It works only in interactive mode.
    Play(Option<u64>),
    /// `help`, `HELP` or `?`, or any command with `--help`. It works only in interactive mode.
    Help,
    /// `ping`, which does nothing. Its reply shows that a console is listening.
    Ping,
    /// `version`, which asks for the version of the firmware.
    Version,
}

const NAMES: &[(&str, Command)] = &[
    ("bingo", Command::Bingo(Pick::First)),
    ("trebuchet", Command::Trebuchet { digits: Digits::Ascii, any_text: false }),
    ("zeeslag", Command::Zeeslag { axes: Axes::LetterIsColumn, referee: false }),
    ("play", Command::Play(None)),
    ("help", Command::Help),
    ("HELP", Command::Help),
    ("Help", Command::Help),
    ("?", Command::Help),
    ("ping", Command::Ping),
    ("version", Command::Version),
];

impl Command {
    /// Parses a line without its line end. Returns `None` if the command or one of its options is unknown.
    pub fn parse(line: &[u8]) -> Option<Self> {
        let mut rest = line;
        let name = next_word(&mut rest);
        let mut command = NAMES.iter().find(|(known, _)| is(name, known))?.1;
        loop {
            let word = next_word(&mut rest);
            let is_part2 = is(word, "--part2");
            match &mut command {
                _ if word.is_empty() => return Some(command),
                // This includes `help bingo`.
                Self::Help => {}
                _ if is(word, "--help") => command = Self::Help,
                Self::Bingo(pick) if is(word, "--last") || is_part2 => *pick = Pick::Last,
                Self::Trebuchet { digits, .. } if is(word, "--words") || is_part2 => {
                    *digits = Digits::AsciiAndWords
                }
                Self::Trebuchet { any_text, .. } if is(word, "--any-text") => *any_text = true,
                Self::Zeeslag { axes, .. } if is(word, "--letter-is-row") => *axes = Axes::LetterIsRow,
                Self::Zeeslag { referee, .. } if is(word, "--referee") => *referee = true,
                Self::Play(seed) if is(word, "--seed") => *seed = Some(number(next_word(&mut rest))?),
                _ => return None,
            }
        }
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let option = |given, name| if given { name } else { "" };
        match *self {
            Self::Bingo(pick) => write!(f, "bingo{}", option(pick == Pick::Last, " --last")),
            Self::Trebuchet { digits, any_text } => {
                let words = option(digits == Digits::AsciiAndWords, " --words");
                write!(f, "trebuchet{words}{}", option(any_text, " --any-text"))
            }
            Self::Zeeslag { axes, referee } => {
                let axes = option(axes == Axes::LetterIsRow, " --letter-is-row");
                write!(f, "zeeslag{axes}{}", option(referee, " --referee"))
            }
            Self::Play(Some(seed)) => write!(f, "play --seed {seed}"),
            Self::Play(None) => f.write_str("play"),
            Self::Help => f.write_str("help"),
            Self::Ping => f.write_str("ping"),
            Self::Version => f.write_str("version"),
        }
    }
}

/// The first line of a request: an id of the sender's choice, and a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Header {
    /// The reply repeats this id in a [`Record::Id`](super::Record::Id). Use a new id for each request, so
    /// that an old reply is not mistaken for the new one.
    pub id: u64,
    /// The command, or `None` if the line holds a command or option that this version does not know.
    pub command: Option<Command>,
}

impl Header {
    /// Parses a line without its line end. Returns `None` if it does not start with an id.
    pub fn parse(mut line: &[u8]) -> Option<Self> {
        Some(Self { id: number(next_word(&mut line))?, command: Command::parse(line) })
    }
}

/// Writes the line, including its LF.
impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.command {
            Some(command) => writeln!(f, "{} {command}", self.id),
            None => writeln!(f, "{}", self.id),
        }
    }
}

fn is(word: &[u8], known: &str) -> bool {
    word == known.as_bytes()
}

/// Removes the first word from `rest`, and returns it. At the end of the line, the word is empty.
fn next_word<'a>(rest: &mut &'a [u8]) -> &'a [u8] {
    let text = rest.trim_ascii_start();
    let length = text.iter().take_while(|byte| !byte.is_ascii_whitespace()).count();
    let (word, after) = text.split_at_checked(length).unwrap_or_default();
    *rest = after;
    word
}

/// Parses a decimal number. Returns `None` if the word is empty, has another character, or overflows.
fn number(word: &[u8]) -> Option<u64> {
    word.first()?;
    let mut number: u64 = 0;
    for &byte in word {
        // `checked_mul` would take a lot of flash on a 32-bit chip.
        let tens = (number <= u64::MAX / 10).then(|| number * 10)?;
        number = tens.checked_add(char::from(byte).to_digit(10)?.into())?;
    }
    Some(number)
}
