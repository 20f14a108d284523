use crate::forms::Form;
use crate::seeded;
use proptest::prelude::*;
use raak_core::ErrorKind::NoValues;
use raak_core::Parse;
use raak_core::trebuchet::{Digits, Document, Parser, Sum};
use raak_tests::collect;
use raak_tests::documents::WORDS;

/// Tries every digit and word at every place in the line.
fn model(line: &str, digits: Digits) -> Option<u8> {
    let line = line.to_ascii_lowercase();
    let digit_at = |(at, character): (usize, char)| {
        let word = (1..)
            .zip(WORDS)
            .find(|(_, word)| digits == Digits::AsciiAndWords && line[at..].starts_with(word));
        character.to_digit(10).or(word.map(|(value, _)| value))
    };
    let found: Vec<u32> = line.char_indices().filter_map(digit_at).collect();
    Some((found.first()? * 10 + found.last()?) as u8)
}

proptest! {
    #![proptest_config(seeded())]

    /// `/` and `%` differ from `o` and `e` only in high bits, as do `ů` and `ť`.
    #[test]
    fn every_form_sums_as_the_model_does(
        lines in prop::collection::vec(
            "((?i-u:one|two|three|four|five|six|seven|eight|nine|on|tw|hree|ight|even|ne)|[0-9a-z ,/%éůť٣²\x0f]){0,6}",
            0..8,
        ),
        digits in prop::sample::select(&[Digits::Ascii, Digits::AsciiAndWords]),
        seed: u64,
    ) {
        let mut form = Form::new(seed);
        for line in &lines {
            form.blanks();
            form.bytes.extend(line.as_bytes());
            form.blanks();
            form.line_end();
        }
        let text = form.finish();
        let values: Vec<u8> = lines.iter().filter_map(|line| model(line, digits)).collect();
        let is_skipped = |line: &String| !line.trim_matches(' ').is_empty() && model(line, digits).is_none();
        let skipped: Vec<u64> = (1..).zip(&lines).filter(|(_, line)| is_skipped(line)).map(|(at, _)| at).collect();

        // The default rules give the same sum, unless they skip a comment or refuse the text.
        let by_default = Parser::new(digits, Sum::new()).parse(&text).map(|total| total.sum);
        if by_default.is_ok() && !lines.iter().any(|line| line.contains("//")) {
            prop_assert_eq!(by_default, Ok(values.iter().map(|&value| u64::from(value)).sum()));
        }

        match Parser::any_text(digits, Sum::new()).parse(&text) {
            Err(error) => prop_assert_eq!((error.kind, values.len()), (NoValues, 0)),
            Ok(total) => {
                prop_assert_eq!(total.sum, values.iter().map(|&value| u64::from(value)).sum::<u64>());
                let warning = total.warning.map(|warning| (warning.count.get(), warning.first_line));
                prop_assert_eq!(warning, skipped.first().map(|&line| (skipped.len() as u64, line)));

                let kept = collect!(Parser::any_text(digits, Document::<8>::new()), &text).unwrap();
                prop_assert_eq!(&kept.values[..], &values[..]);
                prop_assert_eq!(kept.warning, total.warning);
            }
        }
    }
}
