//! Has an unchecked index, and so must fail to link.

#![no_std]
#![no_main]

#[path = "../board.rs"]
mod board;

fn probe(input: &[u8]) -> bool {
    input[7] == 0
}
