//! The hints under an error: a likely cause gets one, and no error gets one that is wrong.

use raak_tests::commands::{raak, sample};
use raak_tests::documents::grid;

/// All that follows `help:` in the error, or nothing if there is no hint.
#[track_caller]
fn hint(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let run = raak(arguments, input);
    assert_eq!(run.status, Some(1), "{run:?}");
    run.stderr.split_once("help: ").map_or(String::new(), |(_, hint)| hint.into())
}

#[track_caller]
fn assert_advises(arguments: &str, input: impl AsRef<[u8]>, advice: &str) {
    let hint = hint(arguments, input);
    assert!(hint.contains(advice), "no {advice:?} in {hint:?}");
}

#[track_caller]
fn assert_does_not_advise(arguments: &str, input: impl AsRef<[u8]>, advice: &str) {
    let hint = hint(arguments, input);
    assert!(!hint.contains(advice), "{advice:?} in {hint:?}");
}

/// The bingo sample with one change.
fn boards_with(old: &str, new: &str) -> String {
    let boards = sample("boards01.txt");
    assert!(boards.contains(old));
    boards.replacen(old, new, 1)
}

#[test]
fn an_empty_input_is_called_empty_in_both_formats() {
    for puzzle in ["bingo", "trebuchet", "zeeslag"] {
        for text in ["", " \r\n\n"] {
            assert_eq!(hint(puzzle, text), "the input is empty\n");
            assert_eq!(hint(&format!("{puzzle} --strict"), text), "the input is empty\n");
        }
        assert_advises(puzzle, "\u{feff}", "the input is empty");
        assert_does_not_advise(puzzle, b"\xC3", "empty");
        assert_does_not_advise(puzzle, format!("# title{}", "\n".repeat(200_000)), "empty");
    }
}

#[test]
fn another_type_of_file_must_be_saved_as_plain_text() {
    let word: &[u8] = b"PK\x03\x04\x14\0\x06\0";
    for file in [word, b"%PDF-1.7\n", br"{\rtf1\ansi", b"<!DOCTYPE html>\n", b"7\0,\0"] {
        for arguments in ["bingo", "bingo --strict"] {
            assert_advises(arguments, file, "save it as plain text");
            assert_does_not_advise(arguments, file, "UTF-16");
        }
    }
}

#[test]
fn the_name_of_a_file_must_be_an_argument() {
    for name in ["./input.txt", "input.txt\n", "../puzzles/4.txt\n"] {
        assert_advises("bingo", name, "give its name as an argument");
        assert_advises("zeeslag --strict", name, "give its name as an argument");
    }
    assert_eq!(hint("bingo", format!("./input.txt\n{}", sample("boards01.txt"))), "");
}

#[test]
fn a_file_that_cannot_be_read_gets_advice_that_fits_the_puzzle() {
    assert_advises("bingo tests", "", "inside that directory");
    assert_advises("bingo missing.txt", "", "check the name");
    assert_advises("zeeslag B9", grid(), "the first argument is always the file");
    assert_advises("bingo a1", "", "check the name");
    assert_advises("play --fleet a1", "", "check the name");
}

#[test]
fn an_o_is_called_a_mistyped_zero_only_in_a_number() {
    for format in ["", "--strict"] {
        let (bingo, zeeslag) = (format!("bingo {format}"), format!("zeeslag {format}"));
        assert_advises(&bingo, boards_with(",10,", ",1O,"), "letter O");
        assert_advises(&bingo, boards_with(" 6 10", " 6 1o"), "letter O");
        assert_advises(&zeeslag, grid().replacen("1 0", "1 O", 1), "letter O");
        assert_advises(&zeeslag, grid() + "A1O", "letter O");
        assert_does_not_advise(&bingo, boards_with("7,4,", "Order 7,4,"), "letter O");
        assert_does_not_advise(&zeeslag, grid() + "O5", "letter O");
    }
}

#[test]
fn spelled_digits_suggest_words() {
    assert_advises("trebuchet", "x\none\n", "add --words");
    assert_advises("trebuchet --strict", "12\nxfive\n", "add --words");
    assert_does_not_advise("trebuchet", "x", "--words");
    assert_does_not_advise("trebuchet --strict", "1one\nx\ntwo\n", "--words");
}

#[test]
fn only_a_line_right_under_the_draws_gets_advice_about_the_draws() {
    // The second line gets fifteen numbers, five, four, and one.
    for (old, new) in [("24,", "24,\n"), ("20,", "20\n"), (",8,", ",8\n"), ("26,", "26,\n")] {
        assert_advises("bingo", boards_with(old, new), "all draws go on one line");
        assert_advises("bingo --strict", boards_with(old, new), "all draws go on one line");
    }
    for title in ["Day 4", "# 1 2 3 4 5", "3"] {
        assert_advises("bingo", format!("{title}\n{}", boards_with("24,", "24,\n")), "read as the draws");
    }
    for wrong_row in [
        boards_with("\n\n22 13 17 11  0", "\n22 13 17"),
        boards_with("22 13 17 11  0", "22 13 17"),
        boards_with("18  8 23 26 20", "18,8,23"),
        boards_with("18  8 23 26 20", "18 8 23 26 20 1"),
        sample("boards01.txt") + "\n1,2,3,4,5\n",
    ] {
        assert_does_not_advise("bingo", wrong_row, "draws");
    }
}

#[test]
fn a_minus_or_a_point_gets_advice_only_as_part_of_a_number() {
    assert_advises("bingo", "7,-4", "negative");
    assert_advises("bingo", "7,4.5", "no point");
    for text in ["7-4-9", "- 7,4", "7,4,9.", "7,4,...", "../input", "37eight"] {
        assert_eq!(hint("bingo", text), "", "{text}");
    }
}

#[test]
fn other_likely_mistakes_in_bingo_get_a_hint() {
    assert_advises("bingo", boards_with(" 8  2 23  4 24\n", ""), "a row is missing or extra");
    assert_advises("bingo", boards_with("7,4,", "Draws 7,4,"), "end it with a colon");
    assert_does_not_advise("bingo", boards_with("18  8 23", "l8  8 23"), "remove the text");
    assert_advises("bingo", "1,2,3\n1 2 3 4 5   6 7 8 9 10", "side by side");
    assert_does_not_advise("bingo", "1,2,3\n\n1 2 3 4 5 6", "side by side");
    assert_advises("bingo", format!("7,8 {}", "1 2 3 4 5\n".repeat(5)), "joined to the draws");
    assert_advises("bingo", "1 2 3 4 5\n".repeat(5), "add a first line with the draws");
    assert_advises("bingo", sample("boards01.txt") + "\n4512\n", "remove it");
    assert_advises("bingo", "Please log in.\n", "the right file");
    assert_advises("bingo", boards_with("23,2,0,14", "232014"), "two numbers");
}

#[test]
fn no_winner_says_that_diagonals_do_not_count() {
    let diagonal_is_drawn = "9\n\n9 1 1 1 1\n1 9 1 1 1\n1 1 9 1 1\n1 1 1 9 1\n1 1 1 1 9\n";
    assert_advises("bingo", diagonal_is_drawn, "diagonals do not count");
    assert_advises("bingo --strict", diagonal_is_drawn, "diagonals do not count");
}

#[test]
fn a_skipped_line_can_be_made_data_or_a_comment() {
    let with_line = |line: &str| format!("{line}\n9\n\n{}", "1 2 3 4 5\n".repeat(5));
    assert_advises("bingo", with_line("First 1,2,3,4,5,"), "only the numbers are left");
    assert_advises("bingo", with_line("First 1,2,3,4,5,"), "start it with #");
    assert_does_not_advise("bingo", with_line("# First 1,2,3,4,5,"), "start it with #");
}

#[test]
fn only_a_grid_with_row_numbers_gets_advice_about_them() {
    let from_zero: String =
        grid().lines().enumerate().map(|(index, row)| format!("{index} {row}\n")).collect();
    assert_advises("zeeslag", from_zero, "count from 1");
    for text in [format!("0 {}", grid()), grid().replacen('1', "2", 1), "~ x ~".into()] {
        assert_eq!(hint("zeeslag", text), "a grid is ten rows of ten cells: 0 for water, and 1 for a ship\n");
    }
}

#[test]
fn a_wrong_header_is_said_to_be_above_the_grid() {
    for header in ["1 2 3 4 5 6 7 8 9 10", "J I H G F E D C B A"] {
        for advice in
            ["a line above the grid", "--letter-is-row", "not a header, start it with #", "check off"]
        {
            assert_advises("zeeslag", format!("{header}\n{}B9", grid()), advice);
        }
    }
}

#[test]
fn other_likely_mistakes_in_zeeslag_get_a_hint() {
    assert_advises("zeeslag", "B 0 0 0 0 0 0 0 0 0 0", "row labels");
    assert_advises("zeeslag", grid(), "give the coordinate after the file");
    assert_advises("zeeslag --strict", grid(), "give the coordinate after the file");
    assert_advises("zeeslag", grid() + "B9 C4", "each line under the grid holds only");
    assert_advises("zeeslag --referee - A1", "0000000000\n".repeat(10), "one ship of 6 cells");
}

#[test]
fn strict_says_how_to_save_a_file_without_a_byte_order_mark() {
    for file in [&b"\xEF\xBB\xBF12"[..], b"\xFF\xFE1\0", b"\xFE\xFF\x001"] {
        assert_advises("trebuchet --strict", file, r#"save it in the encoding "UTF-8""#);
    }
    assert_advises("trebuchet --strict", "1\u{a0}2", "replace or remove this character");
}

#[test]
fn strict_names_doubled_line_ends_after_one_row() {
    assert_advises("bingo --strict", sample("boards01.txt").replace('\n', "\r\r\n"), "doubled");
    assert_advises("zeeslag --strict", grid().replace('\n', "\n\n"), "doubled");
    assert_does_not_advise("bingo --strict", boards_with(" 8  2 23  4 24\n", ""), "doubled");
}
