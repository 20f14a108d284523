use crate::forms::Form;
use crate::seeded;
use proptest::prelude::*;
use raak_core::Parse;
use raak_core::zeeslag::{Axes, Coordinate, Document, Parser, is_geraakt};
use raak_tests::collect;

/// Labels the rows if `labels` gives their axes.
fn write(
    cells: &[[bool; 10]; 10],
    axes: Axes,
    labels: Option<Axes>,
    shots: &[(u8, u8)],
    seed: u64,
) -> Vec<u8> {
    let mut form = Form::new(seed);
    form.titles();
    let letters = if form.flip() { 'A'..='J' } else { 'a'..='j' };
    let mut names: [Vec<String>; 2] =
        [letters.map(String::from).collect(), (1..=10).map(|number| number.to_string()).collect()];
    if labels.unwrap_or(axes) == Axes::LetterIsRow {
        names.reverse();
    }
    let [columns, rows] = names;
    if form.flip() {
        form.row(columns);
    }
    let point = ["", ".", ".0"][seed as usize % 3];
    let separated =
        |row: &[bool; 10]| row.iter().map(|&ship| format!("{}{point}", u8::from(ship))).collect::<Vec<_>>();
    if labels.is_none() && form.flip() {
        form.label();
        form.nested(cells.iter().map(separated));
    } else {
        let has_counting_labels = form.flip();
        for (index, (row, name)) in cells.iter().zip(rows).enumerate() {
            let is_packed = form.flip();
            let mut items = if is_packed {
                vec![row.map(|ship| if ship { "1" } else { "0" }).concat()]
            } else {
                separated(row)
            };
            form.blank_lines(0);
            match labels {
                Some(_) => items.insert(0, name + if form.flip() { ":" } else { "" }),
                None if has_counting_labels => form.bytes.extend(format!("grid[{index}] =").as_bytes()),
                None if index == 0 => _ = form.label(),
                None => {
                    form.row(items);
                    continue;
                }
            }
            form.row_after_label(items);
        }
    }
    for &(letter, number) in shots {
        let letter = char::from(if form.flip() { b'A' } else { b'a' } + letter).to_string();
        let mut parts = vec![letter, format!("{:0width$}", number + 1, width = 1 + usize::from(form.flip()))];
        if form.flip() {
            parts.reverse();
        } else if form.flip() {
            parts = vec![parts.join("-")];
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
        labels in prop::sample::select(&[None, Some(Axes::LetterIsColumn), Some(Axes::LetterIsRow)]),
        seed: u64,
    ) {
        // Bare row numbers are an error if the letter is to be the row.
        let axes = if labels == Some(Axes::LetterIsColumn) { Axes::LetterIsColumn } else { axes };
        let expected: Vec<bool> = shots.iter().map(|&(letter, number)| match labels.unwrap_or(axes) {
            Axes::LetterIsColumn => cells[usize::from(number)][usize::from(letter)],
            Axes::LetterIsRow => cells[usize::from(letter)][usize::from(number)],
        }).collect();
        let (text, mut answers) = (write(&cells, axes, labels, &shots, seed), Vec::new());
        Parser::new(axes, |_: Coordinate, raak| answers.push(raak)).parse(&text).unwrap();
        prop_assert_eq!(&answers, &expected);

        let kept = collect!(Parser::new(axes, Document::<8>::new()), &text).unwrap();
        prop_assert_eq!(kept.shots.iter().map(|&at| is_geraakt(&kept.grid, at)).collect::<Vec<_>>(), expected);
    }
}
