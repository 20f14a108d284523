//! The command line, and its help.

use crate::output::{escape_all, path_name};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand, value_parser};
use raak_core::zeeslag::Coordinate;
use std::path::PathBuf;

/// Answers bingo, trebuchet and zeeslag, on this machine or on a board over serial
#[derive(Parser)]
#[command(
    name = "raak",
    version,
    propagate_version = true,
    after_help = "\
Example:
  raak bingo boards01.txt

Exit status: 0 answered, 1 an input gives no answer, 2 wrong usage, 3 the serial link failed."
)]
pub(crate) struct RaakArguments {
    #[command(subcommand)]
    pub(crate) task: Task,
}

#[derive(Subcommand)]
pub(crate) enum Task {
    /// Print the score of the first bingo board to win
    #[command(after_help = "Example:\n  raak bingo --last boards01.txt")]
    Bingo {
        /// Score the last board that wins: part 2 of the puzzle
        #[arg(long)]
        last: bool,
        /// Say of each board when it wins, and with what score
        #[arg(long, conflicts_with = "port")]
        each: bool,
        #[command(flatten)]
        options: Options,
        /// The documents; without any, or with -, standard input
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Print the sum of the calibration values: each line's first and last digit
    #[command(after_help = "Example:\n  raak trebuchet --words data.txt")]
    Trebuchet {
        /// Count "one" to "nine" as digits too: part 2 of the puzzle
        #[arg(long)]
        words: bool,
        #[command(flatten)]
        options: Options,
        /// The documents; without any, or with -, standard input
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Print Raak (hit) or Water (miss) for each shot at a Battleship grid
    #[command(after_help = "Example:\n  raak zeeslag rooster.txt B9 C4")]
    Zeeslag {
        /// In a grid without row labels, read the letter as the row
        #[arg(long)]
        letter_is_row: bool,
        /// Check that the grid is a legal fleet, and announce sunk ships
        #[arg(long)]
        referee: bool,
        #[command(flatten)]
        options: Options,
        /// The document; without it, or with -, standard input
        file: Option<PathBuf>,
        /// Shots such as B9, instead of those in each file; or more files
        #[arg(value_name = "COORDINATE|FILE")]
        more: Vec<PathBuf>,
    },
    /// Play zeeslag against the computer, in Dutch
    #[command(after_help = "Example:\n  raak play --seed 7 --fleet rooster.txt")]
    Play {
        /// Play the game with this number, which is the same on every machine
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// Take your fleet from a zeeslag file, instead of a random one
        #[arg(long, value_name = "FILE")]
        fleet: Option<PathBuf>,
        /// Let the computer alone fire at your fleet, a line a shot
        #[arg(long)]
        auto: bool,
    },
    /// Print a random legal fleet as a grid, to edit and give to play --fleet
    #[command(after_help = "Example:\n  raak fleet --seed 7 > fleet.txt")]
    Fleet {
        /// Print the fleet with this number, which is the same on every machine
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
}

/// What all three puzzles take.
#[derive(Args)]
pub(crate) struct Options {
    /// Accept only the puzzle's exact format, and guess nothing
    #[arg(long)]
    pub(crate) strict: bool,
    #[command(flatten)]
    pub(crate) style: Style,
    /// Have the board on this serial port do the work; auto finds the one Pico that runs raak
    #[arg(long, value_name = "DEVICE", conflicts_with = "explain")]
    pub(crate) port: Option<String>,
    /// The speed of that port [default: 115200]
    #[arg(long, value_name = "N", requires = "port", value_parser = value_parser!(u32).range(1..))]
    pub(crate) baud: Option<u32>,
}

#[derive(Args, Clone, Copy, Default)]
pub(crate) struct Style {
    /// Show a picture above the answer
    #[arg(long)]
    pub(crate) explain: bool,
    /// Print each answer, warning and error as a line of JSON
    #[arg(long, conflicts_with = "explain")]
    pub(crate) json: bool,
    /// Only bingo has this option.
    #[arg(skip)]
    pub(crate) each: bool,
}

/// Print the sum of the calibration values: each line's first and last digit
#[derive(Parser)]
#[command(name = "trebuchet", version, after_help = "Example:\n  trebuchet data.txt")]
pub(crate) struct TrebuchetArguments {
    /// Count "one" to "nine" as digits too: part 2 of the puzzle
    #[arg(long)]
    pub(crate) words: bool,
    /// Accept only the puzzle's exact format, and guess nothing
    #[arg(long)]
    pub(crate) strict: bool,
    #[command(flatten)]
    pub(crate) style: Style,
    /// The documents; without any, or with -, standard input
    #[arg(value_name = "FILE")]
    pub(crate) files: Vec<PathBuf>,
}

/// Exits on wrong usage. clap would quote an argument raw, so its message comes from a second try
/// with the arguments escaped.
pub(crate) fn parse<A: Parser>() -> A {
    A::try_parse_from(wild::args_os()).unwrap_or_else(|error| {
        let escaped = wild::args_os().map(|argument| escape_all(&argument.to_string_lossy()));
        A::try_parse_from(escaped).err().unwrap_or(error).exit()
    })
}

/// Sorts zeeslag's later arguments into shots and files. Exits at one that is neither.
pub(crate) fn shots_and_files(arguments: Vec<PathBuf>) -> (Vec<Coordinate>, Vec<PathBuf>) {
    let mut shots = Vec::new();
    let mut files = Vec::new();
    for argument in arguments {
        match argument.to_string_lossy().parse() {
            Ok(shot) => shots.push(shot),
            Err(_) if argument.symlink_metadata().is_ok() => files.push(argument),
            Err(fault) => {
                let message =
                    format!("'{}' is neither a file nor a coordinate: {fault}", path_name(&argument));
                let mut raak = RaakArguments::command();
                raak.build();
                let zeeslag = raak.find_subcommand_mut("zeeslag").expect("it is declared above");
                zeeslag.error(ErrorKind::ValueValidation, message).exit()
            }
        }
    }
    (shots, files)
}
