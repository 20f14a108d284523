//! The whole game of zeeslag: its rules, an opponent, and the dialogue with a person.
//!
//! All randomness comes from the caller, as a seed. A seed gives the same game on every platform.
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

/// What is said after the last ship has sunk.
pub const ALL_SUNK: &str = "Alle schepen zijn gezonken.";
