#![no_main]

use raak_core::bingo::{Document, Parser, Pick, Scorer, StrictParser, score};
use raak_fuzz::parse_both_ways;

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let kept =
        parse_both_ways(|| Parser::new(Document::<64, 8>::new()), |parser, ()| parser.sink().clone(), text);
    for pick in [Pick::First, Pick::Last] {
        let streamed = parse_both_ways(|| Parser::new(Scorer::<256>::new(pick)), |_, answer| answer, text);
        let strict =
            parse_both_ways(|| StrictParser::new(Scorer::<256>::new(pick)), |_, answer| answer, text);
        assert!(strict.is_err() || strict == streamed);
        if let Ok(kept) = &kept {
            assert_eq!(streamed.map_err(|error| error.kind), score::<256>(&kept.draws, &kept.boards, pick));
        }
    }
});
