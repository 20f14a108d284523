use crate::error_of;
use raak_core::ErrorKind::*;
use raak_core::zeeslag::{Axes, Coordinate, Document, Grid, Parser, StrictParser};
use raak_core::{Error, Parse};
use raak_tests::collect;
use raak_tests::documents::{grid, squares};

pub fn collect(text: &str) -> Result<Document<2>, Error> {
    collect!(Parser::new(Axes::LetterIsColumn, Document::new()), text.as_bytes())
}

#[test]
fn a_coordinate_off_the_grid_cannot_be_made() {
    assert_eq!(Coordinate::new('j', 10).unwrap().to_string(), "J10");
    for (letter, number) in [('K', 1), ('@', 1), ('Ł', 1), ('A', 0), ('A', 11), ('A', 255)] {
        assert_eq!(Coordinate::new(letter, number), None);
    }
    assert_eq!(Axes::LetterIsRow.coordinate(10, 0), None);
}

#[test]
fn an_error_in_a_coordinate_has_its_place_and_cause() {
    let stray = |found| NotACoordinate { found };
    for (line, column, kind) in [
        ("K1", 1, stray('K')),
        ("A0", 2, OffGrid),
        ("A 11", 3, OffGrid),
        ("A257", 2, OffGrid),
        ("B1 0", 4, stray('0')),
        ("1B0", 3, stray('0')),
        ("B9 C3", 4, stray('C')),
        ("BB9", 2, stray('B')),
        ("-9B", 1, stray('-')),
        ("B9-", 3, stray('-')),
        ("B-9-1", 4, stray('-')),
        ("B9.", 3, stray('.')),
        ("B", 2, HalfCoordinate),
        ("9", 2, HalfCoordinate),
        ("B9x", 3, stray('x')),
        ("B 9.", 4, stray('.')),
        ("B - 9", 3, stray('-')),
        ("B-11", 3, OffGrid),
        ("1) B9", 4, stray('B')),
    ] {
        assert_eq!(error_of(collect(&(grid() + line))), (11, column, kind), "{line}");
        assert_eq!(line.parse::<Coordinate>(), Err(kind));
    }
}

#[test]
fn an_error_in_a_grid_has_its_place_and_cause() {
    let row = "0000000000\n";
    for (text, expected) in [
        ("".into(), (1, 1, ShortGrid { rows: 0 })),
        ("0 0 2".into(), (1, 5, NotACell { found: '2' })),
        ("0 O".into(), (1, 3, NotACell { found: 'O' })),
        ("000000000\n".into(), (1, 10, ShortGridRow { cells: 9 })),
        ("00000000000".into(), (1, 11, LongGridRow)),
        ("0 10 0 0 0 0 0 0 0".into(), (1, 4, MixedGridRow)),
        ("10 0 0 0 0 0 0 0 0".into(), (1, 4, MixedGridRow)),
        (row.repeat(9) + "B1", (10, 1, ShortGrid { rows: 9 })),
        (row.repeat(10), (11, 1, NoCoordinates)),
        (row.repeat(10) + "A1\nA2\nA3", (13, 3, Full { capacity: 2 })),
    ] {
        assert_eq!(error_of(collect(&text)), expected, "{text:?}");
    }
}

#[test]
fn a_row_is_an_eleventh_only_after_a_grid() {
    for row in [
        "0 0 0 0 0 0 0 0 0 0",
        "0000000000",
        "K 0 0 0 0 0 0 0 0 0 0",
        "11 0000000000",
        "J 0000000001",
        "0100O00000",
        "Row 11: 0.0 0 0 0 0 0 0 0 0 0 x",
    ] {
        assert_eq!(error_of((grid() + row).parse::<Grid>()), (11, 1, LongGrid), "{row}");
        assert_eq!(error_of(collect(&(grid() + row))), (11, 1, LongGrid), "{row}");
    }
    for text in [
        "Saved 2011-11-01 10:11:00",
        "A1 B1 C1 D1 E1 F1 G1 H1 I1 J1",
        "# old: 0000000000",
        "// old 0000000000",
        "Удачи",
    ] {
        assert_eq!((grid() + text).parse::<Grid>(), grid().parse(), "{text}");
    }
    assert_eq!("0000000000".parse::<Coordinate>(), Err(HalfCoordinate));
}

#[test]
fn a_cell_is_zero_or_one_however_it_is_written() {
    assert_eq!(collect(&(grid().replace(' ', ".0 ") + "A1")), collect(&(grid() + "A1")));
    assert!(collect(&("1.0 1.0 1. 1 1 1 1 1 1 1.00\n".repeat(10) + "A1")).is_ok());
    for (text, expected) in [
        ("0.0 0.1", (1, 7, Fraction)),
        ("0.0 1.5", (1, 7, Fraction)),
        ("1.0e+00", (1, 4, NotACell { found: 'e' })),
        ("1.0.0", (1, 4, NotACell { found: '.' })),
        ("10.0", (1, 3, NotACell { found: '.' })),
        ("0 .0", (1, 3, NotACell { found: '.' })),
        ("0\u{200b}1", (1, 3, SplitNumber)),
        ("0 0: 0", (1, 4, NotACell { found: ':' })),
        ("0102", (1, 4, NotACell { found: '2' })),
    ] {
        assert_eq!(error_of(collect(text)), expected, "{text:?}");
    }
}

#[test]
fn nested_lists_are_a_grid_only_when_whole() {
    let nested = |rows| format!("[{}]\nB9", vec!["[0 0 0 0 0 0 0 0 0 0]"; rows].join(", "));
    assert!(collect(&nested(10)).is_ok());
    for rows in [2, 9, 11] {
        assert_eq!(error_of(collect(&nested(rows))).2, BrokenList, "{rows}");
        assert_eq!(error_of(collect(&format!("grid = {}", nested(rows)))).2, BrokenList, "{rows}");
    }
    assert_eq!(error_of(collect(&format!("1: {}", nested(10)))).2, BrokenList);
    assert_eq!(error_of(collect(&format!("0000000000\n{}", nested(10)))), (2, 1, ShortGrid { rows: 1 }));
}

#[test]
fn a_row_that_starts_with_a_letter_o_is_refused_on_its_line() {
    for index in 0..10 {
        let mut rows = ["0 0 0 0 0 0 0 0 0 0\n"; 10];
        rows[index] = " O 0 0 0 0 0 0 0 0 0\n";
        let text = format!("A B C D E F G H I J\n{}B9", rows.concat());
        assert_eq!(error_of(collect(&text)), (index as u64 + 2, 2, NumbersInTitle { first: 'O' }), "{text}");
    }
}

#[test]
fn a_comment_may_stand_anywhere_but_inside_the_grid() {
    let text = format!("# 1 1 1\n//\n{}# 0000000000\nB9\n// A1 B1\n#", grid());
    assert_eq!(collect(&text), collect(&(grid() + "B9")));
    assert_eq!(
        error_of(collect(&text.replacen("0 0 1\n", "0 0 1\n# x\n", 1))),
        (4, 1, ShortGrid { rows: 1 })
    );
    assert_eq!(error_of(collect(&(grid() + "#1 B1"))), (11, 1, NotACoordinate { found: '#' }));
    assert_eq!(error_of(collect(&(grid() + "# B1"))), (11, 5, NoCoordinates));
    assert_eq!("# B1".parse::<Coordinate>(), Err(NotACoordinate { found: '#' }));
}

#[test]
fn a_coordinate_above_the_grid_is_an_error() {
    for shot in ["B9", "b 9", "B-9", "B10", "(b, 10)", "9B"] {
        assert_eq!(error_of(collect(&format!("Title\n{shot}\n{}A1", grid()))), (2, 1, CoordinateAboveGrid));
    }
    for title in ["K9", "B11", "B9 is mine", "B", "Shot: B9"] {
        assert_eq!(collect(&format!("{title}\n{}A1", grid())), collect(&(grid() + "A1")), "{title}");
    }
}

#[test]
fn a_grid_of_letters_is_told_that_cells_are_0_or_1() {
    for shots in ["", "B9"] {
        let message = collect(&("MMKMMMMMMM\n".repeat(10) + shots)).unwrap_err().to_string();
        assert!(message.ends_with("cells that are 0 or 1"), "{message}");
    }
}

#[test]
fn no_parser_has_a_grid_after_a_line_that_may_be_an_eleventh_row() {
    for (rest, has_grid) in [
        ("0100000000", false),
        ("B9\n0100000000", false),
        ("0 1 0", false),
        ("?100", false),
        ("", true),
        ("K1", true),
        ("B9\n?", true),
    ] {
        let (text, expected) = (grid() + rest, has_grid.then(|| grid().parse().unwrap()));
        let (mut lenient, mut strict) = (Parser::<Document>::default(), StrictParser::<Document>::default());
        assert!(lenient.parse(text.as_bytes()).is_err() && strict.parse(text.as_bytes()).is_err(), "{rest}");
        assert_eq!((lenient.grid().copied(), strict.grid().copied()), (expected, expected), "{rest}");
    }
}

#[test]
fn a_grid_is_read_without_coordinates_and_prints_as_it_was_written() {
    let parsed: Grid = grid().parse().unwrap();
    assert_eq!(parsed.to_string(), grid());
    assert_eq!((grid() + "B9\nK11").parse(), Ok(parsed));

    let mut copy = Grid::from_iter(Coordinate::all());
    parsed.iter().for_each(|(at, is_ship)| copy.set(at, is_ship));
    assert_eq!(copy, parsed);
    assert!(Coordinate::all().eq(squares()) && Coordinate::all().is_sorted());
}
