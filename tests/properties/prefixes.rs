//! Whatever text stands before bingo data, the result is the clean answer, a warning or an error.

use crate::seeded;
use proptest::prelude::*;
use raak_core::bingo::{Document, Parser};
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
        !is_numbers && !text.trim_start_matches(is_separator).starts_with('#')
    })
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { cases: 5000, ..seeded() })]

    #[test]
    fn text_before_data_never_loses_it_in_silence(
        prefix in prefix(),
        first_row in 0..20usize,
        place in 0..4,
        first_draws in 1..20usize,
        between_boards in prop::sample::select(&["", "\n", "Board\n"]),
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
        if let Ok(document @ Document { skipped: None, .. }) = read(&lines) {
            prop_assert_eq!(document, clean);
        }
    }
}
