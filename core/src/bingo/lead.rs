//! The best win so far, and whether another board ties with it.

use super::turns::Turn;

/// Which of the winning boards gives the answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Pick {
    /// The first board to win.
    #[default]
    First,
    /// The last board to win. Boards that never win do not count.
    Last,
}

/// A board as it stands when it wins.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Winner {
    /// Its place among the boards, counted from 0.
    pub(super) index: u64,
    /// The sum of its unmarked numbers.
    pub(super) unmarked: u32,
    pub(super) turn: Turn,
    /// The number that is drawn on that turn.
    pub(super) draw: u16,
}

/// The board that gives the answer so far, and any board that ties with it.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Lead {
    pub(super) leader: Winner,
    /// A board that wins on the same turn as the leader, with another score.
    pub(super) rival: Option<Winner>,
}

impl Lead {
    /// Whether the leader beats a board that wins on `turn`, whatever their order in the file.
    pub(super) fn beats(&self, turn: Turn, pick: Pick) -> bool {
        match pick {
            Pick::First => self.leader.turn < turn,
            Pick::Last => self.leader.turn > turn,
        }
    }

    /// Takes a board further down the file that wins on the same turn. File order decides.
    pub(super) fn break_tie(&mut self, later: Winner, pick: Pick) {
        let loser = match pick {
            Pick::First => later,
            Pick::Last => core::mem::replace(&mut self.leader, later),
        };
        // If the draw is 0, both scores are 0.
        let scores_differ = loser.unmarked != self.leader.unmarked && later.draw != 0;
        // With equal scores, an earlier rival stays valid, because its score differs from both.
        if scores_differ {
            self.rival = Some(loser);
        }
    }
}
