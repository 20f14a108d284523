//! The game of zeeslag (Battleship): its rules, a computer opponent, and its screens.
//!
//! This module needs the feature `game`.
//!
//! | to | use |
//! |---|---|
//! | check that a grid is a legal fleet, or make a random fleet | [`Fleet`] |
//! | answer shots at a legal fleet, and tell when a ship sinks | [`Referee`] |
//! | answer the shots in a parsed document, where the referee is an option | [`Umpire`] |
//! | choose the computer's shots | [`Opponent`] |
//! | let a person play against the computer | [`Game`] |
//!
//! The caller supplies all randomness, as a seed. A seed gives the same game on every platform.
//!
//! In this example, the computer fires at a random fleet until it has sunk every ship:
//!
//! ```
//! use raak_core::game::{Fleet, Opponent, Referee};
//!
//! let mut referee = Referee::new(Fleet::random(1));
//! let mut opponent = Opponent::new(2);
//! while let Some(at) = opponent.aim() {
//!     opponent.learn(at, referee.fire(at));
//! }
//! assert!(referee.all_sunk());
//! ```

mod dialogue;
mod fleet;
mod opponent;
mod referee;
mod screen;
mod ship;
mod span;
mod umpire;

pub use dialogue::Game;
pub use fleet::{Fleet, FleetError};
pub use opponent::Opponent;
pub use referee::{Referee, Verdict};
pub use screen::Square;
pub use ship::Ship;
pub use umpire::Umpire;

/// The message that follows the sinking of the last ship: "All ships have sunk."
pub const ALL_SUNK: &str = "Alle schepen zijn gezonken.";
