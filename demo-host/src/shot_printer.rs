//! Prints the answers to zeeslag shots.

use crate::explain;
use crate::report::Report;
use raak_core::game::Verdict;
use raak_core::zeeslag::{Axes, Coordinate, Grid};

/// A grid has only a hundred squares, so a long list of shots repeats its answers. The printer formats each
/// answer once, and then copies its text.
pub(crate) struct ShotPrinter<'a> {
    report: &'a Report<'a>,
    /// The latest answer for each square, row by row.
    answers: Vec<Option<Answer>>,
}

#[derive(Clone)]
struct Answer {
    verdict: Verdict,
    text: Vec<u8>,
}

impl<'a> ShotPrinter<'a> {
    /// A printer serves one grid.
    pub(crate) fn new(report: &'a Report<'a>) -> Self {
        Self { report, answers: vec![None; 100] }
    }

    /// `--explain` shows `grid` above the verdict. `all_sunk` comes only with the verdict that sinks a ship,
    /// which never repeats.
    pub(crate) fn print(
        &mut self,
        shot: Coordinate,
        verdict: Verdict,
        all_sunk: bool,
        grid: Option<(&Grid, Axes)>,
    ) {
        let index = usize::from(shot.number() - 1) * 10 + (shot.letter() as usize - 'A' as usize);
        let answer = match &mut self.answers[index] {
            Some(answer) if answer.verdict == verdict => answer,
            slot => {
                let picture =
                    grid.map(|(grid, axes)| explain::shot(grid, axes, shot, self.report.out.has_colour));
                let mut text = picture.unwrap_or_default().into_bytes();
                self.report.write_verdict(shot, verdict, all_sunk, &mut text).expect("this writes to memory");
                slot.insert(Answer { verdict, text })
            }
        };
        self.report.out.bytes(&answer.text);
    }
}
