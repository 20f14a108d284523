//! The fast path changes no answer, warning, error or position, in a strict or a lenient parser.

use crate::seeded;
use proptest::prelude::*;
use proptest::sample::Index;
use raak_core::trebuchet::Digits;
use raak_core::{ErrorKind, Parse, Position, bingo, trebuchet};
use raak_tests::{collect, documents};
use std::fmt::Debug;

/// Bytes to damage a document with. They cover each class of character that the grammars tell apart, and
/// the ASCII neighbours of the characters that the fast path accepts.
const DAMAGE: &[&[u8]] = &[
    b"",
    b"\0",
    b"\n",
    b"\r",
    b"\r\n",
    b"\n\n",
    b" ",
    b",",
    b"7",
    b"x",
    b"#",
    b"'",
    b"/",
    b":",
    b"@",
    b"[",
    b"`",
    b"{",
    b"_",
    b"?",
    b"\x0b",
    b"\x10",
    b"\xB7",
    b"\xC3\xA9",
    b"\xEF\xBB\xBF",
    b"oNe",
    b"thre",
    b"\nx\n",
    b"\n# 1\n",
];

/// Checks that `text` gives the same result in two chunks as it does in chunks of 31 bytes. Those are
/// too short for the fast path, so they show what the grammar alone does. Returns how many lines the fast
/// path read.
fn compare<P: Parse<Output: PartialEq + Debug>, K: PartialEq + Debug>(
    parser: impl Fn() -> P,
    kept: impl Fn(&P) -> K,
    text: &[u8],
    cut: usize,
) -> u64 {
    let read = |chunks: &mut dyn Iterator<Item = &[u8]>| {
        let mut parser = parser();
        chunks.for_each(|chunk| _ = parser.feed(chunk));
        let place = parser.cursor().position();
        ((place, parser.finish(), kept(&parser)), parser.cursor().lines_in_fast_path())
    };
    let (expected, lines) = read(&mut text.chunks(31));
    assert_eq!(lines, 0);
    let (found, lines) = read(&mut [&text[..cut], &text[cut..]].into_iter());
    assert_eq!(found, expected, "{:?} cut at {cut}", String::from_utf8_lossy(text));
    lines
}

/// Tries a sink whose largest number is below 99, and a sink that runs full. Returns the smaller of the
/// two grammars' counts of lines.
fn compare_bingo(text: &[u8], cut: usize) -> u64 {
    let scorer = || bingo::Scorer::<99>::new(bingo::Pick::Last);
    compare(|| bingo::Parser::new(scorer()), |parser| parser.sink().leader(), text, cut);
    compare(|| bingo::StrictParser::new(scorer()), |parser| parser.sink().leader(), text, cut);
    let document = bingo::Document::<100, 5>::new;
    let lenient = compare(|| bingo::Parser::new(document()), |parser| parser.sink().clone(), text, cut);
    let strict = compare(|| bingo::StrictParser::new(document()), |parser| parser.sink().clone(), text, cut);
    lenient.min(strict)
}

/// Returns the smallest count of lines among both grammars and both kinds of digits.
fn compare_trebuchet(text: &[u8], cut: usize) -> u64 {
    let document = trebuchet::Document::<40>::new;
    let lines = [Digits::Ascii, Digits::AsciiAndWords].map(|digits| {
        let lenient =
            compare(|| trebuchet::Parser::new(digits, document()), |parser| parser.sink().clone(), text, cut);
        compare(
            || trebuchet::Parser::any_text(digits, document()),
            |parser| parser.sink().clone(),
            text,
            cut,
        );
        let strict = compare(
            || trebuchet::StrictParser::new(digits, document()),
            |parser| parser.sink().clone(),
            text,
            cut,
        );
        lenient.min(strict)
    });
    lines[0].min(lines[1])
}

/// The draws are small numbers, so that only a board can exceed a sink's largest number.
fn bingo_text(seed: u64, boards: usize) -> String {
    let text = documents::bingo(seed, boards);
    let draws: Vec<String> = (0..60).map(|number| number.to_string()).collect();
    draws.join(",") + &text[text.find('\n').unwrap()..]
}

/// Puts each piece of damage before each byte, and in its place. `text` must be longer than a block of
/// the fast path.
fn at_every_offset(text: &str, compare: fn(&[u8], usize) -> u64) {
    for text in [text.to_string(), text.replace('\n', "\r\n")].map(String::into_bytes) {
        let lines = text.iter().filter(|&&byte| byte == b'\n').count() as u64;
        assert!(compare(&text, 0) >= lines * 3 / 4, "the fast path did not run");
        let (mut runs, mut runs_with_fast_path) = (0, 0);
        for offset in 0..text.len() {
            compare(&text, offset);
            for (damage, replaced) in DAMAGE.iter().flat_map(|damage| [(damage, 0), (damage, 1)]) {
                let damaged = [&text[..offset], damage, &text[offset + replaced..]].concat();
                runs += 1;
                runs_with_fast_path += usize::from(compare(&damaged, 0) > 0);
            }
        }
        assert!(runs_with_fast_path > runs / 2, "the fast path ran {runs_with_fast_path} times of {runs}");
    }
}

#[test]
fn bingo_is_the_same_with_damage_or_a_cut_at_every_offset() {
    at_every_offset(&bingo_text(1, 6), compare_bingo);
}

#[test]
fn trebuchet_is_the_same_with_damage_or_a_cut_at_every_offset() {
    at_every_offset(&documents::trebuchet(1, 32), compare_trebuchet);
}

fn edited(text: String, has_crlf: bool, edits: Vec<(Index, &[u8])>) -> Vec<u8> {
    let mut text = if has_crlf { text.replace('\n', "\r\n") } else { text }.into_bytes();
    for (at, damage) in edits {
        let at = at.index(text.len());
        text.splice(at..at + usize::from(damage.is_empty()), damage.iter().copied());
    }
    text
}

fn edits() -> impl Strategy<Value = Vec<(Index, &'static [u8])>> {
    prop::collection::vec((any::<Index>(), prop::sample::select(DAMAGE)), 0..4)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_bingo_is_the_same(
        seed: u64,
        between_boards in prop::sample::select(&["", "\n", "\n\n", "Board 2\n", "# 1\n", "x\ny\nz\n", "x: ", "x 1 2 3 4 5\n", "\n1 2 3 4 5\n"]),
        has_crlf: bool,
        edits in edits(),
        cut: Index,
    ) {
        let text = edited(bingo_text(seed, 7).replace("\n\n", &format!("\n{between_boards}")), has_crlf, edits);
        compare_bingo(&text, cut.index(text.len()));
    }

    /// Every line has a value, so that the strict parser reads on.
    #[test]
    fn any_strict_trebuchet_is_the_same(
        text in "( ?[a-z]{0,40}[0-9](one|eight|thr|[0-9a-zA-Z]){0,12} ?\n\n?){30,50}",
        has_crlf: bool,
        edits in edits(),
        cut: Index,
    ) {
        let text = edited(text, has_crlf, edits);
        compare_trebuchet(&text, cut.index(text.len()));
    }

    /// The lines are up to around 64 bytes long, and hold names and pieces of names.
    #[test]
    fn any_trebuchet_is_the_same(
        text in "(((?i-u:one|two|three|four|five|six|seven|eight|nine|thr|sev|eigh|fou|fiv|nin)|[0-9a-zA-Z]|x{9}){0,18}\n){30,50}",
        has_crlf: bool,
        edits in edits(),
        cut: Index,
    ) {
        let text = edited(text, has_crlf, edits);
        compare_trebuchet(&text, cut.index(text.len()));
    }
}

#[test]
fn the_fast_path_reads_every_line_of_a_real_sized_bingo() {
    let text = documents::bingo(1, 100);
    for text in [text.replace('\n', "\r\n"), text] {
        let document = bingo::Document::<100, 100>::new;
        let lenient =
            compare(|| bingo::Parser::new(document()), |parser| parser.sink().clone(), text.as_bytes(), 0);
        let strict = compare(
            || bingo::StrictParser::new(document()),
            |parser| parser.sink().clone(),
            text.as_bytes(),
            0,
        );
        assert_eq!((lenient, strict), (601, 601));
    }
}

/// These draws fill a sink, exceed its largest number, or decide which error the rows under them get.
#[test]
fn any_number_of_draws_is_the_same() {
    for (count, last) in
        [1, 4, 5, 6, 100, 101, 261].into_iter().flat_map(|count| [(count, 98), (count, 99), (count, 100)])
    {
        let rows = " 1  2  3  4  5\n".repeat(4);
        compare_bingo(format!("{}{last}\n{rows}{}", "7,".repeat(count - 1), "\n".repeat(64)).as_bytes(), 0);
    }
}

#[test]
fn the_fast_path_resumes_at_the_first_board_after_a_cut() {
    let text = bingo_text(1, 5).into_bytes();
    for cut in 0..text.len() {
        // Of 30 lines, the cut board and one too near an end of its chunk may be left to the grammar.
        assert!(compare_bingo(&text, cut) >= 12, "cut at {cut}");
    }
}

/// Lists the characters that it is handed, with their positions and the lengths of their digits.
#[derive(Clone, Default)]
struct Characters(Vec<(char, Position, usize)>);

impl trebuchet::Sink for Characters {
    type Output = ();

    fn line(&mut self, _: u64, _: Option<u8>) -> Result<(), ErrorKind> {
        Ok(())
    }

    fn character(&mut self, character: char, at: Position, digit_length: usize) {
        self.0.push((character, at, digit_length));
    }

    fn finish(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }

    fn reset(&mut self) {
        self.0.clear();
    }
}

#[test]
fn a_sink_gets_the_same_characters_from_the_fast_path_and_from_both_grammars() {
    let text = documents::trebuchet(1, 100);
    for digits in [Digits::Ascii, Digits::AsciiAndWords] {
        let strict = || trebuchet::StrictParser::new(digits, Characters::default());
        let lenient = || trebuchet::Parser::new(digits, Characters::default());
        assert!(compare(strict, |parser| parser.sink().0.clone(), text.as_bytes(), 0) > 90);
        assert!(compare(lenient, |parser| parser.sink().0.clone(), text.as_bytes(), 0) > 90);

        let characters = collect!(lenient(), text.as_bytes()).unwrap().0;
        assert_eq!(characters, collect!(strict(), text.as_bytes()).unwrap().0);
        assert!(characters.iter().map(|&(character, ..)| character).eq(text.replace('\n', "").chars()));
    }
}
