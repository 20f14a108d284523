//! The strict zeeslag parser with its lookup.

#![no_std]
#![no_main]

#[path = "../board.rs"]
mod board;

use core::hint::black_box;
use raak_core::Parse;
use raak_core::zeeslag::{Axes, Coordinate, StrictParser};

/// Its size in the image tells the size of the parser on the chip, with a callback of one word.
#[used]
static mut STATE: [u8; size_of::<StrictParser<fn(Coordinate, bool)>>()] = [0; _];

fn probe(input: &[u8]) -> bool {
    let mut parser = StrictParser::new(black_box(Axes::LetterIsColumn), |at: Coordinate, raak: bool| {
        _ = black_box((at, raak))
    });
    black_box(black_box(&mut parser).parse(input)).is_ok()
}
