//! The strict parsers: what they accept, and the place and cause of their errors.

use crate::bingo::ROWS;
use crate::error_of;
use raak_core::ErrorKind::{self, *};
use raak_core::trebuchet::{Digits, Sum};
use raak_core::zeeslag::{Axes, Coordinate, Grid};
use raak_core::{Error, Parse, bingo, trebuchet, zeeslag};
use raak_tests::commands::sample;
use raak_tests::documents::grid;

fn score(text: &str) -> Result<u64, Error> {
    bingo::StrictParser::<bingo::Scorer>::default().parse(text.as_bytes()).map(|win| win.score())
}

fn sum(text: &str) -> Result<u64, Error> {
    trebuchet::StrictParser::new(Digits::Ascii, Sum::new()).parse(text.as_bytes()).map(|total| total.sum)
}

fn hits(text: &str) -> Result<u64, Error> {
    let mut hits = 0;
    let count = |_: Coordinate, raak: bool| hits += u64::from(raak);
    zeeslag::StrictParser::new(Axes::LetterIsColumn, count).parse(text.as_bytes())?;
    Ok(hits)
}

#[test]
fn line_ends_outer_spaces_and_outer_empty_lines_are_free_and_only_ascii_is_text() {
    for (read, name, answer) in
        [(score as fn(&str) -> _, "boards01.txt", 4512), (sum, "data.txt", 142), (hits, "rooster.txt", 1)]
    {
        let text = sample(name);
        for line_end in ["\n", "\r\n", "\r", "  \n "] {
            assert_eq!(read(&format!("\n \n{text}\n\n").replace('\n', line_end)), Ok(answer), "{line_end:?}");
            assert_eq!(read(&text.trim_end().replace('\n', line_end)), Ok(answer), "{line_end:?}");
        }
        assert_eq!(error_of(read(&format!("\u{feff}{text}"))), (1, 1, NotAscii));
        assert_eq!(error_of(read("\n1\u{a0}")), (2, 2, NotAscii));
        assert_eq!(error_of(read("1\0")), (1, 2, NotText));
    }
}

#[test]
fn bingo_refuses_all_but_draws_and_boards() {
    let (draw, board) = (|found| NotADraw { found }, ROWS.concat());
    for (text, expected) in [
        ("".into(), (1, 1, NoDraws)),
        ("1,2\n\n".into(), (3, 1, NoBoards)),
        ("Game: 10, 7,4".into(), (1, 1, draw('G'))),
        (",1".into(), (1, 1, draw(','))),
        ("1,,2".into(), (1, 3, draw(','))),
        ("1, 2".into(), (1, 3, draw(' '))),
        ("1 ,2".into(), (1, 2, draw(' '))),
        ("1 2".into(), (1, 2, draw(' '))),
        ("1,2,\n3".into(), (1, 5, draw('\n'))),
        ("1,00256".into(), (1, 3, NumberTooLarge { largest: 255 })),
        ("1,2\n3,4".into(), (2, 1, NoEmptyLine)),
        (format!("1\n\n{board}0 1 2 3 4\n{board}"), (8, 1, NoEmptyLine)),
        ("1\n\n1\t2".into(), (3, 2, NotABoardNumber { found: '\t' })),
        ("1\n\n1,2".into(), (3, 2, NotABoardNumber { found: ',' })),
        ("1\n\n1 2 3 4\n".into(), (3, 8, ShortBoardRow { numbers: 4 })),
        ("1\n\n1 2 3 4 5 6".into(), (3, 11, LongBoardRow)),
        (format!("1\n\n{}\n{board}", ROWS[0]), (4, 1, ShortBoard { rows: 1 })),
        ("1\n\n1 2 3 4 5".into(), (3, 10, ShortBoard { rows: 1 })),
        (format!("1\n\n{board}"), (8, 1, NoWinner)),
    ] {
        assert_eq!(error_of(score(&text)), expected, "{text:?}");
    }
}

#[test]
fn trebuchet_refuses_all_but_short_words_with_a_value() {
    assert_eq!(sum(&format!(" 1{}2 ", "X".repeat(251))), Ok(12));
    assert_eq!(
        trebuchet::StrictParser::new(Digits::AsciiAndWords, Sum::new()).parse(b"twOne").unwrap().sum,
        21
    );
    for (text, expected) in [
        (format!(" 1{}2  ", "x".repeat(251)), (1, 256, LongLine)),
        (" \n".into(), (2, 1, NoValues)),
        ("1\ntwo\n".into(), (2, 4, LineWithoutValue)),
        ("1a b2".into(), (1, 3, NotALetterOrDigit { found: ' ' })),
        ("Total:132".into(), (1, 6, NotALetterOrDigit { found: ':' })),
        ("1 \t".into(), (1, 2, NotALetterOrDigit { found: ' ' })),
    ] {
        assert_eq!(error_of(sum(&text)), expected, "{text:?}");
    }
}

#[test]
fn zeeslag_refuses_all_but_ten_rows_and_coordinates() {
    let (row, stray) = ("0000000000\n", |found| NotACoordinate { found });
    assert_eq!(hits(&format!("0  1 0 0 0 0 0 0 0 0\n{}b1\n\nJ10\nB2", row.repeat(9))), Ok(1));
    for (text, expected) in [
        ("".into(), (1, 1, ShortGrid { rows: 0 })),
        ("A B C".into(), (1, 1, NotACell { found: 'A' })),
        ("0 2".into(), (1, 3, NotACell { found: '2' })),
        ("0 00".into(), (1, 4, MixedGridRow)),
        ("00 0".into(), (1, 4, MixedGridRow)),
        ("000000000\n".into(), (1, 10, ShortGridRow { cells: 9 })),
        ("00000000000".into(), (1, 11, LongGridRow)),
        (format!("{row}\n{row}"), (2, 1, ShortGrid { rows: 1 })),
        (row.repeat(9) + "B9", (10, 1, NotACell { found: 'B' })),
        (row.repeat(10), (11, 1, NoCoordinates)),
        (row.repeat(11), (11, 1, DigitAfterGrid)),
    ] {
        assert_eq!(error_of(hits(&text)), expected, "{text:?}");
    }
    for (line, column, kind) in [
        ("9B", 1, DigitAfterGrid),
        ("(B9)", 1, stray('(')),
        ("K1", 1, stray('K')),
        ("B", 2, HalfCoordinate),
        ("B 9", 2, stray(' ')),
        ("B-9", 2, stray('-')),
        ("B09", 2, stray('0')),
        ("B11", 3, OffGrid),
        ("B100", 4, OffGrid),
        ("B9 C4", 3, stray(' ')),
    ] {
        assert_eq!(error_of(hits(&(grid() + line))), (11, column, kind), "{line}");
        // A sink that wants no coordinates has them checked all the same.
        let mut parser = zeeslag::StrictParser::<Grid>::default();
        assert_eq!(error_of(parser.parse((grid() + line).as_bytes())), (11, column, kind), "{line}");
        // A line that does not start with a letter may be an eleventh row.
        let expected = line.starts_with(char::is_alphabetic).then(grid);
        assert_eq!(parser.grid().map(Grid::to_string), expected, "{line}");
    }
}

/// Lists the coordinates and the errors that it is asked to forgive.
#[derive(Default)]
struct Forgiving(Vec<String>);

impl zeeslag::Sink for Forgiving {
    type Output = String;

    fn shot(&mut self, _: &Grid, at: Coordinate) -> Result<(), ErrorKind> {
        self.0.push(at.to_string());
        Ok(())
    }

    fn forgive(&mut self, error: Error) -> bool {
        self.0.push(format!("{}:{}", error.position.line, error.position.column));
        true
    }

    fn finish(&mut self) -> Result<String, ErrorKind> {
        Ok(self.0.join(" "))
    }

    fn reset(&mut self) {
        self.0.clear();
    }
}

#[test]
fn a_sink_may_forgive_a_line_that_starts_with_a_letter() {
    let read = |lines| zeeslag::StrictParser::<Forgiving>::default().parse((grid() + lines).as_bytes());
    assert_eq!(read("KB9\nB\nB1 0\nc4").unwrap(), "11:1 12:2 13:3 C4");
    assert_eq!(error_of(read("0000000000")), (11, 1, DigitAfterGrid));
}
