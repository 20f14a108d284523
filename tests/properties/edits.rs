//! After one mark is put into a document or written over a character, the document gives the data of its
//! clean form, or an error. The same holds for a list that is cut off.

use crate::seeded;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use raak_core::{Parse, bingo, trebuchet, zeeslag};
use raak_tests::{collect, documents};
use std::fmt::Debug;

const MARKS: &str = " \t,;|\"'`[]{}()#:=.-+*/\\<>_!?\u{a0}–→•“°×";

#[derive(Clone, Debug)]
enum Edit {
    Insert(char),
    Overwrite(char),
    Cut,
}

fn edits() -> impl Strategy<Value = (Index, Edit)> {
    let mark = || select(Vec::from_iter(MARKS.chars()));
    let (insert, overwrite) = (mark().prop_map(Edit::Insert), mark().prop_map(Edit::Overwrite));
    let edit = prop_oneof![4 => insert, 4 => overwrite, 1 => Just(Edit::Cut)];
    (any::<Index>(), edit)
}

/// Returns the edited text, or `None` if a person could have meant that text as it stands.
fn apply(clean: &str, (place, edit): (Index, Edit)) -> Option<String> {
    let (before, after) = clean.split_at(place.index(clean.len()));
    let (mark, after, loses_character) = match edit {
        Edit::Cut => {
            return (before.matches('[').count() > before.matches(']').count()).then(|| before.into());
        }
        Edit::Insert(mark) => (mark, after, false),
        Edit::Overwrite(mark) => (mark, &after[1..], after.starts_with(|c: char| c.is_ascii_alphanumeric())),
    };
    let line_before = before.rsplit('\n').next().unwrap();
    let line_after = after.split('\n').next().unwrap();
    let has_data = |text: &str| text.contains(|c: char| c.is_ascii_alphanumeric());
    let is_at_edge = !has_data(line_before.rsplit('[').next().unwrap())
        || !has_data(line_after.split(']').next().unwrap());

    let shortens_data = loses_character && (mark.is_whitespace() || (is_at_edge && ",;|'".contains(mark)));
    let splits_draw =
        mark == ',' && !before.contains('\n') && line_before.ends_with(|c: char| c.is_ascii_digit());
    let makes_comment = mark == '#' && !has_data(line_before);
    let makes_title =
        loses_character && !format!("{before}{line_after}").contains(|c: char| c.is_ascii_digit());
    (!(shortens_data || splits_draw || makes_comment || makes_title))
        .then(|| format!("{before}{mark}{after}"))
}

fn check<T: PartialEq + Debug, E: Debug>(
    clean: &str,
    edit: (Index, Edit),
    read: impl Fn(&str) -> Result<T, E>,
) {
    let expected = read(clean).expect(clean);
    if let Some(edited) = apply(clean, edit)
        && let Ok(found) = read(&edited)
    {
        assert_eq!(found, expected, "{edited}");
    }
}

/// The rows of `table` with other separators, or as nested lists.
fn write(table: &str, form: usize) -> String {
    let rows = table.lines().map(|row| Vec::from_iter(row.split_whitespace()));
    let lines = |write: fn(Vec<&str>) -> String| rows.clone().map(write).collect::<Vec<_>>();
    match form {
        0 => table.trim_end().into(),
        1 => lines(|row| row.join(",")).join("\n"),
        2 => lines(|row| format!("\"{}\"", row.join("\";\""))).join("\n"),
        3 => format!("[{}]", lines(|row| format!("[{}]", row.join(", "))).join(",\n ")),
        _ => format!("[{}]", lines(|row| format!("[{}]", row.join(", "))).join(", ")),
    }
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { cases: 3000, ..seeded() })]

    #[test]
    fn one_edit_never_changes_a_bingo_document(edit in edits(), form in 0..5usize, seed: u64) {
        let plain = documents::bingo(seed, 2);
        let (draws, boards) = plain.split_once("\n\n").unwrap();
        let draws = draws.split(',').take(12).collect::<Vec<_>>().join(" ");
        let draws = write(&draws, [1, 1, 2, 3, 3][form]);
        let boards: String = boards.split("\n\n").map(|board| format!("\n{}\n", write(board, form))).collect();
        check(&format!("{draws}\n{boards}"), edit, |text| {
            collect!(bingo::Parser::new(bingo::Document::<20, 2>::new()), text.as_bytes())
        });
    }

    #[test]
    fn one_edit_never_changes_a_trebuchet_sum(edit in edits(), is_list: bool, seed: u64) {
        let plain = documents::trebuchet(seed, 3);
        let clean = if is_list { format!("{:#?}\n", Vec::from_iter(plain.lines())) } else { plain };
        check(&clean, edit, |text| {
            trebuchet::Parser::<trebuchet::Sum>::default().parse(text.as_bytes()).map(|total| total.sum)
        });
    }

    #[test]
    fn one_edit_never_changes_a_zeeslag_document(edit in edits(), form in 0..8usize) {
        let grid = documents::grid();
        let labelled = |labels: &str| {
            labels.split(' ').zip(grid.lines()).map(|(label, row)| format!("{label} {row}\n")).collect()
        };
        let (letters, numbers) = ("A B C D E F G H I J", "1 2 3 4 5 6 7 8 9 10");
        let grid: String = match form {
            5 => grid.replace(' ', ""),
            6 => [format!("{letters}\n"), labelled(numbers)].concat(),
            7 => [format!("{numbers}\n"), labelled(letters)].concat(),
            _ => write(&grid, form) + "\n",
        };
        check(&(grid + "B9\nC4\nJ1\n"), edit, |text| {
            collect!(zeeslag::Parser::<zeeslag::Document<4>>::default(), text.as_bytes())
        });
    }
}
