//! The baseline that the other probes are weighed against.

#![no_std]
#![no_main]

#[path = "../board.rs"]
mod board;

fn probe(input: &[u8]) -> bool {
    core::hint::black_box(input);
    true
}
