//! When each number was drawn, and so when a board wins.

use super::{Board, SIDE};
use crate::ErrorKind;
use core::num::NonZeroU16;

/// A moment in the game, counted from 0. Turns compare by time, and a repeated draw takes no turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Turn(u16);

impl Turn {
    const FIRST: Self = Self(0);
    /// The turn of a number that is not drawn. It is later than every real turn.
    pub(super) const NEVER: Self = Self(u16::MAX);
}

/// The turn of each number below `NUMBERS`.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Turns<const NUMBERS: usize> {
    /// How many distinct numbers have been drawn.
    drawn: u16,
    /// For each drawn number, its place among the distinct draws, counted from 1. With `None` for
    /// the others, a new table is all zeros, which is the cheapest to set up.
    places: [Option<NonZeroU16>; NUMBERS],
}

impl<const NUMBERS: usize> Turns<NUMBERS> {
    pub(super) const LARGEST: u16 = (NUMBERS - 1) as u16;
    const TOO_LARGE: ErrorKind = ErrorKind::NumberTooLarge { largest: Self::LARGEST };

    pub(super) const NONE: Self = {
        assert!(NUMBERS > 0 && NUMBERS <= u16::MAX as usize, "NUMBERS is 1 to 65535");
        Self { drawn: 0, places: [None; NUMBERS] }
    };

    pub(super) fn reset(&mut self) {
        self.drawn = 0;
        self.places.fill(None);
    }

    /// Gives `number` the next turn, unless it has been drawn before.
    pub(super) fn draw(&mut self, number: u16) -> Result<(), ErrorKind> {
        let place = self.places.get_mut(usize::from(number)).ok_or(Self::TOO_LARGE)?;
        if place.is_none() {
            self.drawn += 1;
            *place = NonZeroU16::new(self.drawn);
        }
        Ok(())
    }

    /// The turn on which `number` is marked.
    pub(super) fn turn_of(&self, number: u16) -> Turn {
        let place = self.places.get(usize::from(number)).copied().flatten();
        place.map_or(Turn::NEVER, |place| Turn(place.get() - 1))
    }

    /// The turn on which `board` wins, which may be [`Turn::NEVER`].
    ///
    /// A row or column is full on the latest turn of its five numbers. The board wins on the earliest
    /// turn on which a row or column is full.
    pub(super) fn winning_turn(&self, board: &Board) -> Result<Turn, ErrorKind> {
        let mut earliest = Turn::NEVER;
        let mut columns_full = [Turn::FIRST; SIDE as usize];
        for row in board {
            let mut row_full = Turn::FIRST;
            for (&number, column_full) in row.iter().zip(&mut columns_full) {
                if number > Self::LARGEST {
                    return Err(Self::TOO_LARGE);
                }
                let turn = self.turn_of(number);
                row_full = turn.max(row_full);
                *column_full = turn.max(*column_full);
            }
            earliest = earliest.min(row_full);
        }
        Ok(columns_full.iter().fold(earliest, |earliest, &column_full| earliest.min(column_full)))
    }
}
