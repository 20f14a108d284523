//! What holds for all three parsers.

use crate::error_of;
use raak_core::{ErrorKind, Parse, trebuchet};

fn summing() -> trebuchet::Parser<trebuchet::Sum> {
    trebuchet::Parser::new(trebuchet::Digits::Ascii, trebuchet::Sum::new())
}

#[test]
fn what_is_not_text_is_named() {
    assert_eq!(error_of(summing().parse(b"\xFF\xFE1\0")), (1, 1, ErrorKind::Utf16));
    assert_eq!(error_of(summing().parse(b"\xFE\xFF\x001")), (1, 1, ErrorKind::Utf16));
    assert_eq!(error_of(summing().parse("12\né\0".as_bytes())), (2, 2, ErrorKind::NotText));
    assert_eq!(summing().parse(b"\n\xFF\xFE1\xFE\xFF2").unwrap().sum, 12);
}

#[test]
fn a_finished_parser_takes_no_second_document() {
    let mut parser = summing();
    assert_eq!(parser.parse(b"1").unwrap().sum, 11);
    assert_eq!(parser.feed(b"2").unwrap_err().kind, ErrorKind::Finished);
    assert_eq!(parser.finish().unwrap_err().kind, ErrorKind::Finished);
}

#[test]
fn messages_never_hold_a_raw_character_that_could_steer_a_terminal() {
    let message = |found| ErrorKind::NotANumber { found }.to_string();
    assert_eq!(message('O'), "found 'O', expected a digit or a separator");
    assert_eq!(message('\x1b'), "found U+001B, expected a digit or a separator");
    assert_eq!(message('\u{1f600}'), "found U+1F600, expected a digit or a separator");
    assert_eq!(message('\u{fffd}'), "found a byte that is not UTF-8, expected a digit or a separator");
}

#[test]
fn feed_line_stops_after_any_line_end() {
    let mut parser = summing();
    for (bytes, taken, sum) in [
        ("1\n2\n", 2, 11),
        ("2\r\n3", 3, 33),
        ("3\r4", 2, 66),
        ("4", 1, 66),
        ("5\r", 2, 111),
        ("\n6\n", 1, 111),
        ("", 0, 111),
    ] {
        assert_eq!((parser.feed_line(bytes.as_bytes()), parser.sink().sum), (Ok(taken), sum), "{bytes:?}");
    }
    assert_eq!(error_of(parser.feed_line(b"7\0\n")), (5, 2, ErrorKind::NotText));
}
