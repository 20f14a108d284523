//! Whatever a strict parser accepts, the lenient one answers alike, with no warning but a tie.

use oorandom::Rand32;
use raak_core::{Error, Parse, bingo, trebuchet, zeeslag};
use raak_tests::documents;
use std::fmt::Debug;

const DOCUMENTS: u64 = 300;
/// Most pieces are valid in the strict format, because only such documents are compared.
const PIECES: &[&str] = &[
    "", " ", " ", "\n", "\r", "\r\n", "\n\n", "0", "1", "7", ",", "a", "J", "one", "\t", ":", "\u{feff}",
    "\0",
];

/// Makes up to three edits, of a piece or of a whole line.
fn damage(text: &str, random: &mut Rand32) -> Vec<u8> {
    let mut pick = |count: usize| random.rand_range(0..count as u32) as usize;
    let mut lines: Vec<Vec<u8>> = text.split_inclusive('\n').map(Vec::from).collect();
    for _ in 0..pick(4) {
        let index = pick(lines.len());
        match pick(8) {
            0 => lines[index].clear(),
            1 => lines.insert(pick(lines.len()), lines[index].clone()),
            _ => {
                let line = &mut lines[index];
                let start = pick(line.len() + 1);
                line.splice(start..line.len().min(start + pick(2)), PIECES[pick(PIECES.len())].bytes());
            }
        }
    }
    lines.concat()
}

/// Tries every prefix of clean and damaged documents. The strict parser gets each in two chunks.
fn compare<S: Parse, L: Parse<Output = S::Output>, T: PartialEq + Debug>(
    clean: impl Fn(u64) -> String,
    (strict, strict_result): (impl Fn(bool) -> S, impl Fn(S, S::Output) -> T),
    (lenient, lenient_result): (impl Fn(bool) -> L, impl Fn(L, S::Output) -> T),
) {
    let read_strictly = |option, chunks: [&[u8]; 2]| -> Result<T, Error> {
        let mut parser = strict(option);
        chunks.iter().for_each(|chunk| _ = parser.feed(chunk));
        parser.finish().map(|output| strict_result(parser, output))
    };
    let (mut accepted, mut refused) = (0, 0);
    for seed in 0..DOCUMENTS {
        let (clean, option, mut random) = (clean(seed), seed % 2 == 0, Rand32::new(seed));
        assert!(read_strictly(option, [clean.as_bytes(), b""]).is_ok(), "{clean:?}");
        let damaged = damage(&clean, &mut random);
        for text in (0..=damaged.len()).map(|length| &damaged[..length]) {
            let result = read_strictly(option, [text, b""]);
            let cut = random.rand_range(0..text.len() as u32 + 1) as usize;
            assert_eq!(read_strictly(option, text.split_at(cut).into()), result, "cut at {cut}");
            if result.is_ok() {
                let mut parser = lenient(option);
                let expected = parser.parse(text).map(|output| lenient_result(parser, output));
                assert_eq!(result, expected, "{:?}", String::from_utf8_lossy(text));
            }
            if text.len() == damaged.len() && text != clean.as_bytes() {
                *(if result.is_ok() { &mut accepted } else { &mut refused }) += 1;
            }
        }
    }
    assert!(
        accepted >= 10 && refused >= 10,
        "of the damaged ones, {accepted} accepted and {refused} refused"
    );
}

#[test]
fn bingo_is_answered_alike() {
    let scorer = |last| bingo::Scorer::<256>::new(if last { bingo::Pick::Last } else { bingo::Pick::First });
    compare(
        |seed| documents::bingo(seed, 3),
        (|last| bingo::StrictParser::new(scorer(last)), |_, win: bingo::Win| win),
        (|last| bingo::Parser::new(scorer(last)), |_, win: bingo::Win| win),
    );
}

#[test]
fn trebuchet_is_answered_alike() {
    let digits = |words| if words { trebuchet::Digits::AsciiAndWords } else { trebuchet::Digits::Ascii };
    let is_quiet = |sum: trebuchet::Sum| sum.warning.is_none();
    compare(
        // The last line is as long as one may be.
        |seed| documents::trebuchet(seed, 5) + &"7".repeat(255),
        (|words| trebuchet::StrictParser::new(digits(words), trebuchet::Sum::new()), |_, sum| (sum, true)),
        (|words| trebuchet::Parser::new(digits(words), trebuchet::Sum::new()), |_, sum| (sum, is_quiet(sum))),
    );
}

#[test]
fn zeeslag_is_answered_alike() {
    let axes = |is_row| if is_row { zeeslag::Axes::LetterIsRow } else { zeeslag::Axes::LetterIsColumn };
    let clean = |seed| {
        let mut random = Rand32::new(seed);
        let cells = (0..100).map(|cell| match (random.rand_range(0..2), cell % 10) {
            (ship, 9) => format!("{ship}\n"),
            (ship, _) => format!("{ship}{}", if seed % 3 == 0 { "" } else { " " }),
        });
        cells.collect::<String>() + "B9\nj10\nA1\n"
    };
    let document = zeeslag::Document::<8>::new;
    compare(
        clean,
        (|is_row| zeeslag::StrictParser::new(axes(is_row), document()), |parser, ()| parser.into_sink()),
        (|is_row| zeeslag::Parser::new(axes(is_row), document()), |parser, ()| parser.into_sink()),
    );
}
