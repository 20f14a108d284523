//! What all six parsers promise about their sink and about `reset`.

use raak_core::trebuchet::Digits;
use raak_core::zeeslag::{Axes, Coordinate, Grid};
use raak_core::{Error, ErrorKind, Parse, bingo, trebuchet, zeeslag};
use raak_tests::commands::sample;
use raak_tests::documents;

/// A sink for all three puzzles. It lists its calls, and can fail one of them.
#[derive(Clone, Default)]
struct Recorder {
    calls: Vec<String>,
    /// The places in `calls` of the calls that could have returned an error.
    fallible_calls: Vec<usize>,
    failing_call: Option<usize>,
}

impl Recorder {
    fn forget(&mut self) {
        self.calls.clear();
        self.fallible_calls.clear();
    }

    fn record_fallible(&mut self, call: String) -> Result<(), ErrorKind> {
        let place = self.calls.len();
        self.fallible_calls.push(place);
        self.calls.push(call);
        if self.failing_call == Some(place) { Err(ErrorKind::Aborted) } else { Ok(()) }
    }
}

impl bingo::Sink for Recorder {
    type Output = ();

    fn draw(&mut self, number: u16) -> Result<(), ErrorKind> {
        self.record_fallible(format!("draw {number}"))
    }

    fn board(&mut self, board: &bingo::Board) -> Result<(), ErrorKind> {
        self.record_fallible(format!("board {board:?}"))
    }

    fn finish(&mut self) -> Result<(), ErrorKind> {
        self.record_fallible("finish".into())
    }

    fn reset(&mut self) {
        self.forget();
    }
}

impl trebuchet::Sink for Recorder {
    type Output = ();

    fn line(&mut self, number: u64, value: Option<u8>) -> Result<(), ErrorKind> {
        self.record_fallible(format!("line {number} {value:?}"))
    }

    fn finish(&mut self) -> Result<(), ErrorKind> {
        self.record_fallible("finish".into())
    }

    fn reset(&mut self) {
        self.forget();
    }
}

impl zeeslag::Sink for Recorder {
    type Output = ();

    fn grid(&mut self, grid: &Grid, axes: Axes) -> Result<(), ErrorKind> {
        self.record_fallible(format!("grid {grid} {axes:?}"))
    }

    fn shot(&mut self, _: &Grid, at: Coordinate) -> Result<(), ErrorKind> {
        self.record_fallible(format!("shot {at}"))
    }

    fn finish(&mut self) -> Result<(), ErrorKind> {
        self.record_fallible("finish".into())
    }

    fn reset(&mut self) {
        self.forget();
    }
}

/// The methods that every parser has, but that are not in [`Parse`].
trait Subject: Parse<Output = ()> + Clone {
    fn recorder(&mut self) -> &mut Recorder;
    fn restart(&mut self);

    fn outcome(mut self, text: &str) -> (Result<(), Error>, Vec<String>) {
        (self.parse(text.as_bytes()), self.recorder().calls.clone())
    }
}

/// Declares the tests of one parser. The `documents` are valid ones.
macro_rules! contract {
    ($name:ident, $parser:ty, ($($option:expr)?), $documents:expr) => {
        impl Subject for $parser {
            fn recorder(&mut self) -> &mut Recorder {
                self.sink_mut()
            }

            fn restart(&mut self) {
                self.reset();
            }
        }

        mod $name {
            use super::*;

            #[test]
            fn an_error_from_any_call_of_the_sink_is_the_parsers_error() {
                assert_sink_errors_end_the_document(<$parser>::new($($option,)? Recorder::default()), &$documents);
            }

            #[test]
            fn a_new_parser_resets_a_used_sink() {
                assert_used_sink_is_as_new(|sink| <$parser>::new($($option,)? sink), &$documents);
            }

            #[test]
            fn a_parser_that_was_reset_behaves_as_a_new_one() {
                assert_reset_is_as_new(<$parser>::new($($option,)? Recorder::default()), &$documents);
            }
        }
    };
}

fn assert_sink_errors_end_the_document(new: impl Subject, documents: &[String]) {
    for text in documents {
        let mut successful = new.clone();
        assert_eq!(successful.parse(text.as_bytes()), Ok(()), "{text}");
        let Recorder { calls, fallible_calls, .. } = successful.recorder();
        assert!(fallible_calls.len() >= 3, "{text}");
        for &place in &*fallible_calls {
            let mut parser = new.clone();
            parser.recorder().failing_call = Some(place);
            let result = parser.parse(text.as_bytes());
            assert_eq!(result.map_err(|error| error.kind), Err(ErrorKind::Aborted), "{}", calls[place]);
            assert_eq!(
                (parser.feed(text.as_bytes()), parser.finish()),
                (result, result),
                "the error is sticky"
            );
            assert_eq!(parser.recorder().calls, calls[..=place], "no call follows the error");
        }
    }
}

fn assert_used_sink_is_as_new<P: Subject>(new: impl Fn(Recorder) -> P, documents: &[String]) {
    let mut used = new(Recorder { calls: vec!["from the last document".into()], ..Recorder::default() });
    assert_eq!(used.clone().outcome(&documents[0]), new(Recorder::default()).outcome(&documents[0]));
    assert_eq!(used.clone().recorder().calls, [""; 0], "sink_mut came first");

    assert!(used.finish().is_err());
    assert_eq!(used.recorder().calls, [""; 0], "finish came first");
}

/// It resets at every byte of each document, and then reads documents that end after every line.
/// Those short documents show state that a whole one would overwrite, such as "has seen a board".
fn assert_reset_is_as_new(new: impl Subject, documents: &[String]) {
    let texts: Vec<&str> = documents.iter().flat_map(|text| cut_after_each_line(text)).collect();
    let expected: Vec<_> = texts.iter().map(|text| new.clone().outcome(text)).collect();
    for earlier in documents {
        for length in 0..=earlier.len() {
            let mut parser = new.clone();
            parser.feed(&earlier.as_bytes()[..length]).unwrap();
            if length % 2 == 1 {
                // This succeeds or fails, depending on where the document was cut.
                let _ = parser.finish();
            }
            parser.restart();
            for (text, expected) in texts.iter().zip(&expected) {
                assert_eq!(
                    &parser.clone().outcome(text),
                    expected,
                    "{text:?} after {length} bytes of {earlier:?}"
                );
            }
        }
    }
}

/// The empty text, the first line, the first two lines, and so on.
fn cut_after_each_line(text: &str) -> impl Iterator<Item = &str> {
    std::iter::once("").chain(text.match_indices('\n').map(|(end, _)| &text[..=end]))
}

fn labelled_bingo() -> String {
    format!("é 1\nDraws: 1,2,3,4,5,6,7\n# x\nx\nx\nx 1 2\nboard = {}\n", crate::bingo::NESTED)
}

fn labelled_zeeslag() -> String {
    let rows: String = (1..=10).map(|row| format!("Row {row}: 0 1 0 0 0 0 0 0 0 0\n")).collect();
    format!("1 2 3 4 5 6 7 8 9 10\n{rows}9B\n")
}

contract!(strict_bingo, bingo::StrictParser<Recorder>, (), [sample("boards01.txt")]);
contract!(lenient_bingo, bingo::Parser<Recorder>, (), [sample("boards01.txt"), labelled_bingo()]);
contract!(
    strict_trebuchet,
    trebuchet::StrictParser<Recorder>,
    (Digits::AsciiAndWords),
    ["e2ton\none \n".into()]
);
contract!(
    lenient_trebuchet,
    trebuchet::Parser<Recorder>,
    (Digits::AsciiAndWords),
    [documents::trebuchet(1, 10), "é -\n# 1\ne2ton,\n".into()]
);
contract!(strict_zeeslag, zeeslag::StrictParser<Recorder>, (Axes::LetterIsRow), [sample("rooster.txt")]);
contract!(
    lenient_zeeslag,
    zeeslag::Parser<Recorder>,
    (Axes::LetterIsRow),
    [sample("rooster.txt"), labelled_zeeslag()]
);

#[test]
fn a_zeeslag_sink_is_given_the_axes_with_the_grid() {
    let text = "1000000000\n".to_string() + &"0000000000\n".repeat(9) + "B9";
    let grid = Grid::from_iter(Coordinate::new('A', 1));
    for axes in [Axes::LetterIsColumn, Axes::LetterIsRow] {
        let calls = [format!("grid {grid} {axes:?}"), "shot B9".into(), "finish".into()];
        let expected = (Ok(()), calls.to_vec());
        assert_eq!(zeeslag::StrictParser::new(axes, Recorder::default()).outcome(&text), expected);
        assert_eq!(zeeslag::Parser::new(axes, Recorder::default()).outcome(&text), expected);
    }
}

/// Lends `$sink` to a parser for `$earlier`, and then to another for `$text`. The result, and what `$kept`
/// reads from the sink, must be those of a new sink.
macro_rules! assert_forgets {
    ($parser:ty, ($($option:expr)?), $sink:expr, $kept:expr, $earlier:expr, $text:expr) => {
        let [mut new, mut used] = [$sink, $sink];
        <$parser>::new($($option,)? &mut used).parse($earlier.as_bytes()).unwrap();
        let [expected, found] = [&mut new, &mut used]
            .map(|sink| (<$parser>::new($($option,)? &mut *sink).parse($text.as_bytes()).unwrap(), $kept(&*sink)));
        assert_eq!(found, expected);
    };
}

#[test]
fn the_librarys_own_sinks_forget_the_last_document() {
    let (boards, other) = (sample("boards01.txt"), format!("1,2,3,4,5\n{}", crate::bingo::ROWS.concat()));
    assert_forgets!(bingo::Parser<_>, (), <bingo::Scorer>::default(), bingo::Scorer::leader, boards, other);
    assert_forgets!(bingo::Parser<_>, (), <bingo::Document>::new(), Clone::clone, boards, other);

    let (digits, lines) = (Digits::Ascii, "title\n12");
    assert_forgets!(trebuchet::Parser<_>, (digits), trebuchet::Sum::new(), Clone::clone, lines, "3");
    assert_forgets!(trebuchet::Parser<_>, (digits), <trebuchet::Document>::new(), Clone::clone, lines, "3");

    let (axes, full, shots) = (Axes::LetterIsRow, "1111111111\n".repeat(10) + "A1", sample("rooster.txt"));
    assert_forgets!(zeeslag::Parser<_>, (axes), zeeslag::Document::<1>::new(), Clone::clone, full, shots);
}

#[test]
fn a_used_sink_is_reset_before_it_is_handed_out_and_not_again() {
    let used = trebuchet::Parser::<trebuchet::Sum>::default().parse(b"12").unwrap();
    let new = || trebuchet::Parser::new(trebuchet::Digits::Ascii, used);
    assert_eq!(new().into_sink().sum, 0);
    let mut parser = new();
    parser.sink_mut().sum += 100;
    assert_eq!(parser.parse(b"34").unwrap().sum, 134);
}

#[test]
fn an_error_without_a_place_prints_no_position() {
    let error = Error::from(bingo::score::<10>(&[], &[], bingo::Pick::First).unwrap_err());
    assert_eq!((error.position.line, error.to_string()), (0, ErrorKind::NoWinner.to_string()));
}
