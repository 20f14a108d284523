#![no_main]

use raak_core::trebuchet::{Digits, Document, Parser, StrictParser, Sum};
use raak_fuzz::parse_both_ways;

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    for digits in [Digits::Ascii, Digits::AsciiAndWords] {
        let streamed = parse_both_ways(|| Parser::new(digits, Sum::new()), |_, answer| answer, text);
        let strict = parse_both_ways(|| StrictParser::new(digits, Sum::new()), |_, answer| answer, text);
        assert!(strict.is_err() || strict == streamed);
        let any_text = parse_both_ways(|| Parser::any_text(digits, Sum::new()), |_, answer| answer, text);
        let may_have_comment = text.contains(&b'#') || text.contains(&b'/');
        if let (Ok(total), false) = (streamed, may_have_comment) {
            assert_eq!(any_text.unwrap().sum, total.sum);
        }
        if let Ok(kept) = parse_both_ways(
            || Parser::new(digits, Document::<32>::new()),
            |parser, ()| parser.sink().clone(),
            text,
        ) {
            assert_eq!(streamed.unwrap().sum, kept.values.iter().map(|&value| u64::from(value)).sum());
        }
    }
});
