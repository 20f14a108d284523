//! Seeded properties of the core and the console, against plain models.

mod accidents;
mod bingo;
mod console;
mod edits;
#[cfg(feature = "simd")]
mod fast_path;
mod forms;
mod game;
mod labels;
mod strict;
mod text;
mod trebuchet;
mod zeeslag;

use proptest::test_runner::{Config, RngAlgorithm, RngSeed};

fn seeded() -> Config {
    Config {
        cases: 500,
        // The default, ChaCha, takes most of the time unless it is optimised.
        rng_algorithm: RngAlgorithm::XorShift,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
