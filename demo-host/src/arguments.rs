//! The command line, and its help.

use crate::input::Input;
use crate::output::{escape_all, path_name};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Args, CommandFactory, Parser, Subcommand, value_parser};
use raak_core::zeeslag::Coordinate;
use std::path::{Path, PathBuf};

const BINGO_HELP: &str = "\
A file has one line of drawn numbers, such as 7,4,9, and then boards of five rows of five numbers.
A board wins with a full row or column. Its score is the sum of its unmarked numbers, times the
number that made it win.

Example:
  raak bingo --last boards01.txt";

const ZEESLAG_HELP: &str = "\
A file has ten rows of ten cells, 0 for water and 1 for a ship, and then one coordinate on each line.
B9 is column B of row 9, and A1 is the top left cell.

Example:
  raak zeeslag rooster.txt B9 C4";

const TREBUCHET_ABOUT: &str = "Make a number of each line's first and last digit, and print the sum";
const TREBUCHET_EXPLAIN: &str = "Show each line with its value, and its first and last digit in brackets";
const ANY_TEXT: &str = "Count the digits of every line, even of a comment or a line with several words";

/// Solves the puzzles bingo, trebuchet and zeeslag, on this computer or on a microcontroller
#[derive(Parser)]
#[command(
    name = "raak",
    version,
    propagate_version = true,
    after_help = "\
Example:
  raak bingo boards01.txt

Exit status:
  0  every file was answered
  1  a file has an error, or cannot be read
  2  the command line is wrong
  3  the connection to the device of --port failed"
)]
pub(crate) struct RaakArguments {
    #[command(subcommand)]
    pub(crate) task: Task,
}

#[derive(Subcommand)]
pub(crate) enum Task {
    /// Print the score of the first bingo board to win
    #[command(after_help = BINGO_HELP)]
    #[command(mut_arg("explain", |explain| explain.help(
        "Show the winning board with its marked numbers in brackets, and how its score is calculated"
    )))]
    Bingo {
        /// Score the last board to win instead, as part 2 of the puzzle asks
        #[arg(long, visible_alias = "part2")]
        last: bool,
        /// Show for every board on which draw it wins, and with what score
        #[arg(long, conflicts_with = "port")]
        each: bool,
        #[command(flatten)]
        options: Options,
        /// The files to read; with no file, or with -, standard input is read
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    #[command(about = TREBUCHET_ABOUT, after_help = "Example:\n  raak trebuchet --words data.txt")]
    #[command(mut_arg("explain", |explain| explain.help(TREBUCHET_EXPLAIN)))]
    Trebuchet {
        /// Count the words "one" to "nine" as digits too, as part 2 of the puzzle asks
        #[arg(long, visible_alias = "part2")]
        words: bool,
        #[arg(long, conflicts_with = "strict", help = ANY_TEXT)]
        any_text: bool,
        #[command(flatten)]
        options: Options,
        /// The files to read; with no file, or with -, standard input is read
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Print Raak (hit) or Water (miss) for each shot at a Battleship grid
    #[command(after_help = ZEESLAG_HELP)]
    #[command(mut_arg("explain", |explain| explain.help(
        "Show the grid for each shot, with # for a ship and the shot in brackets"
    )))]
    Zeeslag {
        /// Read B9 as row B, column 9; a grid with the row labels A to J is always read so
        #[arg(long)]
        letter_is_row: bool,
        /// Check that the ships follow the rules of the game, and say when a ship sinks
        #[arg(long)]
        referee: bool,
        #[command(flatten)]
        options: Options,
        /// The file to read; with no file, or with -, standard input is read
        file: Option<PathBuf>,
        /// Coordinates such as B9, which replace those in each file; or more files to read
        #[arg(value_name = "COORDINATE|FILE")]
        more: Vec<PathBuf>,
    },
    /// Play zeeslag (Battleship) against the computer, in Dutch
    #[command(after_help = "Example:\n  raak play --seed 7 --fleet rooster.txt")]
    Play {
        /// Seed the random choices; the same seed gives the same game on every machine
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// Place your ships as in this zeeslag file, instead of at random
        #[arg(long, value_name = "FILE")]
        fleet: Option<PathBuf>,
        /// Let only the computer fire, and print one line for each of its shots
        #[arg(long)]
        auto: bool,
    },
    /// Print a grid with randomly placed ships, which you can edit and give to play --fleet
    #[command(after_help = "Example:\n  raak fleet --seed 7 > fleet.txt")]
    Fleet {
        /// Seed the random choices; the same seed gives the same grid on every machine
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
}

/// The options that all three puzzles have.
#[derive(Args)]
pub(crate) struct Options {
    /// Accept only the puzzle's exact format, with no titles, labels or other separators
    #[arg(long)]
    pub(crate) strict: bool,
    #[command(flatten)]
    pub(crate) style: Style,
    /// Let the microcontroller on this serial port find the answer; "auto" looks for a Pico that runs raak
    #[arg(long, value_name = "DEVICE", conflicts_with = "explain")]
    pub(crate) port: Option<String>,
    /// The speed of the serial port, in baud [default: 115200]
    #[arg(long, value_name = "N", requires = "port", value_parser = value_parser!(u32).range(1..))]
    pub(crate) baud: Option<u32>,
}

#[derive(Args, Clone, Copy, Default)]
pub(crate) struct Style {
    // Each puzzle sets its own help for this option.
    #[arg(long)]
    pub(crate) explain: bool,
    /// Print each answer, warning and error as a line of JSON
    #[arg(long, conflicts_with = "explain")]
    pub(crate) json: bool,
    /// Only bingo has this option.
    #[arg(skip)]
    pub(crate) each: bool,
}

#[derive(Parser)]
#[command(name = "trebuchet", version, about = TREBUCHET_ABOUT)]
#[command(after_help = "Example:\n  trebuchet data.txt")]
#[command(mut_arg("explain", |explain| explain.help(TREBUCHET_EXPLAIN)))]
pub(crate) struct TrebuchetArguments {
    /// Count the words "one" to "nine" as digits too, as part 2 of the puzzle asks
    #[arg(long, visible_alias = "part2")]
    pub(crate) words: bool,
    #[arg(long, conflicts_with = "strict", help = ANY_TEXT)]
    pub(crate) any_text: bool,
    /// Accept only the puzzle's exact format: lines of letters and digits, each with a digit
    #[arg(long)]
    pub(crate) strict: bool,
    #[command(flatten)]
    pub(crate) style: Style,
    /// The files to read; with no file, or with -, standard input is read
    #[arg(value_name = "FILE")]
    pub(crate) files: Vec<PathBuf>,
}

/// Exits if the command line is wrong. clap would print control characters in an argument as they are,
/// so the message comes from parsing the arguments again with those characters escaped.
pub(crate) fn parse<A: Parser>() -> A {
    A::try_parse_from(wild::args_os()).unwrap_or_else(|error| {
        let escaped = wild::args_os().map(|argument| escape_all(&argument.to_string_lossy()));
        with_better_tip(A::try_parse_from(escaped).err().unwrap_or(error), A::command().get_name()).exit()
    })
}

/// clap suggests the option that is spelled most alike. For `--part1` and for `trebuchet --port`, that is
/// `--part2`, which gives another answer. This replaces the suggestion.
fn with_better_tip(mut error: clap::Error, program: &str) -> clap::Error {
    let name = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
    let tip = match &*name {
        _ if error.kind() != ErrorKind::UnknownArgument => return error,
        "--port" | "--baud" if program == "trebuchet" => "to use a serial port, write raak trebuchet --port",
        _ if name.starts_with("--part") => {
            "part 1 needs no option; for part 2 of bingo or trebuchet, write --part2"
        }
        _ => return error,
    };
    error.remove(ContextKind::SuggestedArg);
    error.remove(ContextKind::Usage);
    error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    error
}

/// The arguments of `zeeslag` after its first file.
#[derive(Default)]
pub(crate) struct ShotsAndFiles {
    pub(crate) shots: Vec<Coordinate>,
    pub(crate) files: Vec<PathBuf>,
}

impl ShotsAndFiles {
    /// Exits at an argument that is neither a coordinate nor a file, or that is both.
    pub(crate) fn sort(arguments: Vec<PathBuf>) -> Self {
        let mut sorted = Self::default();
        for argument in arguments {
            let name = path_name(&argument);
            match argument.to_string_lossy().parse::<Coordinate>() {
                // `raak zeeslag g*` on the files g1, g2 and g3 would otherwise fire at G2 and G3.
                Ok(shot) if is_file(&argument) => exit_with_zeeslag_usage(format!(
                    "'{name}' is both a file and a coordinate\n\n  \
                    tip: to read the file, write ./{name}\n  \
                    tip: to fire the shot, spell it in another way, such as {}",
                    other_spelling(shot, &name)
                )),
                Ok(shot) => sorted.shots.push(shot),
                Err(_) if name == Input::STDIN || argument.symlink_metadata().is_ok() => {
                    sorted.files.push(argument)
                }
                Err(error) => exit_with_zeeslag_usage(format!(
                    "'{name}' is neither a file nor a coordinate: {error}\n\n  \
                    tip: check the name of the file, or write the coordinate as one word, such as B9"
                )),
            }
        }
        sorted
    }
}

/// A pipe, a device or a broken link counts as a file too. A folder does not, because raak cannot read one.
fn is_file(path: &Path) -> bool {
    path.symlink_metadata().is_ok() && !path.is_dir()
}

fn other_spelling(shot: Coordinate, name: &str) -> String {
    let with_hyphen = format!("{}-{}", shot.letter(), shot.number());
    if name.eq_ignore_ascii_case(&with_hyphen) { shot.to_string() } else { with_hyphen }
}

fn exit_with_zeeslag_usage(message: String) -> ! {
    let mut raak = RaakArguments::command();
    raak.build();
    let zeeslag = raak.find_subcommand_mut("zeeslag").expect("it is declared above");
    zeeslag.error(ErrorKind::ValueValidation, message).exit()
}
