//! The baseline. Its size is subtracted from that of each other probe.

#![no_std]
#![no_main]

#[path = "../board.rs"]
mod board;

fn probe(input: &[u8]) -> bool {
    core::hint::black_box(input);
    true
}
