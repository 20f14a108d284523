//! From draws and boards to the winner, in fixed memory.

use super::{Board, SIDE, Sink};
use crate::ErrorKind;
use core::cmp::Ordering;
use core::fmt;

/// Which of the winning boards counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Pick {
    /// The first board to win.
    First,
    /// The last one that does win.
    Last,
}

/// A warning: another board wins on the same draw with another score, so file order decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Tie;

impl fmt::Display for Tie {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("boards with different scores win on the same draw; file order decides")
    }
}

/// How the winning board won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Win {
    /// Its place among the boards, counted from 0.
    pub index: u64,
    /// The number that made it win.
    pub draw: u16,
    /// The sum of its unmarked numbers.
    pub unmarked: u32,
    /// Set if the answer depends on the order of the boards.
    pub warning: Option<Tie>,
}

impl Win {
    /// The answer: the unmarked sum times the draw.
    pub const fn score(&self) -> u64 {
        self.unmarked as u64 * self.draw as u64
    }
}

/// A sink that finds the winner among any number of boards, for numbers below `NUMBERS`.
///
/// The draws come first, so the turn on which a board wins follows from that board alone. The
/// scorer keeps two bytes for each possible number, and the best win so far.
///
/// `NUMBERS` is 1 to 65535. Anything else does not compile:
///
/// ```compile_fail,E0080
/// # use raak_core::bingo::{Pick, Scorer};
/// let scorer = Scorer::<65536>::new(Pick::First);
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)] // Small fields first, where Thumb code reaches them in one instruction.
pub struct Scorer<const NUMBERS: usize = 256> {
    pick: Pick,
    drawn: u16,
    leader_turn: u16,
    leader: Option<Win>,
    boards: u64,
    /// For each number, how many distinct ones were out when it was drawn, itself included.
    turns: [u16; NUMBERS],
}

const NEVER: u16 = u16::MAX;

impl<const NUMBERS: usize> Scorer<NUMBERS> {
    /// A scorer that has seen no draw.
    pub const fn new(pick: Pick) -> Self {
        const { assert!(NUMBERS > 0 && NUMBERS <= NEVER as usize, "NUMBERS is 1 to 65535") };
        Self { pick, turns: [0; NUMBERS], drawn: 0, boards: 0, leader: None, leader_turn: 0 }
    }

    /// The winner among the boards so far.
    pub const fn leader(&self) -> Option<Win> {
        self.leader
    }

    /// The turn that marks `number`, counted from 0, or `NEVER`.
    fn turn(&self, number: u16) -> u16 {
        self.turns.get(usize::from(number)).map_or(NEVER, |turn| turn.wrapping_sub(1))
    }

    /// A line is full on the latest of its turns, and a board wins on the earliest of its lines.
    fn winning_turn(&self, board: &Board) -> Result<u16, ErrorKind> {
        let mut earliest = NEVER;
        let mut columns = [0; SIDE];
        for row in board {
            let mut latest = 0;
            for (&number, column) in row.iter().zip(&mut columns) {
                if number > Self::LARGEST {
                    return Err(ErrorKind::NumberTooLarge { largest: Self::LARGEST });
                }
                let turn = self.turn(number);
                latest = turn.max(latest);
                *column = turn.max(*column);
            }
            earliest = earliest.min(latest);
        }
        Ok(columns.iter().fold(earliest, |earliest, &column| earliest.min(column)))
    }

    fn win(&self, board: &Board, turn: u16) -> Win {
        let mut win = Win { index: self.boards, draw: 0, unmarked: 0, warning: None };
        for &number in board.as_flattened() {
            match self.turn(number).cmp(&turn) {
                Ordering::Less => {}
                Ordering::Equal => win.draw = number,
                Ordering::Greater => win.unmarked += u32::from(number),
            }
        }
        win
    }

    /// Lets a board that wins on `turn` compete with the best one so far.
    fn challenge(&mut self, board: &Board, turn: u16) {
        let is_tied = turn == self.leader_turn;
        let is_ahead = (turn < self.leader_turn) == (self.pick == Pick::First);
        if self.leader.is_some() && !is_tied && !is_ahead {
            return;
        }
        let mut win = self.win(board, turn);
        if let Some(leader) = self.leader.as_mut().filter(|_| is_tied) {
            if win.draw != 0 && win.unmarked != leader.unmarked {
                leader.warning = Some(Tie);
            }
            if self.pick == Pick::First {
                return;
            }
            win.warning = leader.warning;
        }
        self.leader = Some(win);
        self.leader_turn = turn;
    }
}

impl<const NUMBERS: usize> Sink for Scorer<NUMBERS> {
    type Output = Win;

    const LARGEST: u16 = (NUMBERS - 1) as u16;

    fn draw(&mut self, number: u16) -> Result<(), ErrorKind> {
        let too_large = ErrorKind::NumberTooLarge { largest: Self::LARGEST };
        let turn = self.turns.get_mut(usize::from(number)).ok_or(too_large)?;
        if *turn == 0 {
            self.drawn += 1;
            *turn = self.drawn;
        }
        Ok(())
    }

    fn board(&mut self, board: &Board) -> Result<(), ErrorKind> {
        let turn = self.winning_turn(board)?;
        if turn != NEVER {
            self.challenge(board, turn);
        }
        self.boards += 1;
        Ok(())
    }

    fn finish(&mut self) -> Result<Win, ErrorKind> {
        self.leader.ok_or(ErrorKind::NoWinner)
    }
}

/// Finds the winner among boards that are already numbers, all below `NUMBERS`.
///
/// ```
/// use raak_core::bingo::{Pick, score};
///
/// let board = [[1, 2, 3, 4, 5], [6; 5], [7; 5], [8; 5], [9; 5]];
/// let win = score::<10>(&[7], &[board], Pick::First)?;
/// assert_eq!(win.score(), (15 + 30 + 40 + 45) * 7);
/// # Ok::<(), raak_core::ErrorKind>(())
/// ```
///
/// # Errors
///
/// [`ErrorKind::NumberTooLarge`] or [`ErrorKind::NoWinner`].
pub fn score<const NUMBERS: usize>(draws: &[u16], boards: &[Board], pick: Pick) -> Result<Win, ErrorKind> {
    let mut scorer = Scorer::<NUMBERS>::new(pick);
    draws.iter().try_for_each(|&number| scorer.draw(number))?;
    boards.iter().try_for_each(|board| scorer.board(board))?;
    scorer.finish()
}
