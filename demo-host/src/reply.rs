//! Checks that a device's reply has the shape that its request calls for, before any of it is shown.

use crate::report::Report;
use crate::shot_printer::ShotPrinter;
use raak_core::game::Verdict;
use raak_core::link::{Puzzle, Record};
use raak_core::zeeslag::{Coordinate, Parser};
use raak_core::{Parse, Position};

pub(crate) enum BadReply {
    Refused,
    WrongShape,
}

pub(crate) struct Reply<'a> {
    /// The reply as it came. Verdicts are not copied out of it, because there may be over a million.
    records: &'a str,
    /// The coordinate of each verdict. These come from the document, as the device does not repeat them.
    shots: Vec<Coordinate>,
    number: Option<u64>,
    pub(crate) warnings: Vec<&'a str>,
    pub(crate) error: Option<(Position, &'a str)>,
}

impl<'a> Reply<'a> {
    pub(crate) fn check(puzzle: Puzzle, document: &[u8], records: &'a str) -> Result<Self, BadReply> {
        let mut reply =
            Self { records, shots: shots(puzzle, document), number: None, warnings: Vec::new(), error: None };
        let is_zeeslag = matches!(puzzle, Puzzle::Zeeslag { .. });
        let has_referee = matches!(puzzle, Puzzle::Zeeslag { referee: true, .. });
        let mut verdicts = 0;
        let mut has_just_sunk = false;
        let mut rest = records;
        while let Some(record) = next_record(&mut rest) {
            match record {
                Record::Refused => return Err(BadReply::Refused),
                _ if reply.error.is_some() => return Err(BadReply::WrongShape),
                Record::Number(number) if !is_zeeslag && reply.number.is_none() => {
                    reply.number = Some(number)
                }
                Record::Verdict(Verdict::Raak | Verdict::Water) if is_zeeslag => verdicts += 1,
                Record::Verdict(Verdict::Sunk(_)) if has_referee => verdicts += 1,
                Record::AllSunk if has_just_sunk => {}
                Record::Warning(message) => reply.warnings.push(message),
                Record::Error(at, message) if reply.number.is_none() => reply.error = Some((at, message)),
                _ => return Err(BadReply::WrongShape),
            }
            has_just_sunk = matches!(record, Record::Verdict(Verdict::Sunk(_)));
        }
        let is_complete = match reply.error {
            Some(_) => verdicts <= reply.shots.len(),
            None if is_zeeslag => verdicts == reply.shots.len() && verdicts > 0,
            None => reply.number.is_some(),
        };
        if is_complete && rest.is_empty() { Ok(reply) } else { Err(BadReply::WrongShape) }
    }

    pub(crate) fn report_answers(&self, report: &Report<'_>) {
        let mut rest = self.records;
        let mut records = std::iter::from_fn(|| next_record(&mut rest)).peekable();
        let (mut shots, mut printer) = (self.shots.iter(), ShotPrinter::new(report));
        while let Some(record) = records.next() {
            if let Record::Number(number) = record {
                report.number(number);
            } else if let Record::Verdict(verdict) = record
                && let Some(&shot) = shots.next()
            {
                printer.print(shot, verdict, records.peek() == Some(&Record::AllSunk), None);
            }
        }
    }
}

/// The next record that is not an acknowledgement.
fn next_record<'a>(rest: &mut &'a str) -> Option<Record<&'a str>> {
    loop {
        let (record, after) = Record::split_first(rest)?;
        *rest = after;
        if record != Record::Acknowledgement {
            return Some(record);
        }
    }
}

/// The coordinates of a zeeslag document, up to its first error.
fn shots(puzzle: Puzzle, document: &[u8]) -> Vec<Coordinate> {
    let mut shots = Vec::new();
    if let Puzzle::Zeeslag { axes, .. } = puzzle {
        // An error is ignored here, because the device reports it.
        let _ = Parser::new(axes, |shot: Coordinate, _: bool| shots.push(shot)).parse(document);
    }
    shots
}
