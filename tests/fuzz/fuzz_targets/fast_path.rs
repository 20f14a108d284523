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

/// Single bytes are too short for the fast path, so they show what the grammar alone makes of `text`.
fn compare<P: Parse<Output: PartialEq + Debug>, K: PartialEq + Debug>(
    parser: impl Fn() -> P,
    kept: impl Fn(&P) -> K,
    text: &[u8],
) {
    let read = |size| {
        let mut parser = parser();
        text.chunks(size).for_each(|chunk| _ = parser.feed(chunk));
        assert_eq!(parser.cursor().lines_in_fast_path() > 0, size > 1);
        (parser.cursor().position(), parser.finish(), kept(&parser))
    };
    let expected = read(1);
    for size in [usize::MAX, 300 + text.len() % 64] {
        assert_eq!(read(size), expected);
    }
}
