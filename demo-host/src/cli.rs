//! Runs the command that the arguments name, and turns its result into an exit status.

use crate::arguments::{self, Options, RaakArguments, ShotsAndFiles, Task, TrebuchetArguments};
use crate::failure::{Failure, LINK_FAILED, NO_ANSWER};
use crate::format::Format;
use crate::input::Input;
use crate::output::Output;
use crate::remote::Remote;
use crate::report::Report;
use crate::{hint, local, play, random, zeeslag};
use raak_core::bingo::Pick;
use raak_core::game::{Fleet, Game};
use raak_core::link::Puzzle;
use raak_core::trebuchet::Digits;
use raak_core::zeeslag::{Axes, Coordinate};
use std::io::ErrorKind::BrokenPipe;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const SUCCESS: u8 = 0;
const DEFAULT_BAUD: u32 = 115_200;

/// The command `raak`.
pub fn raak() -> ExitCode {
    run_and_flush(arguments::parse::<RaakArguments>().task)
}

/// The command `trebuchet`.
pub fn trebuchet() -> ExitCode {
    let TrebuchetArguments { words, any_text, strict, style, files } = arguments::parse();
    run_and_flush(Task::Trebuchet {
        words,
        any_text,
        options: Options { strict, style, port: None, baud: None },
        files,
    })
}

fn run_and_flush(task: Task) -> ExitCode {
    let out = Output::stdout();
    let status = run(task, &out);
    match out.flush() {
        Ok(()) => status.into(),
        // A reader such as `head` closes the pipe once it has enough, which is not an error of its own.
        Err(error) if error.kind() == BrokenPipe => status.into(),
        Err(error) => {
            Failure::new(NO_ANSWER, format!("cannot write the answer: {error}"), None).show().into()
        }
    }
}

/// Returns the exit status.
fn run(task: Task, out: &Output) -> u8 {
    match task {
        Task::Bingo { last, each, mut options, files } => {
            options.style.each = each;
            let pick = if last { Pick::Last } else { Pick::First };
            answer_files(Puzzle::Bingo(pick), &[], files, &options, out)
        }
        Task::Trebuchet { words, any_text, options, files } => {
            let digits = if words { Digits::AsciiAndWords } else { Digits::Ascii };
            answer_files(Puzzle::Trebuchet { digits, any_text }, &[], files, &options, out)
        }
        Task::Zeeslag { letter_is_row, referee, options, file, more } => {
            let axes = if letter_is_row { Axes::LetterIsRow } else { Axes::LetterIsColumn };
            let more = ShotsAndFiles::sort(more);
            let files = file.into_iter().chain(more.files).collect();
            answer_files(Puzzle::Zeeslag { axes, referee }, &more.shots, files, &options, out)
        }
        Task::Play { seed, fleet, auto } => {
            start_game(seed, fleet, auto, out).map_or_else(|failure| failure.show(), |()| SUCCESS)
        }
        Task::Fleet { seed } => {
            out.text(Fleet::random(seed.unwrap_or_else(|| random::number().into())).grid());
            SUCCESS
        }
    }
}

fn start_game(seed: Option<u64>, fleet: Option<PathBuf>, auto: bool, out: &Output) -> Result<(), Failure> {
    let read = |path: PathBuf| zeeslag::fleet(&mut Input::open(&path, Format::Lenient, hint::TYPE_GRID)?);
    let fleet = fleet.map(read).transpose()?;
    let game = Game::new(seed.unwrap_or_else(|| random::number().into()), fleet);
    if auto {
        play::alone(game, out);
        return Ok(());
    }
    play::against_a_person(game, out)
}

/// Returns the exit status. An error in one file does not stop the other files, but a failure of the
/// serial link or of standard output does.
fn answer_files(
    puzzle: Puzzle,
    shots: &[Coordinate],
    mut files: Vec<PathBuf>,
    options: &Options,
    out: &Output,
) -> u8 {
    if files.is_empty() {
        files.push(Input::STDIN.into());
    }
    let mut remote =
        options.port.as_deref().map(|device| Remote::new(device, options.baud.unwrap_or(DEFAULT_BAUD)));
    let format = if options.strict { Format::Strict } else { Format::Lenient };
    let mut status = SUCCESS;
    for path in &files {
        let report = Report::new(out, options.style, Input::name_of(path), files.len() > 1);
        let result = open(path, format, puzzle, shots).and_then(|mut input| match &mut remote {
            Some(remote) => remote.run(puzzle, shots, &mut input, &report),
            None => local::run(puzzle, shots, &mut input, &report).map(Vec::from_iter),
        });
        if out.flush().is_err() {
            // A failure without a position only repeats the write error, which the caller handles.
            let in_document = result.err().filter(|failure| failure.position().is_some());
            return in_document.map_or(status, |failure| report.failure(&failure));
        }
        match result {
            Ok(warnings) => warnings.iter().for_each(|warning| report.warning(warning)),
            Err(failure) => status = report.failure(&failure),
        }
        if status == LINK_FAILED {
            break;
        }
    }
    status
}

fn open(path: &Path, format: Format, puzzle: Puzzle, shots: &[Coordinate]) -> Result<Input, Failure> {
    Input::open(path, format, hint::what_to_type(puzzle, shots)).map_err(|failure| {
        let is_misplaced_shot = matches!(puzzle, Puzzle::Zeeslag { .. })
            && path.to_string_lossy().parse::<Coordinate>().is_ok()
            && !path.exists();
        if is_misplaced_shot { failure.with_hint(hint::FILE_COMES_FIRST) } else { failure }
    })
}
