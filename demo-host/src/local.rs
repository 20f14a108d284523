//! Runs a puzzle on this machine.

use crate::failure::Failure;
use crate::format::Format;
use crate::input::{Input, Stop};
use crate::output::Output;
use crate::report::{Report, Warning};
use crate::{BINGO_NUMBERS, explain, hint, zeeslag};
use raak_core::bingo::{self, Pick};
use raak_core::link::Puzzle;
use raak_core::trebuchet::{self, Digits, Sum};
use raak_core::zeeslag::Coordinate;

/// Reports the answer, and returns the warning that goes with it, if any. If there are `shots`, they replace
/// the coordinates in a zeeslag document.
pub(crate) fn run(
    puzzle: Puzzle,
    shots: &[Coordinate],
    input: &mut Input,
    report: &Report<'_>,
) -> Result<Option<Warning>, Failure> {
    match puzzle {
        Puzzle::Bingo(pick) => bingo(pick, input, report),
        Puzzle::Trebuchet { digits, any_text } => trebuchet(digits, any_text, input, report),
        Puzzle::Zeeslag { axes, referee } => {
            zeeslag::answer(input, axes, referee, shots, report).map(|()| None)
        }
    }
}

fn bingo(pick: Pick, input: &mut Input, report: &Report<'_>) -> Result<Option<Warning>, Failure> {
    let scorer = bingo::Scorer::<BINGO_NUMBERS>::new(pick);
    let result = if report.style.explain || report.style.each {
        parse_bingo(input, explain::ShownBoards::new(scorer, report), report.out)
    } else {
        parse_bingo(input, scorer, report.out)
    };
    let win = result.map_err(|stop| input.failure(stop, Puzzle::Bingo(pick)))?;
    report.number(win.score());
    Ok(win.warning.map(|tie| Warning::new(tie, None)))
}

fn parse_bingo<S: bingo::Sink>(input: &mut Input, sink: S, out: &Output) -> Result<S::Output, Stop> {
    match input.format {
        Format::Lenient => input.parse(&mut bingo::Parser::new(sink), || out.flush()),
        Format::Strict => input.parse(&mut bingo::StrictParser::new(sink), || out.flush()),
    }
}

fn trebuchet(
    digits: Digits,
    any_text: bool,
    input: &mut Input,
    report: &Report<'_>,
) -> Result<Option<Warning>, Failure> {
    let result = if report.style.explain {
        parse_trebuchet(input, digits, any_text, explain::PickedDigits::new(report.out), report.out)
    } else {
        parse_trebuchet(input, digits, any_text, Sum::new(), report.out)
    };
    let puzzle = Puzzle::Trebuchet { digits, any_text };
    let total = result.map_err(|stop| input.failure(stop, puzzle))?;
    report.number(total.sum);
    let hint = hint::for_warning(puzzle);
    Ok(total.warning.map(|lines| Warning::new(lines, hint)))
}

fn parse_trebuchet<S: trebuchet::Sink>(
    input: &mut Input,
    digits: Digits,
    any_text: bool,
    sink: S,
    out: &Output,
) -> Result<S::Output, Stop> {
    let new = if any_text { trebuchet::Parser::any_text } else { trebuchet::Parser::new };
    match input.format {
        Format::Lenient => input.parse(&mut new(digits, sink), || out.flush()),
        Format::Strict => input.parse(&mut trebuchet::StrictParser::new(digits, sink), || out.flush()),
    }
}
