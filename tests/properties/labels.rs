//! When the lines of a grid with labels or a header are swapped, doubled or dropped, the result is the
//! answer that its labels give, or an error.

use crate::seeded;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use raak_core::Parse;
use raak_core::zeeslag::{Axes, Grid, Parser};

/// A row's label, with `@` for its letter or number, and the axes that it stands for.
const LABELS: &[(&str, Axes)] = &[
    ("@ ", Axes::LetterIsColumn),
    ("@: ", Axes::LetterIsColumn),
    ("row@: ", Axes::LetterIsColumn),
    ("grid[@] = ", Axes::LetterIsColumn),
    ("Row @ of 10: ", Axes::LetterIsColumn),
    ("@ ", Axes::LetterIsRow),
    ("Row @: ", Axes::LetterIsRow),
    ("row@: ", Axes::LetterIsRow),
];

/// The names of the rows, and those of the columns.
fn names(axes: Axes) -> [Vec<String>; 2] {
    let numbers = (1..=10).map(|number| number.to_string()).collect();
    let letters = ('A'..='J').map(String::from).collect();
    if axes == Axes::LetterIsColumn { [numbers, letters] } else { [letters, numbers] }
}

fn row(cells: impl Iterator<Item = bool>) -> String {
    cells.map(|is_ship| if is_ship { "1 " } else { "0 " }).collect()
}

fn grid(cells: &[[bool; 10]; 10], axes: Axes) -> Grid {
    let places = (0..10).flat_map(|row| (0..10).map(move |column| (row, column)));
    let ships = places.filter(|&(row, column)| cells[usize::from(row)][usize::from(column)]);
    ships.map(|(row, column)| axes.coordinate(row, column).unwrap()).collect()
}

fn edit<T: Clone>(items: &mut Vec<T>, (kind, one, other): (u8, Index, Index)) {
    let (one, other) = (one.index(items.len()), other.index(items.len()));
    match kind {
        0 => items.swap(one, other),
        1 => items.insert(other, items[one].clone()),
        _ => _ = items.remove(one),
    }
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { cases: 3000, ..seeded() })]

    /// A `Grid` as the sink ignores most lines after the tenth row, so it is the hardest case.
    #[test]
    fn rows_out_of_place_never_give_another_grid(
        cells: [[bool; 10]; 10],
        (label, axes) in select(LABELS),
        has_header: bool,
        edits in prop::collection::vec((0..3u8, any::<Index>(), any::<Index>()), 0..4),
    ) {
        let [rows, columns] = names(axes);
        let labelled = rows.iter().zip(cells).map(|(name, cells)| label.replace('@', name) + &row(cells.into_iter()));
        let mut lines: Vec<String> = has_header.then(|| columns.join(" ")).into_iter().chain(labelled).collect();
        let counts_up = label != "Row @ of 10: " && (label, axes) != ("row@: ", Axes::LetterIsRow);
        lines.push("B9".into());
        edits.iter().for_each(|&step| edit(&mut lines, step));
        match Parser::new(Axes::LetterIsColumn, Grid::new()).parse(lines.join("\n").as_bytes()) {
            Ok(found) => prop_assert_eq!(found, grid(&cells, axes), "{:#?}", lines),
            Err(_) => prop_assert!(!edits.is_empty() || !counts_up),
        }
    }

    /// The header's labels move with their columns, over rows that have none.
    #[test]
    fn columns_out_of_place_never_give_another_grid(
        cells: [[bool; 10]; 10],
        axes in select(&[Axes::LetterIsColumn, Axes::LetterIsRow]),
        option in select(&[Axes::LetterIsColumn, Axes::LetterIsRow]),
        corner in select(&["", "x "]),
        step in prop::option::of((0..3u8, any::<Index>(), any::<Index>())),
    ) {
        let ([_, names], mut order) = (names(axes), Vec::from_iter(0..10));
        step.into_iter().for_each(|step| edit(&mut order, step));
        let header: Vec<&str> = order.iter().map(|&column| &*names[column]).collect();
        let rows = cells.map(|cells| row(order.iter().map(|&column| cells[column])));
        let text = format!("{corner}{}\n{}", header.join(" "), rows.join("\n"));
        match Parser::new(option, Grid::new()).parse(text.as_bytes()) {
            Ok(found) => prop_assert_eq!(found, grid(&cells, axes), "{}", text),
            Err(_) => prop_assert!(step.is_some() || option != axes),
        }
    }
}
