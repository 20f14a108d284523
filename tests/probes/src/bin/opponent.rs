//! The opponent sinks a fleet. The length of the input is the seed.

#![no_std]
#![no_main]

#[path = "../board.rs"]
mod board;

use raak_core::game::{Fleet, Opponent, Referee};

fn probe(input: &[u8]) -> bool {
    let mut referee = Referee::new(Fleet::random(input.len() as u64));
    let mut opponent = Opponent::new(input.len() as u64 + 1);
    between_moves();
    while let Some(at) = opponent.aim() {
        opponent.learn(at, referee.fire(at));
        between_moves();
    }
    referee.all_sunk()
}

/// The benchmark splits the instruction trace into moves at this function.
#[inline(never)]
fn between_moves() {
    cortex_m::asm::nop();
}
