//! `--strict`.

use crate::files::among;
use raak_tests::commands::{raak, sample};
use raak_tests::documents::{self, grid};

#[test]
fn a_file_in_the_exact_format_gets_the_same_output() {
    for (arguments, text) in [
        ("bingo --last", sample("boards01.txt")),
        ("trebuchet --words", " two1nine \n7\n".into()),
        ("zeeslag --referee", documents::zeeslag()),
        ("zeeslag --letter-is-row - B9 I2", grid()),
    ] {
        for style in ["", "--json", "--explain"] {
            let outcome = raak(&format!("{arguments} {style} --strict"), &text);
            assert_eq!((outcome.status, &outcome), (Some(0), &raak(&format!("{arguments} {style}"), &text)));
        }
    }
}

#[test]
fn any_other_form_is_an_error_that_names_the_manual() {
    let utf16: Vec<u8> = "\u{feff}12".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (arguments, text, start) in [
        ("bingo", format!("Draws: {}", sample("boards01.txt")).into_bytes(), "1:1: found 'D'"),
        ("trebuchet", "1\n2,".into(), "2:2: found ','"),
        ("trebuchet", "\u{feff}12".into(), "1:1: found a non-ASCII character or a byte order mark"),
        ("trebuchet", utf16, "1:1: found a non-ASCII character or a byte order mark"),
        ("zeeslag - B9", (grid() + "B-9").into(), "11:2: found '-'"),
    ] {
        assert_eq!(raak(arguments, &text).status, Some(0));
        let outcome = raak(&format!("{arguments} --strict"), &text);
        assert_eq!((outcome.status, &*outcome.stdout), (Some(1), ""));
        assert!(outcome.stderr.starts_with(&format!("error: <stdin>:{start}")), "{}", outcome.stderr);
        assert!(outcome.stderr.contains("docs/input.md"));
    }
}

#[test]
fn a_game_without_a_winner_gets_no_advice_about_the_format() {
    let outcome = raak("bingo --strict --json", format!("9\n\n{}", "1 2 3 4 5\n".repeat(5)));
    assert!(outcome.status == Some(1) && !outcome.stdout.contains("format"), "{outcome:?}");
}

#[test]
fn it_checks_many_files_and_needs_no_board_to_refuse_one() {
    let files = [("a", "1 2"), ("b", "3")];
    let outcome = among(&files, "trebuchet --strict a b");
    assert_eq!((outcome.status, &*outcome.stdout), (Some(1), "b: 33\n"));
    assert_eq!(among(&files, "raak trebuchet --strict --port missing a").status, Some(1));
    assert_eq!(among(&files, "raak trebuchet --strict --port missing b").status, Some(3));
}
