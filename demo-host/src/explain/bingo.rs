//! The winning board with its marks.

use super::PICKED;
use crate::BINGO_NUMBERS;
use crate::output::Output;
use raak_core::ErrorKind;
use raak_core::bingo::{Board, Line, Scorer, Sink, Win};
use std::collections::HashMap;

/// A scorer that also counts the draws, repeats included, as a reader of the file would.
pub(crate) struct Bingo<'a> {
    scorer: Scorer<BINGO_NUMBERS>,
    draws: u64,
    first_drawn: HashMap<u16, u64>,
    out: &'a Output,
}

impl<'a> Bingo<'a> {
    pub(crate) fn new(scorer: Scorer<BINGO_NUMBERS>, out: &'a Output) -> Self {
        Self { scorer, draws: 0, first_drawn: HashMap::new(), out }
    }

    fn show(&self, win: &Win) {
        let names = win.lines().map(|line| match line {
            Line::Row(row) => format!("row {}", row + 1),
            Line::Column(column) => format!("column {}", column + 1),
        });
        let (board, turn, lines) =
            (win.index + 1, self.first_drawn[&win.draw], names.collect::<Vec<_>>().join(" and "));
        self.out
            .line(format_args!("Board {board} wins on draw {turn}, the number {}, with {lines}:", win.draw));

        let width = win.board.as_flattened().iter().map(|number| number.to_string().len()).max().unwrap_or(1);
        for (numbers, marks) in win.board.iter().zip(win.marked) {
            let cells = numbers.iter().zip(marks).map(|(number, marked)| match marked {
                true => format!(" {PICKED}[{number:width$}]{PICKED:#}"),
                false => format!("  {number:width$} "),
            });
            self.out.line(cells.collect::<String>().trim_end());
        }
        self.out.line(format_args!("unmarked sum {} x draw {} = {}", win.unmarked, win.draw, win.score()));
    }
}

impl Sink for Bingo<'_> {
    type Output = Win;

    const LARGEST: u16 = Scorer::<BINGO_NUMBERS>::LARGEST;

    fn draw(&mut self, number: u16) -> Result<(), ErrorKind> {
        self.draws += 1;
        self.first_drawn.entry(number).or_insert(self.draws);
        self.scorer.draw(number)
    }

    fn board(&mut self, board: &Board) -> Result<(), ErrorKind> {
        self.scorer.board(board)
    }

    fn finish(&mut self) -> Result<Win, ErrorKind> {
        self.scorer.finish().inspect(|win| self.show(win))
    }
}
