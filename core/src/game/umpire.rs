//! Answers the shots of a zeeslag document, with or without `--referee`.

use super::{Fleet, Referee, Verdict};
use crate::ErrorKind;
use crate::zeeslag::{Coordinate, Grid, is_geraakt};

/// Answers the shots in a zeeslag document, with or without a [`Referee`]. Call it from your
/// [`zeeslag::Sink`](crate::zeeslag::Sink), which receives the document's grid and then its shots.
///
/// A `Referee` knows the rules of the game, and needs a legal [`Fleet`]. An `Umpire` knows no rules
/// itself. It only chooses between two ways to answer, as the option `--referee` does:
///
/// | made by | accepts | answers |
/// |---|---|---|
/// | `Umpire::new(false)` | any grid | Raak or Water, by looking up the square |
/// | `Umpire::new(true)` | only a legal fleet | as a `Referee` does, so it also reports a sunk ship |
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Umpire {
    wants_referee: bool,
    referee: Option<Referee>,
}

impl Umpire {
    /// Makes an umpire. If `referee` is `false`, the umpire accepts any grid and never reports a sunk ship.
    pub const fn new(referee: bool) -> Self {
        Self { wants_referee: referee, referee: None }
    }

    /// Takes the document's grid. Call this before the first shot.
    ///
    /// # Errors
    ///
    /// Returns [`ErrorKind::Fleet`] if the umpire was made with a referee and the grid is not a legal fleet.
    pub fn grid(&mut self, grid: &Grid) -> Result<(), ErrorKind> {
        if self.wants_referee {
            self.referee = Some(Referee::new(Fleet::new(*grid).map_err(ErrorKind::Fleet)?));
        }
        Ok(())
    }

    /// Answers a shot. `grid` must be the grid that was given to [`grid`](Self::grid).
    pub fn shot(&mut self, grid: &Grid, at: Coordinate) -> Verdict {
        match &mut self.referee {
            Some(referee) => referee.fire(at),
            None => is_geraakt(grid, at).into(),
        }
    }

    /// Whether the latest shot, which got `verdict`, sank the last ship. If so, print
    /// [`ALL_SUNK`](super::ALL_SUNK) after the verdict.
    pub fn ends_game(&self, verdict: Verdict) -> bool {
        matches!(verdict, Verdict::Sunk(_)) && self.referee.as_ref().is_some_and(Referee::all_sunk)
    }
}
