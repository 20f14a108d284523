//! Sends a puzzle to a device, and reports its reply as a local run would.

use crate::excerpt::Excerpt;
use crate::failure::{Failure, LINK_FAILED, NO_ANSWER};
use crate::format::Format;
use crate::input::Input;
use crate::link::port::{self, Port};
use crate::link::{Client, Progress, TRIES};
use crate::output::{Output, escape_all};
use crate::reply::{BadReply, Reply};
use crate::report::{Report, Warning};
use crate::{hint, local, random, zeeslag};
use indicatif::{ProgressBar, ProgressStyle};
use raak_core::link::Puzzle;
use raak_core::zeeslag::{Axes, Coordinate};
use raak_core::{Cursor, Position};

/// There is a limit because the document stays in memory for retries. Sending this much takes
/// over six minutes at 115200 baud.
const LARGEST_DOCUMENT: usize = 4 << 20;

/// A device. Its port is opened for the first document, and then stays open.
pub(crate) struct Remote<'a> {
    device: &'a str,
    baud: u32,
    client: Option<Client<Port>>,
}

impl<'a> Remote<'a> {
    pub(crate) fn new(device: &'a str, baud: u32) -> Self {
        Self { device, baud, client: None }
    }

    /// Does what [`local::run`] does, on the device.
    pub(crate) fn run(
        &mut self,
        puzzle: Puzzle,
        shots: &[Coordinate],
        input: &mut Input,
        report: &Report<'_>,
    ) -> Result<Vec<Warning>, Failure> {
        let (puzzle, document) = request(puzzle, shots, input)?;
        // The device has only the lenient parsers, so the strict check runs here. Both kinds of parser
        // give the same answer for a document that passes it.
        if input.format == Format::Strict {
            run_here(puzzle, input, &document)?;
        }
        let records = self.transfer(puzzle, &document, report)?;
        let reply = Reply::check(puzzle, &document, &records).map_err(link_failure)?;
        reply.report_answers(report);
        if let Some((at, message)) = reply.error {
            return Err(input_failure(puzzle, input, &document, at, message));
        }
        let hint = hint::for_warning(puzzle);
        Ok(reply.warnings.iter().map(|message| Warning::new(escape_all(message), hint)).collect())
    }

    fn transfer(&mut self, puzzle: Puzzle, document: &[u8], report: &Report<'_>) -> Result<String, Failure> {
        let client = match &mut self.client {
            Some(client) => client,
            None => self.client.insert(Client::new(
                Port::open(self.device, self.baud)?,
                self.baud,
                random::number(),
            )),
        };
        let takes_a_second = document.len() as u64 * 10 > self.baud.into();
        // The bar is drawn only if standard error is a terminal.
        let bar =
            if takes_a_second { ProgressBar::new(document.len() as u64) } else { ProgressBar::hidden() };
        if let Ok(style) =
            ProgressStyle::with_template("sending {wide_bar} {bytes}/{total_bytes}, {eta} left")
        {
            bar.set_style(style);
        }
        let records = client.transfer(puzzle.into(), document, &mut |progress| match progress {
            Progress::Arrived(bytes) => bar.set_position(bytes as u64),
            Progress::Retry(attempt) => {
                let message = format!("the transfer was damaged; sending it again, try {attempt} of {TRIES}");
                bar.suspend(|| report.warning(&Warning::new(message, None)));
            }
        });
        bar.finish_and_clear();
        records.map_err(|error| port::failure(&client.wire.device, error))
    }
}

/// The puzzle and the document to send. With `shots`, the document is rebuilt from the grid and those
/// shots. The grid is then parsed here, so that an error has its position in the user's file.
fn request(puzzle: Puzzle, shots: &[Coordinate], input: &mut Input) -> Result<(Puzzle, Vec<u8>), Failure> {
    if let (Puzzle::Zeeslag { axes, referee }, [_, ..]) = (puzzle, shots) {
        let mut document = zeeslag::grid(input, axes, referee)?.to_string();
        document.extend(shots.iter().map(|shot| format!("{shot}\n")));
        return Ok((Puzzle::Zeeslag { axes: Axes::LetterIsColumn, referee }, document.into()));
    }
    match input.read_up_to(LARGEST_DOCUMENT) {
        Ok(Some(document)) => Ok((puzzle, document)),
        Ok(None) => {
            let message = format!("{} is larger than the 4 MiB that --port takes", input.name);
            Err(Failure::new(NO_ANSWER, message, Some("without --port, a file can have any size")))
        }
        Err(error) => Err(Failure::unreadable(&input.name, &error)),
    }
}

fn link_failure(reply: BadReply) -> Failure {
    let message = match reply {
        BadReply::Refused => "the device does not know this command",
        BadReply::WrongShape => "the device's reply does not fit the request",
    };
    Failure::new(LINK_FAILED, message.into(), Some("flash the firmware that goes with this version of raak"))
}

/// A run on this machine that shows nothing.
fn run_here(puzzle: Puzzle, input: &Input, document: &[u8]) -> Result<(), Failure> {
    local::run(puzzle, &[], &mut input.again(document.into()), &Report::silent(&Output::discard())).map(drop)
}

/// The device's error, with the hint of a local run if that run finds the same error.
fn input_failure(puzzle: Puzzle, input: &Input, document: &[u8], at: Position, message: &str) -> Failure {
    match run_here(puzzle, input, document) {
        Err(here) if here.message == message && here.position() == Some(at) => here,
        _ => {
            let hint = "the device has lower limits than this computer; try without --port";
            let excerpt = Excerpt::find(Cursor::new(), document, at);
            Failure::new(NO_ANSWER, escape_all(message), Some(hint)).at(&input.name, at, excerpt)
        }
    }
}
