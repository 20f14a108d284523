//! The computer's choice of shots.

use super::Verdict;
use super::ship::{Ship, Tally};
use super::span::Span;
use crate::zeeslag::{Coordinate, Grid};
use oorandom::Rand32;

/// The computer player. It fires at the square that is covered by the most possible placements of the
/// ships that are still afloat.
///
/// It cannot cheat: it is never given a fleet, and knows only the verdicts on its own shots. Call
/// [`aim`](Self::aim) and [`learn`](Self::learn) in turn, as in [the module's example](super).
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Opponent {
    /// The squares where no ship can still be afloat: misses, sunk ships, and the squares around those ships.
    closed: Grid,
    /// The hits on the ship that is under fire. The opponent sinks one ship before it looks for the next.
    hits: Grid,
    /// The number of squares in `hits`.
    hit_count: u8,
    afloat: Tally,
    seed: u64,
}

impl Opponent {
    /// Makes an opponent that has not fired yet. The seed decides between equally good shots.
    pub const fn new(seed: u64) -> Self {
        Self { closed: Grid::new(), hits: Grid::new(), hit_count: 0, afloat: Tally::FLEET, seed }
    }

    /// Chooses the next shot. It never chooses a square whose verdict it has already learned.
    ///
    /// Returns `None` once the fleet has sunk. It also returns `None` when no square is left to try,
    /// which happens only if the verdicts fit no legal fleet.
    pub fn aim(&mut self) -> Option<Coordinate> {
        if self.afloat.is_empty() {
            return None;
        }
        let mut overlaps = [0; 100];
        self.count_overlaps(&mut overlaps);
        let mut random = Rand32::new(self.seed);
        let mut choice = None;
        let mut best = (0, 0);
        for (at, &overlap) in Coordinate::all().zip(&overlaps) {
            // The random number breaks a tie between squares with the same count.
            let rank = (overlap, random.rand_u32());
            if rank >= best && !self.closed.get(at) && !self.hits.get(at) {
                choice = Some(at);
                best = rank;
            }
        }
        self.seed = random.state().0;
        choice
    }

    /// Records the verdict on the shot that [`aim`](Self::aim) chose.
    pub fn learn(&mut self, at: Coordinate, verdict: Verdict) {
        if verdict == Verdict::Water {
            self.closed.set(at, true);
            return;
        }
        self.hits.set(at, true);
        self.hit_count = self.hit_count.saturating_add(1);
        if let Verdict::Sunk(ship) = verdict {
            // Ships never touch, so the squares around this one are water.
            Span::through(&self.hits, at).add_to(&mut self.closed, 1);
            // Wrong verdicts can leave hits outside that ship. They must not be fired at again either.
            Coordinate::all().filter(|&hit| self.hits.get(hit)).for_each(|hit| self.closed.set(hit, true));
            self.hits = Grid::new();
            self.hit_count = 0;
            self.afloat.take(ship);
        }
    }

    /// Counts, for each square, the placements of the ships afloat that cover both that square and
    /// every hit in `hits`.
    ///
    /// A count fits in a `u8`. A fleet has 31 squares, and each can lie on a given square in two
    /// directions, so a count is at most 62.
    fn count_overlaps(&self, overlaps: &mut [u8; 100]) {
        for &ship in &Ship::ALL {
            Span::each_open(ship.size(), &self.closed, &mut |span| {
                if span.squares().filter(|&at| self.hits.get(at)).count() == usize::from(self.hit_count) {
                    for at in span.squares() {
                        if let Some(overlap) = overlaps.get_mut(at.index()) {
                            *overlap += self.afloat.count(ship);
                        }
                    }
                }
            });
        }
    }
}
