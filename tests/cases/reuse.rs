//! The calls that firmware uses around a parser: reset, a line at a time, and a grid on its own.

use crate::error_of;
use raak_core::zeeslag::{Axes, Coordinate, Grid};
use raak_core::{ErrorKind, Parse, bingo, trebuchet, zeeslag};
use raak_tests::commands::sample;
use raak_tests::documents::{grid, squares};

/// Feeds each prefix of `earlier` and resets the parser, which must then read `text` as a new parser does.
macro_rules! assert_resets {
    ($new:expr, $earlier:expr, $text:expr, $kept:expr) => {
        let mut fresh = $new;
        let expected = (fresh.parse($text.as_bytes()).unwrap(), $kept(fresh.sink()));
        let mut parser = $new;
        for length in 0..=$earlier.len() {
            parser.reset();
            let _ = parser.feed(&$earlier.as_bytes()[..length]);
            parser.reset();
            assert_eq!(
                (parser.parse($text.as_bytes()).unwrap(), $kept(parser.sink())),
                expected,
                "after {length}"
            );
        }
    };
}

#[test]
fn a_reset_parser_forgets_all_but_its_options() {
    let tie = format!("é 1,\n1,2,3\n{}x", "1 1 1 1 1\n2 2 2 2 2\n1 1 1 1 3\n".repeat(5));
    let boards = sample("boards01.txt");
    assert_resets!(
        bingo::Parser::new(bingo::Scorer::<30>::new(bingo::Pick::Last)),
        tie,
        boards,
        bingo::Scorer::leader
    );
    assert_resets!(bingo::Parser::new(bingo::Document::<30, 3>::new()), tie, boards, Clone::clone);

    let (words, odd) = (trebuchet::Digits::AsciiAndWords, "1 2\nx\nton\0");
    assert_resets!(trebuchet::Parser::new(words, trebuchet::Sum::new()), odd, "e2one", Clone::clone);
    assert_resets!(
        trebuchet::Parser::new(words, trebuchet::Document::<2>::new()),
        odd,
        "e2one",
        Clone::clone
    );

    let numbered: String = (1..=10).map(|row| format!("{row} 1111111111\n")).collect();
    let (earlier, shots) = (numbered + "A1\nK", sample("rooster.txt"));
    assert_resets!(
        zeeslag::Parser::new(Axes::LetterIsRow, zeeslag::Document::<1>::new()),
        earlier,
        shots,
        Clone::clone
    );
}

#[test]
fn so_does_a_strict_one() {
    let (boards, scorer) = (sample("boards01.txt"), || bingo::Scorer::<30>::new(bingo::Pick::Last));
    assert_resets!(bingo::StrictParser::new(scorer()), boards, boards, bingo::Scorer::leader);
    let words = trebuchet::Digits::AsciiAndWords;
    assert_resets!(
        trebuchet::StrictParser::new(words, trebuchet::Sum::new()),
        "1 \nton",
        "e2one",
        Clone::clone
    );
    let (earlier, shots) = ("1111111111\n".repeat(10) + "A1 \nK", sample("rooster.txt"));
    let document = zeeslag::Document::<1>::new;
    assert_resets!(zeeslag::StrictParser::new(Axes::LetterIsRow, document()), earlier, shots, Clone::clone);
}

#[test]
fn a_warning_does_not_outlive_a_reset() {
    let mut parser = bingo::Parser::<bingo::Scorer>::default();
    assert!(parser.parse(format!("x 1,\n{}", sample("boards01.txt")).as_bytes()).unwrap().skipped.is_some());
    parser.reset();
    assert_eq!(parser.parse(sample("boards01.txt").as_bytes()).unwrap().skipped, None);
}

#[test]
fn feed_line_stops_after_any_line_end() {
    let mut parser = trebuchet::Parser::<trebuchet::Sum>::default();
    for (bytes, taken, sum) in [
        ("1\n2\n", 2, 11),
        ("2\r\n3", 3, 33),
        ("3\r4", 2, 66),
        ("4", 1, 66),
        ("5\r", 2, 111),
        ("\n6\n", 1, 111),
        ("", 0, 111),
    ] {
        assert_eq!((parser.feed_line(bytes.as_bytes()), parser.sink().sum), (Ok(taken), sum), "{bytes:?}");
    }
    assert_eq!(error_of(parser.feed_line(b"7\0\n")), (5, 2, ErrorKind::NotText));
}

#[test]
fn a_lent_sink_keeps_its_limit_and_gets_every_call() {
    let mut scorer = bingo::Scorer::<10>::default();
    assert_eq!(
        error_of(bingo::Parser::new(&mut scorer).parse(b"10")),
        (1, 1, ErrorKind::NumberTooLarge { largest: 9 })
    );
    let mut sum = trebuchet::Sum::new();
    trebuchet::Parser::new(trebuchet::Digits::Ascii, &mut sum).parse(b"1 2\none").unwrap();
    assert!(sum.sum == 12 && sum.several_words.is_some() && sum.has_spelled_digits);
}

#[test]
fn a_lent_zeeslag_document_is_filled_limited_and_reset() {
    let mut document = zeeslag::Document::<1>::new();
    let mut parser = zeeslag::StrictParser::new(Axes::LetterIsColumn, &mut document);
    assert_eq!(
        error_of(parser.parse((grid() + "A1\nA2").as_bytes())),
        (12, 3, ErrorKind::Full { capacity: 1 })
    );
    parser.reset();
    parser.parse((grid() + "B9").as_bytes()).unwrap();
    assert_eq!(document.grid, grid().parse().unwrap());
    assert_eq!(document.shots, ["B9".parse().unwrap()]);
}

#[test]
fn a_grid_is_read_without_coordinates_and_prints_as_it_was_written() {
    let parsed: Grid = grid().parse().unwrap();
    assert_eq!(parsed.to_string(), grid());
    assert_eq!((grid() + "B9\nK11").parse(), Ok(parsed));
    assert_eq!(error_of((grid() + "0000000000").parse::<Grid>()), (11, 1, ErrorKind::LongGrid));

    let mut copy = Grid::from_iter(Coordinate::all());
    parsed.iter().for_each(|(at, is_ship)| copy.set(at, is_ship));
    assert_eq!(copy, parsed);
    assert!(Coordinate::all().eq(squares()) && Coordinate::all().is_sorted());
}
