#![no_main]

use raak_core::trebuchet::Digits;
use raak_core::{Parse, bingo, trebuchet};
use std::fmt::Debug;

// The input stands between plain lines, so that the fast path is running when the parser reaches it.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let boards =
        "\n 1  2  3  4  5\n 6  7  8  9 10\n11 12 13 14 15\n16 17 18 19 20\n21 22 23 24 25\n".repeat(4);
    let text = [format!("1,2,3,4,5\n{boards}").as_bytes(), bytes, boards.as_bytes()].concat();
    compare(
        || bingo::Parser::new(bingo::Scorer::<50>::new(bingo::Pick::Last)),
        |parser| parser.sink().leader(),
        &text,
    );
    compare(|| bingo::Parser::new(bingo::Document::<8, 9>::new()), |parser| parser.sink().clone(), &text);
    compare(
        || bingo::StrictParser::new(bingo::Document::<8, 9>::new()),
        |parser| parser.sink().clone(),
        &text,
    );

    // Here the input takes the place of the draws. The fast path may then find no line to read.
    let text = [bytes, boards.as_bytes()].concat();
    let document = bingo::Document::<8, 9>::new;
    compare_results(
        || bingo::Parser::new(bingo::Scorer::<50>::default()),
        |parser| parser.sink().leader(),
        &text,
    );
    compare_results(|| bingo::Parser::new(document()), |parser| parser.sink().clone(), &text);
    compare_results(|| bingo::StrictParser::new(document()), |parser| parser.sink().clone(), &text);

    let lines = "two1nine\nabcone2threexyz\n".repeat(8);
    let text = [lines.as_bytes(), bytes, lines.as_bytes()].concat();
    for digits in [Digits::Ascii, Digits::AsciiAndWords] {
        compare(
            || trebuchet::Parser::new(digits, trebuchet::Document::<48>::new()),
            |parser| parser.sink().clone(),
            &text,
        );
        compare(
            || trebuchet::StrictParser::new(digits, trebuchet::Document::<48>::new()),
            |parser| parser.sink().clone(),
            &text,
        );
    }
});

fn compare<P: Parse<Output: PartialEq + Debug>, K: PartialEq + Debug>(
    parser: impl Fn() -> P,
    kept: impl Fn(&P) -> K,
    text: &[u8],
) {
    assert!(compare_results(parser, kept, text), "the fast path did not run");
}

/// Single bytes are too short for the fast path, so they show what the grammar alone makes of `text`. Returns
/// whether the fast path ran with both longer sizes of chunk.
fn compare_results<P: Parse<Output: PartialEq + Debug>, K: PartialEq + Debug>(
    parser: impl Fn() -> P,
    kept: impl Fn(&P) -> K,
    text: &[u8],
) -> bool {
    let read = |size| {
        let mut parser = parser();
        text.chunks(size).for_each(|chunk| _ = parser.feed(chunk));
        let has_run = parser.cursor().lines_in_fast_path() > 0;
        ((parser.cursor().position(), parser.finish(), kept(&parser)), has_run)
    };
    let (expected, has_run) = read(1);
    assert!(!has_run);
    let runs = [usize::MAX, 300 + text.len() % 64].map(|size| {
        let (found, has_run) = read(size);
        assert_eq!(found, expected);
        has_run
    });
    runs == [true; 2]
}
