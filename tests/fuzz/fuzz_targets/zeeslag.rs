#![no_main]

use raak_core::game::{Fleet, Referee, Verdict};
use raak_core::zeeslag::{Axes, Document, Parser, StrictParser, is_geraakt};
use raak_fuzz::parse_both_ways;

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    for axes in [Axes::LetterIsColumn, Axes::LetterIsRow] {
        let new = Document::<32>::new;
        let lenient = parse_both_ways(|| Parser::new(axes, new()), |parser, ()| parser.sink().clone(), text);
        let strict =
            parse_both_ways(|| StrictParser::new(axes, new()), |parser, ()| parser.sink().clone(), text);
        assert!(strict.is_err() || strict == lenient);
        if let Ok(kept) = lenient
            && let Ok(mut referee) = Fleet::new(kept.grid).map(Referee::new)
        {
            for at in kept.shots {
                assert_eq!(referee.fire(at) != Verdict::Water, is_geraakt(&kept.grid, at));
            }
        }
    }
});
