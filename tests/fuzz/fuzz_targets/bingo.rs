#![no_main]

use raak_core::ErrorKind;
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
            // Only the parser knows of skipped text.
            let expected = score::<256>(&kept.draws, &kept.boards, pick).map(|mut win| {
                win.skipped = kept.skipped;
                win
            });
            let expected = expected.map_err(|kind| match kind {
                ErrorKind::NoWinner if kept.skipped.is_some() => ErrorKind::SkippedText,
                _ => kind,
            });
            // After a label, a number that is too large for the scorer alone makes its line a title.
            let may_have_label = text.contains(&b':') || text.contains(&b'=');
            if !(may_have_label && matches!(expected, Err(ErrorKind::NumberTooLarge { .. }))) {
                assert_eq!(streamed.map_err(|error| error.kind), expected);
            }
        }
    }
});
