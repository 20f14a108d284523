//! Zeeslag on this machine: the answers to shots, or only the grid.

use crate::failure::Failure;
use crate::format::Format;
use crate::input::{Input, Stop};
use crate::output::Output;
use crate::report::Report;
use crate::shot_printer::ShotPrinter;
use crate::{explain, hint};
use raak_core::game::{Fleet, Umpire};
use raak_core::link::Puzzle;
use raak_core::zeeslag::{Axes, Coordinate, Grid, Parser, Sink, StrictParser};
use raak_core::{Error, ErrorKind};

/// Answers `shots`. If there are none, it answers the coordinates in the document.
pub(crate) fn answer(
    input: &mut Input,
    axes: Axes,
    referee: bool,
    shots: &[Coordinate],
    report: &Report<'_>,
) -> Result<(), Failure> {
    let wants_shots = shots.is_empty();
    let mut sink = read(input, axes, referee, wants_shots, report)?;
    shots.iter().for_each(|&shot| sink.fire(shot));
    Ok(())
}

/// Reads only the grid. With `referee`, the grid must be a legal fleet.
pub(crate) fn grid(input: &mut Input, axes: Axes, referee: bool) -> Result<Grid, Failure> {
    read(input, axes, referee, false, &Report::silent(&Output::discard())).map(|sink| sink.grid)
}

pub(crate) fn fleet(input: &mut Input) -> Result<Fleet, Failure> {
    let grid = grid(input, Axes::LetterIsColumn, true)?;
    Ok(Fleet::new(grid).expect("the referee has checked it"))
}

fn read<'a>(
    input: &mut Input,
    axes: Axes,
    referee: bool,
    wants_shots: bool,
    report: &'a Report<'a>,
) -> Result<AnsweringSink<'a>, Failure> {
    let typist = input.is_typed.then(|| input.name.clone());
    let mut sink = AnsweringSink {
        umpire: Umpire::new(referee),
        grid: Grid::new(),
        axes,
        wants_shots,
        typist,
        printer: ShotPrinter::new(report),
        report,
    };
    let result = match input.format {
        Format::Lenient => input.parse(&mut Parser::new(axes, &mut sink), || report.out.flush()),
        Format::Strict => input.parse(&mut StrictParser::new(axes, &mut sink), || report.out.flush()),
    };
    match result {
        Ok(()) => Ok(sink),
        Err(Stop::Input(error @ Error { kind: ErrorKind::Fleet(cause), .. })) => {
            let picture = explain::illegal_fleet(&sink.grid, sink.axes, cause);
            Err(Failure::of_input(&input.name, error, None, Some(hint::LEGAL_FLEET)).with_picture(picture))
        }
        Err(stop) => Err(input.failure(stop, Puzzle::Zeeslag { axes, referee })),
    }
}

/// A sink that answers each shot as soon as its line has ended.
struct AnsweringSink<'a> {
    umpire: Umpire,
    grid: Grid,
    axes: Axes,
    wants_shots: bool,
    /// The name of the input, if a person types it and so can try a coordinate again.
    typist: Option<String>,
    printer: ShotPrinter<'a>,
    report: &'a Report<'a>,
}

impl AnsweringSink<'_> {
    fn fire(&mut self, shot: Coordinate) {
        let verdict = self.umpire.shot(&self.grid, shot);
        let shown = self.report.style.explain.then_some((&self.grid, self.axes));
        self.printer.print(shot, verdict, self.umpire.ends_game(verdict), shown);
    }
}

impl Sink for &mut AnsweringSink<'_> {
    type Output = ();

    fn grid(&mut self, grid: &Grid, axes: Axes) -> Result<(), ErrorKind> {
        (self.grid, self.axes) = (*grid, axes);
        self.umpire.grid(grid)
    }

    fn wants_shots(&self) -> bool {
        self.wants_shots
    }

    fn shot(&mut self, _: &Grid, at: Coordinate) -> Result<(), ErrorKind> {
        self.fire(at);
        Ok(())
    }

    fn forgive(&mut self, error: Error) -> bool {
        let Some(name) = &self.typist else { return false };
        self.report.failure(&Failure::of_input(name, error, None, Some(hint::TYPE_AGAIN)));
        true
    }

    fn finish(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }

    /// Each document gets a new sink.
    fn reset(&mut self) {}
}
