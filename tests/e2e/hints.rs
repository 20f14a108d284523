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
    assert_does_not_advise("bingo", format!("./input.txt\n{}", sample("boards01.txt")), "argument");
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
    assert_does_not_advise("trebuchet", "Day 1", "--words");
    assert_does_not_advise("trebuchet", "x", "--words");
    assert_advises("trebuchet", "one two", "add --words");
    assert_advises("trebuchet --any-text", "# one", "add --words");
    for comment in ["# Day 1", "# part one"] {
        assert_does_not_advise("trebuchet", comment, "--words");
    }
    assert_does_not_advise("trebuchet --strict", "1one\nx\ntwo\n", "--words");
}

#[test]
fn no_hint_asks_for_an_option_that_is_already_given() {
    for text in ["# Day 1", "# one", "x", "1\nx"] {
        assert_does_not_advise("trebuchet --words", text, "--words");
    }
    let numbered: String = grid().lines().zip(1..).map(|(row, n)| format!("{n} {row}\n")).collect();
    for text in [format!("A B C D E F G H I J\n{}B9", grid()), numbered + "B9"] {
        assert_does_not_advise("zeeslag --letter-is-row", &text, "--letter-is-row");
        assert_advises("zeeslag --letter-is-row", &text, "that needs no option");
        assert_eq!(raak("zeeslag", text).stdout, "Raak\n");
    }
}

#[test]
fn draws_that_are_wrapped_or_few_get_their_right_form_first() {
    for text in
        [boards_with("7,4,", "Draws: 7,4,\n"), boards_with("7,", "Draws 7,\n"), "Draws: 1,2,3,4,5".into()]
    {
        assert!(hint("bingo", text).starts_with("all draws stand on one line, and five or fewer"));
    }
}

#[test]
fn a_label_without_a_colon_is_shown_both_forms_that_work() {
    for label in ["Draws,", "Draws ", "-- Draws: "] {
        for form in ["Draws: 7,4,", "Draws:,7,4,"] {
            assert_advises("bingo", boards_with("7,4,", &format!("{label}7,4,")), &format!("`{form}…`"));
            assert_eq!(raak("bingo", boards_with("7,4,", form)).stdout, "4512\n");
        }
    }
    assert_advises("zeeslag", format!("Row 1 {}", grid()), "`Row 1: 0 1 1 …`");
    assert_does_not_advise("zeeslag", format!("Row 1 {}", grid()), "Draws");
}

#[test]
fn separators_in_front_of_the_draws_are_deleted_only_if_no_draw_is_lost() {
    for (refused, repaired, delimiter) in [
        ("Draws: ,", "Draws: ", ","),
        ("Draws: \t", "Draws: ", "\t"),
        ("Game 1: | ", "Game 1:  ", " | "),
        ("| ", " ", " | "),
    ] {
        let boards = sample("boards01.txt").replace(',', delimiter);
        let hint = hint("bingo", format!("{refused}{boards}"));
        assert!(hint.starts_with("check for a draw that is lost"), "{hint}");
        assert!(
            hint.contains("if no draw is lost, delete the separators in front of the first draw"),
            "{hint}"
        );
        assert_eq!(raak("bingo", format!("{repaired}{boards}")).stdout, "4512\n");
    }
}

#[test]
fn a_bold_label_is_told_to_lose_its_asterisks() {
    let numbered: String = grid().lines().zip(1..).map(|(row, n)| format!("**{n}** {row}\n")).collect();
    for (puzzle, text, answer) in [
        ("bingo", format!("**Draws:** {}", sample("boards01.txt")), "4512\n"),
        ("bingo", format!("**Draws**: {}", sample("boards01.txt")), "4512\n"),
        ("zeeslag", numbered + "B9", "Raak\n"),
    ] {
        assert_advises(puzzle, &text, "only mark bold text, remove the asterisks");
        assert_eq!(raak(puzzle, text.replace('*', "")).stdout, answer);
    }
    for game_number in ["**1**,", "***1***,", "**1,** ", "**Game:** **1**,", "**Game: 1**,"] {
        let hint = hint("bingo", format!("{game_number}{}", sample("boards01.txt")));
        assert!(hint.starts_with("if the bold number only numbers this line, delete"), "{hint}");
    }
    assert_advises("bingo", boards_with("18  8 23", "**18** 8 23"), "to the board, remove the asterisks");
    // These asterisks have taken the place of a number.
    assert_does_not_advise("bingo", boards_with("18  8 23", "**  8 23"), "remove");
}

#[test]
fn numbered_lines_are_told_that_a_line_has_no_line_number() {
    let boards = sample("boards01.txt");
    for (puzzle, text) in [
        ("bingo", boards.clone()),
        ("bingo", boards.replace(',', "\t")),
        ("bingo", format!("Day 4\n{boards}")),
        ("trebuchet", sample("data.txt")),
    ] {
        for mark in ["\t", ") ", ". ", ":"] {
            let numbered: String =
                text.lines().zip(1..).map(|(line, n)| format!("{n:6}{mark}{line}\n")).collect();
            assert_advises(puzzle, numbered, "no line number");
        }
    }
    assert_advises("zeeslag", grid() + "    11\tB9", "no line number");
}

#[test]
fn an_unclosed_bracket_or_quote_may_become_a_comment_only_in_a_title() {
    let (boards, offer) = (sample("boards01.txt"), "opens no list or string, put `# ` in front");
    assert!(raak("bingo", format!("Lost again :(\n{boards}")).stderr.contains("1 | Lost again :("));
    assert_advises("bingo", format!("Lost again :(\n{boards}"), offer);
    assert_advises("bingo", format!("Lost again :(\n{boards}{}", "\n".repeat(200_000)), offer);
    assert_advises("bingo", boards_with("\n\n", "\nCard of 5\"\n"), offer);
    assert_advises("trebuchet", "Lost again :(\n12", offer);
    for opening in ["[", "[\n", "draws = ["] {
        assert_does_not_advise("bingo", format!("{opening}{boards}"), "# ");
    }
    assert_does_not_advise("trebuchet", "\"k4m9\",\n\"p2q", "# ");
}

#[test]
fn a_word_that_may_belong_to_source_code_is_deleted_only_on_that_condition() {
    assert!(hint("trebuchet", "```python3\n12\n```").starts_with("if the text after these backticks only"));
    assert_does_not_advise("trebuchet", "```python3\n12\n```", "--any-text");
    assert_advises("trebuchet", "part1(\n12\n)", "if the word is a name in source code");
    for line in ["print(part1)", "solve(1, [", "Example (part 1)"] {
        assert_does_not_advise("trebuchet", line, "delete");
    }
}

#[test]
fn a_refused_letter_is_not_said_to_be_outside_the_latin_script() {
    assert_advises("trebuchet", "Việt1", "those from U+00C0 to U+024F");
}

#[test]
fn only_a_line_under_the_draws_gets_advice_about_the_draws() {
    for title in ["", "Day 4\n", "# 1 2 3 4 5\n"] {
        for (old, new) in [("24,", "24\n"), (",8,", ",8\n"), ("26,", "26\n")] {
            assert_advises("bingo", title.to_string() + &boards_with(old, new), "read as all of the draws");
            assert_advises("bingo --strict", boards_with(old, new), "read as all of the draws");
        }
    }
    for wrong_row in ["18,8,23", "18 8 23 26 20 1"] {
        assert_does_not_advise("bingo", boards_with("18  8 23 26 20", wrong_row), "draws");
    }
}

#[test]
fn other_likely_mistakes_in_bingo_get_a_hint() {
    assert_advises("bingo", boards_with(" 8  2 23  4 24\n", ""), "a row is missing or extra");
    assert_advises("bingo", "1,2,,4", "a draw that is lost");
    assert_advises("bingo", boards_with("10 16", "10 |6"), "a mistyped digit");
    assert_advises("bingo", format!("[{}", sample("boards01.txt")), "cut off");
    assert_does_not_advise("bingo", "1550\n\n-----\n1,2,3,4,5,6,7,8,9,10", "side by side");
    assert_advises("bingo", "1,2,3\n1 2 3 4 5   6 7 8 9 10", "side by side");
    assert_does_not_advise("bingo", "1,2,3\n\n1 2 3 4 5 6", "side by side");
    assert_advises("bingo", format!("7 8 {}", "1 2 3 4 5\n".repeat(5)), "at the end of the draws");
    assert_advises("bingo", "1 2 3 4 5\n".repeat(5), "starts with a line of draws");
    assert_advises("bingo", "Please log in.\n", "the right file");
    assert_advises("bingo", boards_with("23,2,0,14", "232014"), "two numbers");
}

/// Deleting, joining or renaming text would give each of these inputs a wrong answer.
#[test]
fn a_hint_shows_the_right_form_and_orders_no_change() {
    let downwards: String =
        grid().lines().zip((1..=10).rev()).map(|(row, n)| format!("Rij {n}: {row}\n")).collect();
    for (puzzle, text, form) in [
        ("bingo", boards_with("18  8 23", "l8  8 23"), "if this line is data, check it for a mistyped digit"),
        ("bingo", format!("3\n{}", sample("boards01.txt")), "the first line of numbers is read as"),
        ("trebuchet", "1:k4m9".into(), "has no line number"),
        ("trebuchet", "Day 1".into(), "one word of letters and digits"),
        ("zeeslag", downwards, "rows stand in the order of their labels"),
        ("zeeslag", format!("1 2 3 4 5 6 7 8 9 10\n{}", grid()), "--letter-is-row"),
        (
            "zeeslag",
            format!("J I H G F E D C B A\n{}", grid()),
            "columns stand in the order of their one header",
        ),
    ] {
        let hint = hint(puzzle, &text);
        assert!(hint.contains(form), "{hint}");
        for order in ["remove ", "join ", "put ", "add ", "name ", "label ", "keep "] {
            assert!(!hint.lines().any(|advice| advice.trim_start().starts_with(order)), "{hint}");
        }
    }
    assert_does_not_advise("zeeslag", format!("1 2 3 4 5 6 7 8 9 10\n{}", grid()), "# ");
}

#[test]
fn any_text_is_not_offered_for_line_numbers_or_colour_codes() {
    assert_advises("trebuchet", "12\nPage 3 of 4", "if each line holds exactly one value, and every digit");
    for text in ["1:k4m9", "     1\tk4m9", "a\x1b[31m4"] {
        assert_does_not_advise("trebuchet", text, "--any-text");
    }
    assert_advises("trebuchet", "a\x1b[31m4", "colour codes");
}

#[test]
fn no_winner_says_that_diagonals_do_not_count() {
    let diagonal_is_drawn = "9\n\n9 1 1 1 1\n1 9 1 1 1\n1 1 9 1 1\n1 1 1 9 1\n1 1 1 1 9\n";
    assert_advises("bingo", diagonal_is_drawn, "diagonals do not count");
    assert_advises("bingo --strict", diagonal_is_drawn, "diagonals do not count");
}

#[test]
fn a_refused_title_or_note_can_be_made_a_comment() {
    let (boards, shots) = (sample("boards01.txt"), grid() + "B9\n");
    for (puzzle, text) in [
        ("bingo", format!("Prizes 50, 20, 10\n{boards}")),
        ("bingo", format!("First: 7 Rest: 4,9\n{boards}")),
        ("bingo", format!("Answers: 4512, 1924\n{boards}")),
        ("bingo", format!("Draws 7,\n{boards}")),
        ("bingo", format!("1st board\n{boards}")),
        ("bingo", boards_with("\n\n", "\n1.\n")),
        ("bingo", boards_with("\n\n", "\n1)\n")),
        ("bingo", boards_with("\n\n", "\n2021-12-04\n")),
        ("zeeslag", format!("1st board\n{shots}")),
        ("zeeslag", format!("1.\n{shots}")),
        ("zeeslag", format!("2021-12-04\n{shots}")),
        ("bingo", boards_with("\n\n", "\nSize: 5, 5\n")),
        ("bingo", boards_with("\n\n", "\na\nb\nc\nd\ne\n")),
        ("bingo", format!("{boards}\nThe end")),
        ("zeeslag", format!("Size: 10, 10\n{shots}")),
        ("zeeslag", format!("A1\n{shots}")),
        ("zeeslag", format!("{shots}Good luck")),
        ("trebuchet", "Day 1\n12".into()),
        ("trebuchet", "12\n-----".into()),
        ("trebuchet", "12\nabc".into()),
    ] {
        assert_advises(puzzle, &text, "if this line is only a title or a note, put `# ` in front of it");

        let json = raak(&format!("{puzzle} --json"), &text).stdout;
        let line: usize = json.split("\"line\":").nth(1).unwrap().split(',').next().unwrap().parse().unwrap();
        let mut lines: Vec<String> = text.lines().map(String::from).collect();
        lines[line - 1].insert_str(0, "# ");
        assert_eq!(raak(puzzle, lines.join("\n")).status, Some(0), "{lines:?}");
    }
}

#[test]
fn a_row_with_a_mistyped_digit_is_not_offered_as_a_comment() {
    for row in ["l8  8 23", "1x  8 23", "18  x 23", "18  8.23", "-8  8 23", "1)  8 23"] {
        assert_does_not_advise("bingo", boards_with("18  8 23", row), "# ");
    }
    for grid in [grid(), grid().replace(' ', "")] {
        assert_does_not_advise("zeeslag", grid.replacen('1', "l", 1), "# ");
    }
    assert_does_not_advise("zeeslag", grid().replacen('0', "O", 1), "# ");
}

#[test]
fn other_likely_mistakes_in_zeeslag_get_a_hint() {
    assert_advises("zeeslag", format!("1:{}", grid()), "`1: 0 1 1 …`");
    assert_advises("zeeslag", format!("1: {}", grid().replacen('\n', "\n2:", 1)), "`1: 0 1 1 …`");
    assert_does_not_advise("zeeslag", format!("10:15\n{}", grid()), "colon");
    assert_advises("zeeslag", grid().replacen('1', "2", 1), "0 for water, and 1 for a ship");
    assert_advises("zeeslag", grid(), "or after the file");
    assert_advises("zeeslag --strict", grid(), "or after the file");
    assert_advises("zeeslag", grid() + "B9 C4", "each line under the grid holds only");
    assert_advises("zeeslag --referee - A1", "0000000000\n".repeat(10), "one ship of 6 cells");
}

#[test]
fn strict_says_how_to_save_a_file_without_a_byte_order_mark() {
    for file in [&b"\xEF\xBB\xBF12"[..], b"\xFF\xFE1\0", b"\xFE\xFF\x001"] {
        assert_advises("trebuchet --strict", file, r#"save it in the encoding "UTF-8""#);
    }
    assert_advises("trebuchet --strict", "1\u{a0}2", "may be invisible");
}

#[test]
fn strict_names_doubled_line_ends_after_one_row() {
    assert_advises("bingo --strict", sample("boards01.txt").replace('\n', "\r\r\n"), "doubled");
    assert_advises("zeeslag --strict", grid().replace('\n', "\n\n"), "doubled");
    assert_does_not_advise("bingo --strict", boards_with(" 8  2 23  4 24\n", ""), "doubled");
}
