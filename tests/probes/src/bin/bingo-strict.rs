//! The strict bingo parser with its scoring.

#![no_std]
#![no_main]

#[path = "../board.rs"]
mod board;

use core::hint::black_box;
use raak_core::Parse;
use raak_core::bingo::{Pick, Scorer, StrictParser};

/// Its size in the image tells the size of the parser on the chip.
#[used]
static mut STATE: [u8; size_of::<StrictParser<Scorer<256>>>()] = [0; _];

fn probe(input: &[u8]) -> bool {
    let mut parser = StrictParser::new(Scorer::<256>::new(black_box(Pick::First)));
    let result = black_box(&mut parser).parse(input);
    black_box(&result).as_ref().map(|win| black_box(win.score())).is_ok()
}
