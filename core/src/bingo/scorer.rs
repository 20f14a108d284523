//! From draws and boards to the winner, in fixed memory.

use super::{Board, SIDE, Sink, SkippedText};
use crate::ErrorKind;
use crate::format::Decimal;
use core::fmt;

/// Which of the winning boards counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Pick {
    /// The first board to win.
    #[default]
    First,
    /// The last one that does win.
    Last,
}

/// A warning: another board wins on the same draw with another score, so file order decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Tie {
    /// That board's place among the boards, counted from 0.
    pub index: u64,
    /// Its score.
    pub score: u64,
}

impl fmt::Display for Tie {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (board, score) = (Decimal(self.index + 1), Decimal(self.score));
        write!(f, "board {board} wins on the same draw, with the score {score}; file order decides")
    }
}

/// How the winning board won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// Set if a title may hold draws or a board, which would change the answer.
    pub skipped: Option<SkippedText>,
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
/// scorer keeps two bytes for each possible number, and the best win so far. A draw that comes after
/// a board does not mark that board. For boards first and draws later, use a [`Card`](super::Card).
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
#[repr(C)] // In this order `new` links no `memcpy`, which is 600 bytes on a Cortex-M0.
pub struct Scorer<const NUMBERS: usize = 256> {
    leader: Winner,
    /// While `is_tied`, a board of the same rank with another score.
    rival: Winner,
    boards: u64,
    skipped: Option<SkippedText>,
    /// How many distinct numbers have been drawn.
    drawn: u16,
    /// Higher for a better win, and 0 while there is none.
    rank: u16,
    /// The number on which the leader wins.
    draw: u16,
    is_tied: bool,
    pick: Pick,
    /// For each number, how many distinct ones were out when it was drawn, itself included.
    turns: [u16; NUMBERS],
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Winner {
    index: u64,
    unmarked: u32,
}

const NEVER: u16 = u16::MAX;

impl<const NUMBERS: usize> Scorer<NUMBERS> {
    /// A scorer that has seen no draw.
    pub const fn new(pick: Pick) -> Self {
        const { assert!(NUMBERS > 0 && NUMBERS <= NEVER as usize, "NUMBERS is 1 to 65535") };
        Self {
            pick,
            is_tied: false,
            draw: 0,
            drawn: 0,
            rank: 0,
            leader: Winner { index: 0, unmarked: 0 },
            rival: Winner { index: 0, unmarked: 0 },
            boards: 0,
            skipped: None,
            turns: [0; NUMBERS],
        }
    }

    /// The winner among the boards so far.
    pub fn leader(&self) -> Option<Win> {
        let tie = Tie { index: self.rival.index, score: self.win(self.rival, self.draw).score() };
        (self.rank > 0)
            .then_some(Win { warning: self.is_tied.then_some(tie), ..self.win(self.leader, self.draw) })
    }

    /// How `board` would win if it came next, whatever the others do. `None` if it never wins, or
    /// holds a number that is too large.
    ///
    /// ```
    /// use raak_core::bingo::{Pick, Scorer, Sink};
    ///
    /// let mut scorer = Scorer::<10>::new(Pick::First);
    /// scorer.draw(7)?;
    /// assert_eq!(scorer.win_of(&[[7; 5], [1; 5], [1; 5], [1; 5], [1; 5]]).unwrap().score(), 20 * 7);
    /// assert_eq!(scorer.win_of(&[[1; 5]; 5]), None);
    /// # Ok::<(), raak_core::ErrorKind>(())
    /// ```
    pub fn win_of(&self, board: &Board) -> Option<Win> {
        let turn = self.winning_turn(board).ok().filter(|&turn| turn != NEVER)?;
        let (winner, draw) = self.winner(board, turn);
        Some(self.win(winner, draw))
    }

    fn win(&self, Winner { index, unmarked }: Winner, draw: u16) -> Win {
        Win { index, draw, unmarked, warning: None, skipped: self.skipped }
    }

    /// The turn that marks `number`, counted from 0, or `NEVER`.
    fn turn(&self, number: u16) -> u16 {
        self.turns.get(usize::from(number)).map_or(NEVER, |turn| turn.wrapping_sub(1))
    }

    /// A line is full on the latest of its turns, and a board wins on the earliest of its lines.
    fn winning_turn(&self, board: &Board) -> Result<u16, ErrorKind> {
        let mut earliest = NEVER;
        let mut columns = [0; SIDE as usize];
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

    /// The next board as it stands on its winning `turn`, and the number drawn then.
    fn winner(&self, board: &Board, turn: u16) -> (Winner, u16) {
        let mut draw = 0;
        let mut unmarked = 0;
        for &number in board.as_flattened() {
            if self.turn(number) == turn {
                draw = number;
            } else if self.turn(number) > turn {
                unmarked += u32::from(number);
            }
        }
        (Winner { index: self.boards, unmarked }, draw)
    }

    /// Lets a board that wins on `turn` compete with the best one so far.
    fn challenge(&mut self, board: &Board, turn: u16) {
        let rank = match self.pick {
            Pick::First => NEVER - turn,
            Pick::Last => turn + 1,
        };
        if rank < self.rank {
            return;
        }
        let (challenger, draw) = self.winner(board, turn);
        if rank > self.rank {
            self.rank = rank;
            self.draw = draw;
            self.leader = challenger;
            self.is_tied = false;
            return;
        }
        let loser = match self.pick {
            Pick::First => challenger,
            Pick::Last => core::mem::replace(&mut self.leader, challenger),
        };
        // After a drawn 0, every score is 0.
        if loser.unmarked != self.leader.unmarked && draw != 0 {
            self.rival = loser;
            self.is_tied = true;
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

    fn skipped(&mut self, warning: SkippedText) {
        self.skipped = Some(warning);
    }

    fn finish(&mut self) -> Result<Win, ErrorKind> {
        self.leader().ok_or(ErrorKind::NoWinner)
    }

    fn reset(&mut self) {
        // Without a rank there is no leader, so what is known of it does not matter.
        self.rank = 0;
        self.boards = 0;
        self.skipped = None;
        self.drawn = 0;
        self.turns.fill(0);
    }
}

impl<const NUMBERS: usize> Default for Scorer<NUMBERS> {
    fn default() -> Self {
        Self::new(Pick::default())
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
