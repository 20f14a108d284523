use crate::forms::Form;
use crate::{fault, seeded};
use proptest::prelude::*;
use raak_core::ErrorKind::*;
use raak_core::Parse;
use raak_core::trebuchet::{Digits, Document, Parser, Sum};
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
            "((?i-u:one|two|three|four|five|six|seven|eight|nine|on|tw|hree|ight|even|ne)|[0-9a-z /%éůť٣²\x0f]){0,6}",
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

        match Parser::new(digits, Sum::new()).parse(&text) {
            Err(error) => prop_assert_eq!((error.kind, values.len()), (NoValues, 0)),
            Ok(total) => {
                prop_assert_eq!(total.sum, values.iter().map(|&value| u64::from(value)).sum::<u64>());
                let warning = total.warning.map(|warning| (warning.count.get(), warning.first_line));
                prop_assert_eq!(warning, skipped.first().map(|&line| (skipped.len() as u64, line)));
                let kept = collect!(Parser::new(digits, Document::<8>::new()), &text).unwrap();
                prop_assert_eq!((&kept.values[..], kept.warning), (&values[..], total.warning));
            }
        }
    }
}

#[test]
fn words_overlap_restart_and_stay_on_their_line() {
    for (text, sum) in [
        (&b"3twone"[..], 31),
        (b"oneight", 18),
        (b"ninine2fone", 91),
        (b"One2THREE", 13),
        (b"4tw\no5", 99),
        (b"zero7", 77),
        (b"07", 7),
        (b"o\xE9ne5", 55),
        // An overlong form of `1`, and a lead byte that must not swallow the digit after it.
        (b"\xC0\xB1\xE0\x80\xB15\xE96", 56),
    ] {
        assert_eq!(Parser::new(Digits::AsciiAndWords, Sum::new()).parse(text).unwrap().sum, sum, "{text:?}");
    }
}

#[test]
fn the_sum_passes_32_bits() {
    let mut parser = Parser::new(Digits::Ascii, Sum::new());
    let piece = b"9\n".repeat(44_000);
    (0..1000).for_each(|_| parser.feed(&piece).unwrap());
    assert_eq!(parser.finish().unwrap().sum, 4_356_000_000);
}

#[test]
fn a_full_buffer_names_its_capacity() {
    let result = Parser::new(Digits::Ascii, Document::<2>::new()).parse(b"1\n2\n3\n");
    assert_eq!(fault(result), (3, 2, Full { capacity: 2 }));
}
