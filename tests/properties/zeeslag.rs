use crate::forms::Form;
use crate::{fault, seeded};
use proptest::prelude::*;
use raak_core::ErrorKind::*;
use raak_core::zeeslag::{Axes, Coordinate, Document, Parser, is_geraakt};
use raak_core::{Error, Parse};
use raak_tests::documents::grid;

fn collect(text: &str) -> Result<Document<2>, Error> {
    collect!(Parser::new(Axes::LetterIsColumn, Document::new()), text.as_bytes())
}

fn write(cells: &[[bool; 10]; 10], shots: &[(u8, u8)], seed: u64) -> Vec<u8> {
    let mut form = Form::new(seed);
    form.titles();
    for row in cells {
        let cells = row.map(|ship| u8::from(ship).to_string());
        let items = if form.flip() { cells.to_vec() } else { vec![cells.concat()] };
        form.blank_lines(0);
        form.row(items);
    }
    for &(letter, number) in shots {
        let letter = char::from(if form.flip() { b'A' } else { b'a' } + letter).to_string();
        let mut parts = vec![letter, format!("{:0width$}", number + 1, width = 1 + usize::from(form.flip()))];
        if form.flip() {
            parts.reverse();
        }
        if form.flip() {
            parts.insert(1, "-".into());
        }
        let items = if form.flip() { vec![parts.concat()] } else { parts };
        form.blank_lines(0);
        form.row(items);
    }
    form.finish()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_form_answers_as_an_array_does(
        cells: [[bool; 10]; 10],
        shots in prop::collection::vec((0..10u8, 0..10u8), 1..8),
        axes in prop::sample::select(&[Axes::LetterIsColumn, Axes::LetterIsRow]),
        seed: u64,
    ) {
        let expected: Vec<bool> = shots.iter().map(|&(letter, number)| match axes {
            Axes::LetterIsColumn => cells[usize::from(number)][usize::from(letter)],
            Axes::LetterIsRow => cells[usize::from(letter)][usize::from(number)],
        }).collect();
        let (text, mut answers) = (write(&cells, &shots, seed), Vec::new());
        Parser::new(axes, |_: Coordinate, raak| answers.push(raak)).parse(&text).unwrap();
        prop_assert_eq!(&answers, &expected);

        let kept = collect!(Parser::new(axes, Document::<8>::new()), &text).unwrap();
        prop_assert_eq!(kept.shots.iter().map(|&at| is_geraakt(&kept.grid, at)).collect::<Vec<_>>(), expected);
    }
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
fn faulty_coordinates_have_their_place_and_cause() {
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
        ("0 0 0 0 0 0 0 0 0 0", 1, LongGrid),
        ("0000000000", 1, LongGrid),
    ] {
        assert_eq!(fault(collect(&(grid() + line))), (11, column, kind), "{line}");
        assert_eq!(line.parse::<Coordinate>(), Err(kind));
    }
}

#[test]
fn faulty_grids_have_their_place_and_cause() {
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
        assert_eq!(fault(collect(&text)), expected, "{text:?}");
    }
}
