use crate::error_of;
use raak_core::ErrorKind::*;
use raak_core::trebuchet::{Digits, Document, Parser, Sum};
use raak_core::{Error, Parse};

/// The sum, and the first line that is warned of.
fn read(mut parser: Parser<Sum>, text: &str) -> Result<(u64, Option<u64>), Error> {
    let total = parser.parse(text.as_bytes())?;
    Ok((total.sum, total.warning.map(|skipped| skipped.first_line)))
}

fn sum(text: &str) -> Result<(u64, Option<u64>), Error> {
    read(Parser::new(Digits::Ascii, Sum::new()), text)
}

fn sum_with_words(text: &str) -> Result<(u64, Option<u64>), Error> {
    read(Parser::new(Digits::AsciiAndWords, Sum::new()), text)
}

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
        // A lead byte must not swallow the digit after it.
        (b"5\xE96", 56),
    ] {
        assert_eq!(Parser::new(Digits::AsciiAndWords, Sum::new()).parse(text).unwrap().sum, sum, "{text:?}");
    }
}

#[test]
fn an_overlong_form_of_a_digit_is_no_digit() {
    assert_eq!(Parser::any_text(Digits::Ascii, Sum::new()).parse(b"\xC0\xB1\xE0\x80\xB15").unwrap().sum, 55);
}

#[test]
fn a_line_with_a_value_holds_only_latin_letters() {
    assert_eq!(sum("Данные – ×\nÀ1ÖØöøɏ2"), Ok((12, Some(1))));
    for found in ['¿', '×', '÷', 'ɐ', '–', 'Д', '\u{301}', '\u{fffd}'] {
        assert_eq!(error_of(sum(&format!("Day{found}1"))), (1, 4, NotALetterOrDigit { found }));
    }
    for byte in 0x80..=0xFF_u8 {
        let result = Parser::<Sum>::default().parse(&[b'1', byte, b'2']);
        assert_eq!(result.is_ok(), byte >= 0xC0 && !matches!(byte, 0xD7 | 0xF7), "{byte:X}");
    }
}

#[test]
fn brackets_and_quotes_come_in_pairs_outside_comments() {
    assert_eq!(sum("[ # (\n\"1\",\n\"# a\",\n'2\n```\n3\n```\n}"), Ok((66, None)));
    assert_eq!(error_of(sum("[\n\"1a2\",\n")), (1, 1, UnclosedBracket));
    assert_eq!(error_of(sum("\"1a2\",\n\"3b")), (2, 1, UnclosedQuote { quote: '"' }));
    assert_eq!(error_of(sum("1a2`")), (1, 4, UnclosedQuote { quote: '`' }));
    assert_eq!(error_of(sum("1a2\n3b)")), (2, 3, UnopenedBracket));
    assert_eq!(read(Parser::any_text(Digits::Ascii, Sum::new()), ")1\"("), Ok((11, None)));
}

#[test]
fn a_closing_bracket_needs_an_opening_one_except_in_a_title() {
    for title in ["a) sample", "Have fun :)", ":-)", "input)"] {
        assert_eq!(sum(&format!("{title}\n1a2")), Ok((12, Some(1))), "{title}");
    }
    for (text, line, column) in
        [("]\n1a2", 1, 1), ("1) k4m9", 1, 2), (")1a2", 1, 1), ("1a2\na) sample", 2, 2)]
    {
        assert_eq!(error_of(sum(text)), (line, column, UnopenedBracket), "{text}");
    }
}

#[test]
fn a_quote_in_front_of_a_comment_closes_a_string_unless_its_partner_is_in_the_comment() {
    assert_eq!(sum("let text = r#\"\n1a2\n\"#;"), Ok((12, Some(1))));
    assert_eq!(sum("\"\"\"\n\"# 5\"\n1a2\n\"\"\" # 5"), Ok((12, None)));
    assert_eq!(error_of(sum("\"1a2\n\"# 5\"")), (1, 1, UnclosedQuote { quote: '"' }));
}

#[test]
fn the_language_of_a_code_block_and_a_name_in_front_of_a_bracket_have_no_value() {
    for (text, column, found) in [
        ("```python3\n1a2\n```", 3, '`'),
        (" ```` é3\n1a2\n````", 5, '`'),
        ("part1(\n1a2\n)", 6, '('),
        ("day1[\n1a2\n]", 5, '['),
        ("\"day1\" {\n1a2\n}", 8, '{'),
        ("part1()\n1a2", 6, '('),
    ] {
        assert_eq!(error_of(sum(text)), (1, column, NotALetterOrDigit { found }), "{text}");
    }
    assert_eq!(error_of(sum_with_words("```none\n1a2\n```")), (1, 3, NotALetterOrDigit { found: '`' }));
    assert_eq!(error_of(sum("```eightwo\n1a2```")), (1, 3, NotALetterOrDigit { found: '`' }));
    for text in ["```\n1a2\n```", "`1a2`", "``1a2``", "[\"1a2\"],", "```\n1a2```", "``` # 3\n1a2"] {
        assert_eq!(sum(text), Ok((12, None)), "{text}");
    }
    for text in ["```text\n1a2\n```", "solve(\n1a2\n)"] {
        assert_eq!(sum(text), Ok((12, Some(1))), "{text}");
    }
    assert_eq!(read(Parser::any_text(Digits::Ascii, Sum::new()), "```1\n2("), Ok((33, None)));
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
fn a_line_is_one_word_with_any_separators_around_it() {
    for separator in " \t,;\"'|`\u{3000}\u{200b}\x1a\x0b\x0c\u{85}\u{2028}\u{2029}".chars() {
        let text = format!("{separator}1aéb2{separator}\n{separator}{separator}");
        assert_eq!(sum(&text), Ok((12, None)), "{separator:?}");
        assert_eq!(error_of(sum(&format!("1a{separator}b2"))), (1, 4, SecondWord), "{separator:?}");
    }
    assert_eq!(sum("[{(1a2)}]"), Ok((12, None)));
    assert_eq!(error_of(sum("1a(b2)")), (1, 3, NotALetterOrDigit { found: '(' }));
    for found in "!#$%&*+-./:<=>?@\\^_~\x01\x1b\x7f".chars() {
        for (text, column) in
            [(format!("{found}1a"), 1), (format!("1{found}a"), 2), (format!("1a {found}"), 4)]
        {
            assert_eq!(error_of(sum(&text)), (1, column, NotALetterOrDigit { found }), "{text:?}");
        }
    }
}

#[test]
fn a_line_with_a_value_has_at_most_255_characters() {
    assert_eq!(sum(&format!("{}1,", "é".repeat(253))), Ok((11, None)));
    for text in [format!("{}1,", "é".repeat(254)), "1".repeat(256), "x".repeat(70_000) + "-1"] {
        assert_eq!(error_of(sum(&text)), (1, 256, LongLine));
    }
    let long = |start: &str| start.to_string() + &",".repeat(300) + "\n";
    assert_eq!(sum(&[long("title"), long("# 5"), "1\n".into(), long("")].concat()), Ok((11, Some(1))));
}

#[test]
fn a_line_that_is_too_long_is_refused_before_it_ends() {
    assert_eq!(error_of(Parser::<Sum>::default().feed(&[b'1'; 256])), (1, 256, LongLine));
    assert_eq!(error_of(sum(&("1".repeat(300) + "\0"))), (1, 256, LongLine));
}

#[test]
fn a_comment_is_skipped_anywhere() {
    assert_eq!(sum("# 2023\n1a2\n ## 5\n// part 2\n#\n//\n3\n#,7"), Ok((12 + 33, None)));
    for (line, found) in [("#5", '#'), ("//5", '/'), ("/ 5", '/'), ("/a/ 5", '/'), ("-- 5", '-')] {
        assert_eq!(error_of(sum(line)), (1, 1, NotALetterOrDigit { found }), "{line}");
    }
}

#[test]
fn a_line_without_a_digit_is_a_title_only_above_the_first_value() {
    for (title, below) in [
        ("abc", (2, 4, LineWithoutValue)),
        ("Part one", (2, 6, SecondWord)),
        ("-----", (2, 1, NotALetterOrDigit { found: '-' })),
        ("#input", (2, 1, NotALetterOrDigit { found: '#' })),
    ] {
        assert_eq!(sum(&format!("\n{title}\n1")), Ok((11, Some(2))), "{title}");
        assert_eq!(error_of(sum(&format!("1\n{title}"))), below, "{title}");
    }
    assert_eq!(error_of(sum("Day 1\n1")), (1, 5, SecondWord));
    assert_eq!(error_of(sum("part1 = [\n1")), (1, 7, NotALetterOrDigit { found: '=' }));
}

#[test]
fn a_word_with_a_spelled_digit_is_no_title() {
    assert_eq!(error_of(sum("\"sevenxtwo\"\n1")), (1, 12, LineWithoutValue));
    assert_eq!(sum_with_words("\"sevenxtwo\"\n1"), Ok((72 + 11, None)));
    assert_eq!(error_of(sum_with_words("Part one\n1")), (1, 6, SecondWord));
}

#[test]
fn any_text_applies_the_literal_rule_to_every_line() {
    let any_text = |digits, text: &str| read(Parser::any_text(digits, Sum::new()), text);
    let text = format!("Day 1\n# 5\n \t\u{200b}\n1{}2\n,\none", "x".repeat(300));
    assert_eq!(any_text(Digits::Ascii, &text), Ok((11 + 55 + 12, Some(5))));
    assert_eq!(any_text(Digits::AsciiAndWords, &text), Ok((11 + 55 + 12 + 11, Some(5))));
    assert_eq!(error_of(any_text(Digits::Ascii, "x")), (1, 2, NoValues));

    let mut parser = Parser::any_text(Digits::Ascii, Sum::new());
    parser.reset();
    assert_eq!(read(parser, "# 5"), Ok((55, None)));
}
