//! The winning board with its marks, and the result of each board.

use super::Brackets;
use crate::BINGO_NUMBERS;
use crate::report::Report;
use raak_core::ErrorKind;
use raak_core::bingo::{Board, Card, Scorer, Sink, Win, WinningLine};

/// A scorer that reports each board for `--each`, and shows the winner at the end for `--explain`.
pub(crate) struct ShownBoards<'a> {
    scorer: Scorer<BINGO_NUMBERS>,
    /// How many draws there have been. A repeated number counts too, so that turns match the file.
    draws: u64,
    /// For each number, the turn on which it was first drawn. That is 0 if it has not been drawn.
    first_drawn: Vec<u64>,
    boards: u64,
    leader: Board,
    report: &'a Report<'a>,
}

impl<'a> ShownBoards<'a> {
    pub(crate) fn new(scorer: Scorer<BINGO_NUMBERS>, report: &'a Report<'a>) -> Self {
        Self {
            scorer,
            draws: 0,
            first_drawn: vec![0; BINGO_NUMBERS],
            boards: 0,
            leader: Board::default(),
            report,
        }
    }

    fn turn_of(&self, number: u16) -> u64 {
        self.first_drawn[usize::from(number)]
    }

    fn card(&self) -> Card {
        let mut draws: Vec<u16> = (0..=Self::LARGEST).filter(|&number| self.turn_of(number) > 0).collect();
        draws.sort_by_key(|&number| self.turn_of(number));
        let mut card = Card::new(self.leader);
        draws.into_iter().for_each(|number| card.mark(number));
        card
    }

    fn show(&self, win: &Win) {
        let card = self.card();
        let lines = card.winning_lines().map(|line| match line {
            WinningLine::Row(row) => format!("row {}", row + 1),
            WinningLine::Column(column) => format!("column {}", column + 1),
        });
        let lines = lines.collect::<Vec<_>>().join(" and ");
        let turn = self.turn_of(win.draw);
        self.report.out.line(format_args!(
            "Board {} wins on draw {turn}, the number {}, with {lines}:",
            win.index + 1,
            win.draw
        ));

        let width =
            card.board().as_flattened().iter().map(|number| number.to_string().len()).max().unwrap_or(1);
        let Brackets { open, close } = Brackets::new(self.report.out.has_colour);
        for (numbers, marks) in card.board().iter().zip(card.marks()) {
            let cells = numbers.iter().zip(marks).map(|(number, is_marked)| match is_marked {
                true => format!(" {open}{number:width$}{close}"),
                false => format!("  {number:width$} "),
            });
            self.report.out.line(cells.collect::<String>().trim_end());
        }
        self.report.out.line(format_args!(
            "unmarked sum {} x draw {} = {}",
            win.unmarked,
            win.draw,
            win.score()
        ));
    }
}

impl Sink for ShownBoards<'_> {
    type Output = Win;

    const LARGEST: u16 = Scorer::<BINGO_NUMBERS>::LARGEST;

    fn draw(&mut self, number: u16) -> Result<(), ErrorKind> {
        self.draws += 1;
        if self.turn_of(number) == 0 {
            self.first_drawn[usize::from(number)] = self.draws;
        }
        self.scorer.draw(number)
    }

    fn board(&mut self, board: &Board) -> Result<(), ErrorKind> {
        if self.report.style.each {
            let win = self.scorer.win_of(board).map(|win| (self.turn_of(win.draw), win));
            self.report.board(self.boards + 1, win);
        }
        self.scorer.board(board)?;
        if self.scorer.leader().is_some_and(|win| win.index == self.boards) {
            self.leader = *board;
        }
        self.boards += 1;
        Ok(())
    }

    fn finish(&mut self) -> Result<Win, ErrorKind> {
        let win = self.scorer.finish()?;
        if self.report.style.explain {
            self.show(&win);
        }
        Ok(win)
    }

    fn reset(&mut self) {
        self.scorer.reset();
        self.first_drawn.fill(0);
        (self.draws, self.boards) = (0, 0);
    }
}
