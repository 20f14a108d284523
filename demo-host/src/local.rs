//! Runs a puzzle on this machine.

use crate::failure::Failure;
use crate::input::{Format, Input, Stop};
use crate::output::Output;
use crate::report::{Report, Warning};
use crate::{BINGO_NUMBERS, explain, hint, zeeslag};
use raak_core::bingo::{self, Pick};
use raak_core::link::Command;
use raak_core::trebuchet::{self, Digits, Sum};
use raak_core::zeeslag::Coordinate;

/// Reports the answer, and returns the warnings that go with it. If there are `shots`, they replace the
/// coordinates in a zeeslag document.
pub(crate) fn run(
    command: Command,
    shots: &[Coordinate],
    input: &mut Input,
    report: &Report<'_>,
) -> Result<Vec<Warning>, Failure> {
    match command {
        Command::Bingo(pick) => bingo(pick, input, report),
        Command::Trebuchet(digits) => trebuchet(digits, input, report),
        Command::Zeeslag { axes, referee } => {
            zeeslag::answer(input, axes, referee, shots, report).map(|()| Vec::new())
        }
        _ => unreachable!("the command line offers only the puzzles"),
    }
}

fn bingo(pick: Pick, input: &mut Input, report: &Report<'_>) -> Result<Vec<Warning>, Failure> {
    let scorer = bingo::Scorer::<BINGO_NUMBERS>::new(pick);
    let result = if report.style.explain || report.style.each {
        parse_bingo(input, explain::ShownBoards::new(scorer, report), report.out)
    } else {
        parse_bingo(input, scorer, report.out)
    };
    let win = result.map_err(|stop| input.failure(stop))?;
    report.number(win.score());
    let tie = win.warning.map(|tie| Warning::new(tie, None));
    let skipped = win.skipped.map(|text| Warning::new(text, Some(hint::SKIPPED_TEXT)));
    Ok(tie.into_iter().chain(skipped).collect())
}

fn parse_bingo<S: bingo::Sink>(input: &mut Input, sink: S, out: &Output) -> Result<S::Output, Stop> {
    match input.format {
        Format::Lenient => input.parse(&mut bingo::Parser::new(sink), || out.flush()),
        Format::Strict => input.parse(&mut bingo::StrictParser::new(sink), || out.flush()),
    }
}

fn trebuchet(digits: Digits, input: &mut Input, report: &Report<'_>) -> Result<Vec<Warning>, Failure> {
    let mut total = Sum::new();
    let result = if report.style.explain {
        parse_trebuchet(input, digits, explain::PickedDigits::new(&mut total, report.out), report.out)
    } else {
        parse_trebuchet(input, digits, &mut total, report.out)
    };
    result.map_err(|stop| input.failure(stop))?;
    report.number(total.sum);
    let words_hint = total.has_spelled_digits.then_some(hint::SPELLED_DIGITS);
    let several_words = total.several_words.map(|lines| Warning::new(lines, Some(hint::SEVERAL_WORDS)));
    let skipped = total.warning.map(|lines| Warning::new(lines, words_hint));
    Ok(several_words.into_iter().chain(skipped).collect())
}

fn parse_trebuchet<S: trebuchet::Sink>(
    input: &mut Input,
    digits: Digits,
    sink: S,
    out: &Output,
) -> Result<S::Output, Stop> {
    match input.format {
        Format::Lenient => input.parse(&mut trebuchet::Parser::new(digits, sink), || out.flush()),
        Format::Strict => input.parse(&mut trebuchet::StrictParser::new(digits, sink), || out.flush()),
    }
}
