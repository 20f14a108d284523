//! After one accident, a document gives the result of its clean form, or an error.

use crate::seeded;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use raak_core::bingo::{Document, Parser};
use raak_core::trebuchet::{self, Digits};
use raak_core::zeeslag::{self, Axes};
use raak_core::{Error, Parse};
use raak_tests::{collect, documents};

fn read(lines: &[String]) -> Result<Document<100, 4>, Error> {
    collect!(Parser::new(Document::new()), lines.join("\n").as_bytes())
}

/// The text must not be a comment or more numbers, because either would make another valid document.
fn prefix() -> impl Strategy<Value = String> {
    let text = "([a-zA-Z]{1,4}|[0-9]{1,2}|[ -/:-@\\[-`{-~]|[ :=,]|[\u{2003}\u{200b}\u{feff}\u{2028}é“•１]|\\PC){1,6}";
    text.prop_filter("a comment, or more numbers", |text| {
        let is_separator = |c: char| c.is_whitespace() || ",;\"'|`[]{}()\u{200b}\u{feff}".contains(c);
        let last_part = text.rsplit([':', '=']).next().unwrap().trim_matches(is_separator);
        let is_numbers =
            !last_part.is_empty() && last_part.chars().all(|c| c.is_ascii_digit() || is_separator(c));
        let start = text.trim_start_matches(is_separator);
        !is_numbers && !start.starts_with('#') && !start.starts_with("//")
    })
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { cases: 5000, ..seeded() })]

    #[test]
    fn text_before_data_never_loses_it(
        prefix in prefix(),
        first_row in 0..20usize,
        place in 0..4,
        first_draws in 1..20usize,
        between_boards in select(&["", "\n", "Board\n"]),
        seed: u64,
    ) {
        let text = documents::bingo(seed, 4).replace("\n\n", &format!("\n{between_boards}"));
        let mut lines: Vec<String> = text.lines().map(String::from).collect();
        let clean = read(&lines).unwrap();
        let rows: Vec<usize> = (1..lines.len()).filter(|&line| lines[line].len() == 14).collect();
        let prefixed = match place {
            0 => &[0],
            1 => {
                let (wrap, _) = lines[0].match_indices(',').nth(first_draws - 1).unwrap();
                lines[0].insert(wrap + 1, '\n');
                &[0]
            }
            2 => &rows[first_row..][..1],
            _ => &rows[first_row / 5 * 5..][..5],
        };
        prefixed.iter().for_each(|&line| lines[line].insert_str(0, &prefix));
        if let Ok(document) = read(&lines) {
            prop_assert_eq!(document, clean, "{:?}", lines);
        }
    }

    #[test]
    fn a_draw_that_is_lost_or_split_is_noticed(
        delimiter in select(&[",", ", ", ";", " | ", "\t"]),
        label in select(&["", "Draws: "]),
        place in 1..99usize,
        damaged in select(&["", " ", "1 2"]),
    ) {
        let mut lines: Vec<String> = documents::bingo(1, 4).lines().map(String::from).collect();
        let mut draws: Vec<&str> = lines[0].split(',').collect();
        draws[place] = damaged;
        lines[0] = format!("{label}{}", draws.join(delimiter));
        prop_assert!(read(&lines).is_err());
    }

    /// Neither a title, nor a line that is joined to the next, may change the sum.
    #[test]
    fn text_among_trebuchet_lines_never_counts(
        text in "[a-z0-9]{1,5}[ -/:-@\\[-`{-~\t\x1b\u{2028}]{1,2}[a-z0-9]{1,5}|(# |// |--|=)[ -~]{0,9}",
        place: Index,
        is_joined: bool,
        digits in select(&[Digits::Ascii, Digits::AsciiAndWords]),
    ) {
        let sum = |lines: &[String]| {
            let mut parser = trebuchet::Parser::new(digits, trebuchet::Sum::new());
            parser.parse(lines.join("\n").as_bytes()).map(|total| total.sum)
        };
        let mut lines: Vec<String> = documents::trebuchet(1, 3).lines().map(String::from).collect();
        let (clean, place) = (sum(&lines), place.index(3));
        if is_joined { lines[place] += &text } else { lines.insert(place, text) }
        let found = sum(&lines);
        prop_assert!(found.is_err() || found == clean, "{:?}", lines);
    }

    #[test]
    fn text_before_a_row_never_changes_the_grid(prefix in prefix(), line in 0..10usize) {
        let read = |lines: &[String]| {
            let parser = zeeslag::Parser::new(Axes::LetterIsColumn, zeeslag::Document::<100>::new());
            collect!(parser, lines.join("\n").as_bytes())
        };
        let mut lines: Vec<String> = documents::zeeslag().lines().map(String::from).collect();
        let clean = read(&lines);
        lines[line].insert_str(0, &prefix);
        let found = read(&lines);
        prop_assert!(found.is_err() || found == clean, "{:?}", &lines[..11]);
    }
}
