//! The strict trebuchet parser with its sum. The first byte of the input says whether words count.

#![no_std]
#![no_main]

#[path = "../board.rs"]
mod board;

use core::hint::black_box;
use raak_core::Parse;
use raak_core::trebuchet::{Digits, StrictParser, Sum};

/// Its size in the image tells the size of the parser on the chip.
#[used]
static mut STATE: [u8; size_of::<StrictParser<Sum>>()] = [0; _];

fn probe(input: &[u8]) -> bool {
    let digits = if input.first() == Some(&b'w') { Digits::AsciiAndWords } else { Digits::Ascii };
    black_box(black_box(&mut StrictParser::new(digits, Sum::new())).parse(input)).is_ok()
}
