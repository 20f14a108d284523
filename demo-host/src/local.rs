//! Runs a puzzle on this machine.

use crate::failure::Failure;
use crate::input::{Input, Stop};
use crate::output::Output;
use crate::{BINGO_NUMBERS, explain, hint};
use raak_core::bingo::{self, Pick};
use raak_core::game::{ALL_SUNK, Umpire};
use raak_core::link::Command;
use raak_core::trebuchet::{self, Digits};
use raak_core::zeeslag::{self, Axes, Coordinate, Grid};
use raak_core::{Error, ErrorKind, Parse};

/// Writes the answer, and returns the warning that goes with it.
pub(crate) fn run(
    command: Command,
    explain: bool,
    input: &mut Input,
    out: &Output,
) -> Result<Option<String>, Failure> {
    let mut run = Run { explain, input, out };
    let result = match command {
        Command::Bingo(pick) => run.bingo(pick),
        Command::Trebuchet(digits) => run.trebuchet(digits),
        Command::Zeeslag { axes, referee } => run.zeeslag(axes, referee),
        _ => unreachable!("the command line offers only the puzzles"),
    };
    result.map_err(|stop| {
        let has_no_values = matches!(stop, Stop::Input(Error { kind: ErrorKind::NoValues, .. }));
        let words = hint::for_digitless_lines(command).filter(|_| has_no_values);
        let failure = Failure::stopped(input, stop);
        Failure { hint: failure.hint.or(words.map(String::from)), ..failure }
    })
}

struct Run<'a> {
    explain: bool,
    input: &'a mut Input,
    out: &'a Output,
}

impl Run<'_> {
    fn parse<P: Parse>(&mut self, mut parser: P) -> Result<P::Output, Stop> {
        self.input.parse(&mut parser, || self.out.flush())
    }

    fn bingo(&mut self, pick: Pick) -> Result<Option<String>, Stop> {
        let scorer = bingo::Scorer::<BINGO_NUMBERS>::new(pick);
        let win = match self.explain {
            true => self.parse(bingo::Parser::new(explain::Bingo::new(scorer, self.out)))?,
            false => self.parse(bingo::Parser::new(scorer))?,
        };
        self.out.line(win.score());
        Ok(win.warning.map(|tie| tie.to_string()))
    }

    fn trebuchet(&mut self, digits: Digits) -> Result<Option<String>, Stop> {
        let total = match self.explain {
            true => self.parse(trebuchet::Parser::new(digits, explain::Trebuchet::new(self.out)))?,
            false => self.parse(trebuchet::Parser::new(digits, trebuchet::Sum::new()))?,
        };
        self.out.line(total.sum);
        Ok(total.warning.map(|skipped| skipped.to_string()))
    }

    fn zeeslag(&mut self, axes: Axes, referee: bool) -> Result<Option<String>, Stop> {
        let shots =
            Shots { umpire: Umpire::new(referee), picture: self.explain.then_some(axes), out: self.out };
        self.parse(zeeslag::Parser::new(axes, shots)).map(|()| None)
    }
}

struct Shots<'a> {
    umpire: Umpire,
    picture: Option<Axes>,
    out: &'a Output,
}

impl zeeslag::Sink for Shots<'_> {
    type Output = ();

    fn grid(&mut self, grid: &Grid) -> Result<(), ErrorKind> {
        self.umpire.grid(grid)
    }

    fn shot(&mut self, grid: &Grid, at: Coordinate) -> Result<(), ErrorKind> {
        if let Some(axes) = self.picture {
            self.out.text(explain::zeeslag(grid, axes, at));
        }
        let verdict = self.umpire.shot(grid, at);
        self.out.line(verdict);
        if self.umpire.ends_game(verdict) {
            self.out.line(ALL_SUNK);
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }
}
