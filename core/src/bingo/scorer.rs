//! From draws and boards to the winner, in fixed memory.

use super::{Board, SIDE, Sink};
use crate::ErrorKind;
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
/// Name the capacity, as in `Scorer::<100>::new`, or take the default with `<Scorer>::new`.
/// `NUMBERS` is 1 to 65535. Anything else does not compile:
///
/// ```compile_fail,E0080
/// # use raak_core::bingo::{Pick, Scorer};
/// let scorer = Scorer::<65536>::new(Pick::First);
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)] // In this order `new` writes a few words and one aligned run of zeros.
pub struct Scorer<const NUMBERS: usize = 256> {
    drawn: u32,
    /// The best win so far, from here to `index`.
    draw: u16,
    is_tied: bool,
    pick: Pick,
    /// Higher for a better win, and 0 while there is none.
    rank: u32,
    unmarked: u32,
    index: u64,
    boards: u64,
    /// For each number, how many distinct ones were out when it was drawn, itself included.
    turns: [u16; NUMBERS],
}

const NEVER: u16 = u16::MAX;

impl<const NUMBERS: usize> Scorer<NUMBERS> {
    /// A scorer that has seen no draw.
    pub const fn new(pick: Pick) -> Self {
        const { assert!(NUMBERS > 0 && NUMBERS <= NEVER as usize, "NUMBERS is 1 to 65535") };
        Self {
            pick,
            is_tied: false,
            drawn: 0,
            rank: 0,
            draw: 0,
            unmarked: 0,
            index: 0,
            boards: 0,
            turns: [0; NUMBERS],
        }
    }

    /// The winner among the boards so far.
    pub fn leader(&self) -> Option<Win> {
        let Self { index, draw, unmarked, .. } = *self;
        (self.rank > 0).then_some(Win { index, draw, unmarked, warning: self.is_tied.then_some(Tie) })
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

    /// Lets a board that wins on `turn` compete with the best one so far.
    fn challenge(&mut self, board: &Board, turn: u16) {
        let rank = match self.pick {
            Pick::First => u32::from(NEVER - turn),
            Pick::Last => u32::from(turn) + 1,
        };
        if rank < self.rank {
            return;
        }
        let (mut draw, mut unmarked) = (0, 0);
        for &number in board.as_flattened() {
            if self.turn(number) == turn {
                draw = number;
            } else if self.turn(number) > turn {
                unmarked += u32::from(number);
            }
        }
        self.is_tied = rank == self.rank && (self.is_tied || (draw != 0 && unmarked != self.unmarked));
        if rank > self.rank || self.pick == Pick::Last {
            (self.rank, self.draw, self.unmarked, self.index) = (rank, draw, unmarked, self.boards);
        }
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
            *turn = self.drawn as u16;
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
        self.leader().ok_or(ErrorKind::NoWinner)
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
