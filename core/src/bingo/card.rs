//! One board as a player holds it, marked as the numbers are called.

use super::{Board, SIDE};

/// A full row or column, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum WinningLine {
    /// A row, counted from the top.
    Row(u8),
    /// A column, counted from the left.
    Column(u8),
}

/// A board and its marks. Use it when you have the boards first, and the draws come one by one.
///
/// ```
/// use raak_core::bingo::{Card, WinningLine};
///
/// let mut card = Card::new([[1, 2, 3, 4, 5], [6; 5], [7; 5], [8; 5], [9; 5]]);
/// card.mark(2);
/// assert!(card.marks()[0][1] && card.score().is_none());
/// card.mark(7);
/// assert!(card.winning_lines().eq([WinningLine::Row(2)]));
/// assert_eq!(card.score(), Some((13 + 30 + 40 + 45) * 7));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Card {
    board: Board,
    marks: [[bool; 5]; 5],
    winning_draw: Option<u16>,
}

impl Card {
    /// A card without marks.
    pub const fn new(board: Board) -> Self {
        Self { board, marks: [[false; 5]; 5], winning_draw: None }
    }

    /// Marks `number` wherever it stands. Once the card has won, this does nothing.
    pub fn mark(&mut self, number: u16) {
        if self.winning_draw.is_none() {
            for (mark, &cell) in self.marks.as_flattened_mut().iter_mut().zip(self.board.as_flattened()) {
                *mark |= cell == number;
            }
            let has_won = self.winning_lines().next().is_some();
            self.winning_draw = has_won.then_some(number);
        }
    }

    /// The card's numbers.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// Which numbers are marked, as `marks()[row][column]`.
    pub const fn marks(&self) -> &[[bool; 5]; 5] {
        &self.marks
    }

    /// The full rows, and then the full columns. One draw can complete several lines.
    pub fn winning_lines(&self) -> impl Iterator<Item = WinningLine> {
        let rows = (0..SIDE).zip(&self.marks).filter(|(_, row)| !row.contains(&false));
        let is_full = |column: &u8| self.marks.iter().all(|row| row.get(usize::from(*column)) == Some(&true));
        rows.map(|(row, _)| WinningLine::Row(row)).chain((0..SIDE).filter(is_full).map(WinningLine::Column))
    }

    /// The sum of the unmarked numbers times the winning draw, or `None` if the card has not won.
    pub fn score(&self) -> Option<u64> {
        let cells = self.board.as_flattened().iter().zip(self.marks.as_flattened());
        let unmarked: u32 =
            cells.filter(|(_, is_marked)| !**is_marked).map(|(&cell, _)| u32::from(cell)).sum();
        Some(u64::from(unmarked) * u64::from(self.winning_draw?))
    }
}
