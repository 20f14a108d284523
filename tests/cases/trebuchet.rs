use crate::error_of;
use raak_core::ErrorKind::Full;
use raak_core::Parse;
use raak_core::trebuchet::{Digits, Document, Parser, Sum};

#[test]
fn words_overlap_restart_and_stay_on_their_line() {
    for (text, sum) in [
        (&b"3twone"[..], 31),
        (b"oneight", 18),
        (b"ninine2fone", 91),
        (b"One2THREE", 13),
        (b"4tw\no5", 99),
        (b"zero7", 77),
        (b"07", 7),
        (b"o\xE9ne5", 55),
        // An overlong form of `1`, and a lead byte that must not swallow the digit after it.
        (b"\xC0\xB1\xE0\x80\xB15\xE96", 56),
    ] {
        assert_eq!(Parser::new(Digits::AsciiAndWords, Sum::new()).parse(text).unwrap().sum, sum, "{text:?}");
    }
}

#[test]
fn the_sum_passes_32_bits() {
    let mut parser = Parser::new(Digits::Ascii, Sum::new());
    let chunk = b"9\n".repeat(44_000);
    (0..1000).for_each(|_| parser.feed(&chunk).unwrap());
    assert_eq!(parser.finish().unwrap().sum, 4_356_000_000);
}

#[test]
fn a_full_buffer_names_its_capacity() {
    let result = Parser::new(Digits::Ascii, Document::<2>::new()).parse(b"1\n2\n3\n");
    assert_eq!(error_of(result), (3, 2, Full { capacity: 2 }));
}

#[test]
fn several_words_and_very_long_lines_are_warned_of() {
    let has_warning = |text: &str| {
        Parser::new(Digits::Ascii, Sum::new()).parse(text.as_bytes()).unwrap().several_words.is_some()
    };
    let marks = ('!'..='~').filter(char::is_ascii_punctuation);
    for between in marks.chain(" \t\u{3000}\u{200b}\x0b\x0c\u{85}\u{2028}\u{2029}".chars()) {
        assert!(has_warning(&format!("1a{between}b2")), "{between:?}");
        assert!(!has_warning(&format!("{between}1aéb2{between}\nno digit")), "{between:?}");
    }
    assert!(!has_warning(&format!("{}1", "é".repeat(254))) && has_warning(&"1".repeat(256)));
}

#[test]
fn a_last_line_with_only_ctrl_z_is_blank() {
    assert_eq!(Parser::new(Digits::Ascii, Sum::new()).parse(b"1\r\n\x1a").unwrap().warning, None);
}
