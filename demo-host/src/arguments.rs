//! The command line, and its help.

use clap::{Args, Parser, Subcommand, value_parser};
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

Exit status: 0 answered, 1 the input gives no answer, 2 wrong usage, 3 the serial link failed."
)]
pub(crate) struct Raak {
    #[command(subcommand)]
    pub(crate) task: Task,
}

#[derive(Subcommand)]
pub(crate) enum Task {
    /// Print the score of the first bingo board to win
    #[command(after_help = "Example:\n  raak bingo --last boards01.txt")]
    Bingo {
        /// Score the last board that wins
        #[arg(long)]
        last: bool,
        #[command(flatten)]
        job: Job,
    },
    /// Print the sum of the calibration values: each line's first and last digit
    #[command(after_help = "Example:\n  raak trebuchet --words data.txt")]
    Trebuchet {
        /// Count "one" to "nine" as digits too
        #[arg(long)]
        words: bool,
        #[command(flatten)]
        job: Job,
    },
    /// Print Raak (hit) or Water (miss) for each shot at a Battleship grid
    #[command(after_help = "Example:\n  raak zeeslag rooster.txt B9 C4")]
    Zeeslag {
        /// Read the letter as the row and the number as the column
        #[arg(long)]
        letter_is_row: bool,
        /// Check that the grid is a legal fleet, and announce sunk ships
        #[arg(long)]
        referee: bool,
        #[command(flatten)]
        job: Job,
        /// Shots such as B9, instead of those in the file
        #[arg(value_name = "COORDINATE")]
        shots: Vec<Coordinate>,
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
}

#[derive(Args, Default)]
pub(crate) struct Job {
    /// The document; without it, or with -, standard input
    pub(crate) file: Option<PathBuf>,
    /// Show a picture above the answer
    #[arg(long, conflicts_with = "port")]
    pub(crate) explain: bool,
    /// Have the board on this serial port do the work
    #[arg(long, value_name = "DEVICE")]
    pub(crate) port: Option<String>,
    /// The speed of that port [default: 115200]
    #[arg(long, value_name = "N", requires = "port", value_parser = value_parser!(u32).range(1..))]
    pub(crate) baud: Option<u32>,
}

/// Print the sum of the calibration values: each line's first and last digit
#[derive(Parser)]
#[command(name = "trebuchet", version, after_help = "Example:\n  trebuchet data.txt")]
pub(crate) struct Trebuchet {
    /// Count "one" to "nine" as digits too
    #[arg(long)]
    pub(crate) words: bool,
    /// The document; without it, or with -, standard input
    pub(crate) file: Option<PathBuf>,
}
