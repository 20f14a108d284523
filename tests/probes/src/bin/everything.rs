//! Calls the code that the other probes leave out, so that it is proven free of panics too.

#![no_std]
#![no_main]

#[path = "../board.rs"]
mod board;

use core::hint::black_box;
use raak_core::game::{Fleet, Game, Umpire};
use raak_core::link::{Decoder, Encoder, Header};
use raak_core::zeeslag::Coordinate;
use raak_core::{Parse, bingo, trebuchet, zeeslag};

/// Hides the parser's state from the optimiser, so that the proof holds for every state.
fn drive(mut parser: impl Parse, input: &[u8]) {
    let _ = black_box(black_box(&mut parser).feed(input));
    let _ = black_box(black_box(&mut parser).feed_line(input));
    let _ = black_box(black_box(&mut parser).finish());
    black_box(parser.cursor()).replay(input, |at, character| _ = black_box((at, character)));
}

fn probe(input: &[u8]) -> bool {
    drive(bingo::Parser::new(bingo::Document::<10, 10>::new()), input);
    drive(trebuchet::Parser::new(trebuchet::Digits::Ascii, trebuchet::Document::<10>::new()), input);
    drive(trebuchet::Parser::any_text(trebuchet::Digits::Ascii, trebuchet::Sum::new()), input);
    drive(zeeslag::Parser::new(zeeslag::Axes::LetterIsRow, zeeslag::Document::<10>::new()), input);
    drive(bingo::StrictParser::new(bingo::Document::<10, 10>::new()), input);
    drive(trebuchet::StrictParser::new(trebuchet::Digits::Ascii, trebuchet::Document::<10>::new()), input);
    drive(zeeslag::StrictParser::new(zeeslag::Axes::LetterIsRow, zeeslag::Document::<10>::new()), input);
    let _ = black_box(bingo::score::<100>(black_box(&[]), black_box(&[]), black_box(bingo::Pick::Last)));
    black_box(black_box(<bingo::Scorer>::default()).win_of(black_box(&bingo::Board::default())));
    let _ = black_box(black_box("").parse::<Coordinate>());
    let _ = black_box(black_box("").parse::<zeeslag::Grid>().map(|grid| grid.iter().last()));
    let mut card = bingo::Card::new(black_box(bingo::Board::default()));
    black_box(&mut card).mark(black_box(0));
    black_box((card.score(), card.winning_lines().last()));

    let fleet = Fleet::new(black_box(zeeslag::Grid::new())).ok();
    black_box(fleet.map(|fleet| fleet.ships().flat_map(|(_, squares)| squares).last()));
    black_box(black_box(&mut Game::new(black_box(0), fleet)).take_turn(input));

    let (mut umpire, grid) = (Umpire::new(black_box(true)), black_box(zeeslag::Grid::new()));
    let _ = black_box(umpire.grid(&grid));
    if let Some(at) = Coordinate::new(black_box('A'), black_box(1)) {
        let verdict = black_box(&mut umpire).shot(&grid, at);
        black_box(umpire.ends_game(verdict));
    }

    let mut encoder = Encoder::start(|byte| _ = black_box(byte));
    black_box(&mut encoder).push(black_box(0), |byte| _ = black_box(byte));
    encoder.finish(|byte| _ = black_box(byte));
    black_box(black_box(&mut Decoder::new()).push_run(input));
    black_box((black_box(&mut Decoder::new()).push(black_box(0)), Header::parse(input)));
    true
}
