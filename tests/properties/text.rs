//! What holds for all three parsers.

use crate::seeded;
use proptest::prelude::*;
use proptest::sample::Index;
use raak_core::{Cursor, ErrorKind, Parse, Position, bingo, trebuchet, zeeslag};
use raak_tests::commands::sample;
use std::fmt::Debug;

/// Bytes that the parsers tell apart, among arbitrary ones.
fn noise() -> impl Strategy<Value = u8> {
    prop_oneof![
        any::<u8>(),
        prop::sample::select(&b"\r\n\r\n 01B,:#/\xEF\xBB\xBF\xC2\xA0\xE0\xED\xF0\xF4\x80\x90\xFF\xFE"[..])
    ]
}

/// A sample with some noise put in, so that errors come late and vary. Some inputs are only noise.
fn documents(name: &'static str) -> impl Strategy<Value = Vec<u8>> {
    let edits = prop::collection::vec((any::<Index>(), prop::collection::vec(noise(), 0..4)), 0..4);
    let edited = edits.prop_map(move |edits| {
        let mut text = sample(name).into_bytes();
        for (at, bytes) in edits {
            let at = at.index(text.len());
            text.splice(at..at + usize::from(bytes.is_empty()), bytes);
        }
        text
    });
    prop_oneof![4 => edited, 1 => prop::collection::vec(noise(), 0..300)]
}

fn assert_cuts_do_not_matter<P: Parse<Output: PartialEq + Debug>>(parser: impl Fn() -> P, text: &[u8]) {
    let whole = parser().parse(text);
    let in_chunks = |chunks: &mut dyn Iterator<Item = &[u8]>| {
        let mut parser = parser();
        // Feeding goes on after an error, which must stay the first one.
        chunks.for_each(|chunk| _ = parser.feed(chunk));
        parser.finish()
    };
    for cut in 0..=text.len() {
        assert_eq!(in_chunks(&mut [&text[..cut], &text[cut..]].into_iter()), whole, "cut at {cut}");
    }
    for size in [1, 2, 3, 7] {
        assert_eq!(in_chunks(&mut text.chunks(size)), whole, "chunks of {size}");
    }
}

/// Returns all that a zeeslag parser has handed it.
#[derive(Default)]
struct Everything(Vec<(zeeslag::Grid, zeeslag::Coordinate)>);

impl zeeslag::Sink for Everything {
    type Output = Vec<(zeeslag::Grid, zeeslag::Coordinate)>;

    fn shot(&mut self, grid: &zeeslag::Grid, at: zeeslag::Coordinate) -> Result<(), ErrorKind> {
        self.0.push((*grid, at));
        Ok(())
    }

    fn finish(&mut self) -> Result<Self::Output, ErrorKind> {
        Ok(self.0.clone())
    }

    fn reset(&mut self) {
        self.0.clear();
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn bingo_takes_any_bytes_in_any_chunks(text in documents("boards01.txt")) {
        assert_cuts_do_not_matter(|| bingo::Parser::new(bingo::Scorer::<256>::new(bingo::Pick::Last)), &text);
    }

    #[test]
    fn trebuchet_takes_any_bytes_in_any_chunks(text in documents("data.txt")) {
        for digits in [trebuchet::Digits::Ascii, trebuchet::Digits::AsciiAndWords] {
            assert_cuts_do_not_matter(|| trebuchet::Parser::new(digits, trebuchet::Sum::new()), &text);
            assert_cuts_do_not_matter(|| trebuchet::Parser::any_text(digits, trebuchet::Sum::new()), &text);
        }
    }

    #[test]
    fn zeeslag_takes_any_bytes_in_any_chunks(text in documents("rooster.txt")) {
        let parser = || zeeslag::Parser::new(zeeslag::Axes::LetterIsRow, Everything::default());
        assert_cuts_do_not_matter(parser, &text);
    }

    #[test]
    fn characters_and_positions_are_those_of_the_standard_library(
        chunks in prop::collection::vec(
            prop_oneof![noise().prop_map(|byte| vec![byte]), any::<char>().prop_map(|c| c.to_string().into_bytes())],
            0..60,
        ),
    ) {
        let mut text = [b"x".to_vec(), chunks.concat(), b"\n".to_vec()].concat();
        text.retain(|&byte| byte != 0);
        let mut decoded = String::new();
        let mut rest = &text[..];
        while let [lead, after @ ..] = rest {
            // A lead byte takes the continuation bytes after it, up to the number that it announces.
            let wanted = if (0xC2..=0xF4).contains(lead) { lead.leading_ones() as usize - 1 } else { 0 };
            let sequence;
            (sequence, rest) = rest.split_at(1 + after.iter().take(wanted).take_while(|&byte| byte >> 6 == 2).count());
            match (str::from_utf8(sequence), sequence) {
                (Ok(character), _) => decoded += character,
                (_, &[latin_1 @ 0xA0..=0xFF]) => decoded.push(latin_1.into()),
                _ => decoded.push('\u{fffd}'),
            }
        }
        let mut expected = Vec::new();
        for (line, text) in (1..).zip(decoded.replace("\r\n", "\n").replace('\r', "\n").split_inclusive('\n')) {
            let characters = (1..).zip(text.trim_start_matches('\u{feff}').chars());
            expected.extend(characters.map(|(column, character)| (Position { line, column }, character)));
        }
        let mut seen = Vec::new();
        Cursor::new().replay(&text, |at, character| seen.push((at, character)));
        prop_assert_eq!(seen, expected);
    }
}
