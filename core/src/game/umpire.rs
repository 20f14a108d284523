//! Answers the shots of a zeeslag document, with or without `--referee`.

use super::{Fleet, Referee, Verdict};
use crate::ErrorKind;
use crate::zeeslag::{Coordinate, Grid, is_geraakt};

/// Answers the shots of a document, for a [`zeeslag::Sink`](crate::zeeslag::Sink).
///
/// It knows no rules of the game. It either hands each shot to a [`Referee`], which does, or only looks
/// up the square.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Umpire {
    wants_referee: bool,
    referee: Option<Referee>,
}

impl Umpire {
    /// Without `referee`, it takes any grid and never sinks a ship.
    pub const fn new(referee: bool) -> Self {
        Self { wants_referee: referee, referee: None }
    }

    /// Sees the grid, before the first shot.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Fleet`], if it is to referee and the grid is no legal fleet.
    pub fn grid(&mut self, grid: &Grid) -> Result<(), ErrorKind> {
        if self.wants_referee {
            self.referee = Some(Referee::new(Fleet::new(*grid).map_err(ErrorKind::Fleet)?));
        }
        Ok(())
    }

    /// Answers a shot at that grid.
    pub fn shot(&mut self, grid: &Grid, at: Coordinate) -> Verdict {
        match &mut self.referee {
            Some(referee) => referee.fire(at),
            None => is_geraakt(grid, at).into(),
        }
    }

    /// Whether `verdict`, the latest, sank the last ship, so that [`ALL_SUNK`](super::ALL_SUNK) is due.
    pub fn ends_game(&self, verdict: Verdict) -> bool {
        matches!(verdict, Verdict::Sunk(_)) && self.referee.as_ref().is_some_and(Referee::all_sunk)
    }
}
