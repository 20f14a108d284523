//! Finds the winner among any number of boards, in fixed memory.

use super::lead::{Lead, Pick, Winner};
use super::turns::{Turn, Turns};
use super::{Board, Sink, Tie};
use crate::ErrorKind;

/// How the winning board won. [`score`](Self::score) gives the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Win {
    /// The board's place among the boards, counted from 0.
    pub index: u64,
    /// The number that made the board win.
    pub draw: u16,
    /// The sum of the board's unmarked numbers.
    pub unmarked: u32,
    /// Warns that another board wins on the same draw with another score. The answer then depends on
    /// the order of the boards in the file.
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
/// The scorer stores no boards. It keeps a table of when each number was drawn, which takes two
/// bytes for each possible number. That table tells when a board wins as soon as the board is read,
/// so only the best win so far needs to be kept. A draw that comes after a board does not mark that
/// board. For boards first and draws later, use a [`Card`](super::Card).
///
/// `NUMBERS` is the capacity of that table. You must write it out, or name the type of the variable,
/// because Rust does not infer it from the default:
///
/// ```
/// use raak_core::bingo::{Pick, Scorer};
///
/// let small = Scorer::<100>::new(Pick::First); // For the numbers 0 to 99.
/// let default: Scorer = Scorer::new(Pick::First); // For the numbers 0 to 255.
/// ```
///
/// ```compile_fail,E0284
/// # use raak_core::bingo::{Pick, Scorer};
/// let scorer = Scorer::new(Pick::First); // Error: type annotations needed.
/// ```
///
/// `NUMBERS` is 1 to 65535. Anything else does not compile:
///
/// ```compile_fail,E0080
/// # use raak_core::bingo::{Pick, Scorer};
/// let scorer = Scorer::<65536>::new(Pick::First);
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
// With the fields in this order, and with `new` inlined, a scorer is never copied. A copy would link
// `memcpy`, which takes 600 bytes on a Cortex-M0.
#[repr(C)]
pub struct Scorer<const NUMBERS: usize = 256> {
    /// How many boards have been read.
    boards: u64,
    turns: Turns<NUMBERS>,
    /// It is `None` until a board wins.
    lead: Option<Lead>,
    pick: Pick,
}

impl<const NUMBERS: usize> Scorer<NUMBERS> {
    /// A scorer that has seen no draw.
    #[inline(always)] // Otherwise the parser is built on the stack and then copied, which links `memcpy`.
    pub const fn new(pick: Pick) -> Self {
        Self { lead: None, boards: 0, pick, turns: Turns::NONE }
    }

    /// The winner among the boards so far.
    pub fn leader(&self) -> Option<Win> {
        let lead = self.lead.as_ref()?;
        let tie = |rival: Winner| Tie { index: rival.index, score: Self::describe(rival).score() };
        Some(Win { warning: lead.rival.map(tie), ..Self::describe(lead.leader) })
    }

    /// How `board` would win if it were the next board, whatever the other boards do. Returns `None`
    /// if it never wins, or holds a number that is too large.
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
        let turn = self.turns.winning_turn(board).ok().filter(|&turn| turn != Turn::NEVER)?;
        Some(Self::describe(self.winner_on_turn(board, turn)))
    }

    /// Turns the private record of a win into the public one.
    fn describe(Winner { index, unmarked, draw, .. }: Winner) -> Win {
        Win { index, draw, unmarked, warning: None }
    }

    /// Works out how the next board stands on its winning `turn`.
    fn winner_on_turn(&self, board: &Board, turn: Turn) -> Winner {
        let mut draw = 0;
        let mut unmarked = 0;
        for &number in board.as_flattened() {
            let marked_on = self.turns.turn_of(number);
            if marked_on == turn {
                draw = number;
            } else if marked_on > turn {
                unmarked += u32::from(number);
            }
        }
        Winner { index: self.boards, unmarked, turn, draw }
    }

    /// Compares the next board, which wins on `turn`, with the leader.
    fn challenge(&mut self, board: &Board, turn: Turn) {
        if self.lead.as_ref().is_some_and(|lead| lead.beats(turn, self.pick)) {
            return;
        }
        let challenger = self.winner_on_turn(board, turn);
        match &mut self.lead {
            Some(lead) if lead.leader.turn == turn => lead.break_tie(challenger, self.pick),
            _ => self.lead = Some(Lead { leader: challenger, rival: None }),
        }
    }
}

impl<const NUMBERS: usize> Sink for Scorer<NUMBERS> {
    type Output = Win;

    const LARGEST: u16 = Turns::<NUMBERS>::LARGEST;

    fn draw(&mut self, number: u16) -> Result<(), ErrorKind> {
        self.turns.draw(number)
    }

    fn board(&mut self, board: &Board) -> Result<(), ErrorKind> {
        let turn = self.turns.winning_turn(board)?;
        if turn != Turn::NEVER {
            self.challenge(board, turn);
        }
        self.boards += 1;
        Ok(())
    }

    fn finish(&mut self) -> Result<Win, ErrorKind> {
        self.leader().ok_or(ErrorKind::NoWinner)
    }

    fn reset(&mut self) {
        self.lead = None;
        self.boards = 0;
        self.turns.reset();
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
/// # Ok::<(), raak_core::Error>(())
/// ```
///
/// # Errors
///
/// [`ErrorKind::NumberTooLarge`] or [`ErrorKind::NoWinner`]. `?` turns either into an
/// [`Error`](crate::Error) without a position.
pub fn score<const NUMBERS: usize>(draws: &[u16], boards: &[Board], pick: Pick) -> Result<Win, ErrorKind> {
    let mut scorer = Scorer::<NUMBERS>::new(pick);
    draws.iter().try_for_each(|&number| scorer.draw(number))?;
    boards.iter().try_for_each(|board| scorer.board(board))?;
    scorer.finish()
}
