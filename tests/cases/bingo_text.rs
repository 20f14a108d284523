//! Comments, titles and labels in bingo. Each rule has a case on both sides of it.

use crate::bingo::{NESTED, ROWS, first};
use crate::error_of;
use raak_core::ErrorKind::{self, *};

const DRAWS: &str = "1,2,3,4,5,6\n";

#[track_caller]
fn assert_read(text: String) {
    assert_eq!(first(&text).map(|win| win.score()), Ok(1550), "{text}");
}

#[track_caller]
fn assert_refused(text: String, expected: (u64, u64, ErrorKind)) {
    assert_eq!(error_of(first(&text)), expected, "{text}");
}

fn with_draws(draws: &str) -> String {
    format!("{draws}\n{}", ROWS.concat())
}

fn above_draws(lines: &str) -> String {
    format!("{lines}\n{DRAWS}{}", ROWS.concat())
}

fn above_board(lines: &str) -> String {
    format!("{DRAWS}{lines}\n{}", ROWS.concat())
}

#[test]
fn a_comment_is_skipped_unread_anywhere_outside_a_board() {
    for comment in ["#", "//", "# 9,9,9,9,9,9,", "## x: 9 9 9 9 9", " \"//, 9 9 9", "/// 9 9 9", "#\t9 9 9"] {
        assert_read(format!("{comment}\n{DRAWS}{comment}\n{}{comment}", ROWS.concat()));
    }
}

#[test]
fn a_mark_without_a_separator_after_it_starts_a_title_and_no_comment() {
    assert_read(above_board("#1"));
    assert_refused(above_board("#1 2 3 4 5"), (2, 1, NumbersInTitle { first: '#' }));
    assert_refused(above_board("//1 2 3 4 5"), (2, 1, NumbersInTitle { first: '/' }));
    assert_refused(with_draws("1,2,3,4,5") + "#1", (7, 1, LoneTitle));
}

#[test]
fn a_comment_inside_a_board_is_an_error() {
    let board = |between: &str| format!("{DRAWS}\n{}{between}\n{}", ROWS[..2].concat(), ROWS[2..].concat());
    assert_read(board(""));
    assert_refused(board("# 9 9 9 9 9"), (4, 1, ShortBoard { rows: 2 }));
    assert_refused(board("\n// x"), (4, 1, ShortBoard { rows: 2 }));
}

#[test]
fn a_comment_sets_a_double_spaced_board_apart_as_a_blank_line_does() {
    assert_read(format!("{DRAWS}#\n{}", ROWS.join("\n")));
    assert_refused(format!("{DRAWS}{}", ROWS.join("\n")), (2, 1, ShortBoard { rows: 1 }));
}

#[test]
fn two_adjacent_numbers_after_a_colon_end_a_label() {
    for label in
        ["Draws: ", "Draws:", "x=", "\"a: b\": ", "Game 1: ", "int calls[10] = ", "At 10:30: ", "é : "]
    {
        assert_read(with_draws(&format!("{label}1,2,3,4,5,6")));
    }
    assert_read(DRAWS.to_string() + &ROWS.map(|row| format!("row 1: {row}")).concat());
    assert_read(format!("{DRAWS}board = {NESTED}"));
    for title in
        ["Seed: 42", "Saved: 2021-12-04 10:30:00", "x: 1 [2]", "x: 1 y 2", "x: 1 2y", "x: 1.0 2.0", "A 1 2"]
    {
        assert_read(above_draws(title));
        assert_read(above_board(title));
    }
}

#[test]
fn an_error_after_a_label_is_reported() {
    let too_large = NumberTooLarge { largest: 255 };
    assert_refused(above_draws("x: 256,9,9,9,9,9"), (1, 4, too_large));
    assert_refused(above_draws("x: 9, 4294967301"), (1, 7, too_large));
    assert_refused(above_draws("x: 9 9: 9"), (1, 7, NotANumber { found: ':' }));
    assert_refused(above_draws("x: 9'9"), (1, 6, SplitNumber));
    assert_refused(above_draws("x: 9,9,9 and more"), (1, 10, NotANumber { found: 'a' }));
    assert_refused(above_board("Size: 5 5"), (2, 10, ShortBoardRow { numbers: 2 }));
    assert_refused(above_board("More: 6,7,8,9,10,11"), (2, 18, LongBoardRow));
    assert_refused(above_board("A: 9 9 9 9 9  B: 9 9 9 9 9"), (2, 15, NotANumber { found: 'B' }));
}

#[test]
fn a_label_cannot_start_with_marks() {
    for marks in ["--", "==", "**", "#", "//"] {
        assert_read(above_board(&format!("{marks}x: 9 9")));
        let first = marks.chars().next().unwrap();
        assert_refused(above_board(&format!("{marks}x: 9 9 9 9 9")), (2, 1, NumbersInTitle { first }));
    }
}

#[test]
fn a_single_mark_starts_no_text() {
    for (line, column, found) in
        [("-1 2", 1, '-'), (" /", 2, '/'), ("/* x */", 1, '/'), ("1 --", 3, '-'), ("++", 1, '+')]
    {
        assert_refused(above_board(line), (2, column, NotANumber { found }));
    }
}

#[test]
fn a_label_that_may_hold_data_is_an_error() {
    for label in ["Draws 7,4 then:", "First: 7 Rest:", "a = [7]; b =", "Game 1 2:"] {
        assert_refused(with_draws(&format!(" {label} 1,2,3,4,5,6")), (1, 2, NumbersInLabel));
    }
    for label in ["Game 7 of 9:", "First: x 7 Rest:", "a[7][4] =", "Saved: 2021-12-04 Draws:"] {
        assert_read(with_draws(&format!("{label} 1,2,3,4,5,6")));
    }
}

#[test]
fn a_title_with_three_adjacent_numbers_is_an_error() {
    for title in ["Prizes 50, 20, 10", "Put 1;\"2\"|3 here", "Put at 10:30 7,4,9"] {
        assert_refused(above_draws(title), (1, 1, NumbersInTitle { first: 'P' }));
        assert_refused(above_board(title), (2, 1, NumbersInTitle { first: 'P' }));
    }
    for title in ["Date: December 4, 2021", "int b[3][5][5] =", "k1;k2;k3;k4;k5", "x 1 2 y 3 4", "x 1 2: 3"] {
        assert_read(above_draws(title));
        assert_read(above_board(title));
    }
}

#[test]
fn a_row_that_starts_with_a_mistyped_digit_is_refused_on_its_line() {
    for row in 0..10 {
        let mut rows = [ROWS, ROWS].concat();
        rows[row] = " l1 2 3 4 5\n";
        assert_refused(
            DRAWS.to_string() + &rows.concat(),
            (row as u64 + 2, 2, NumbersInTitle { first: 'l' }),
        );
    }
}

#[test]
fn all_gaps_between_the_draws_hold_the_same_marks_and_tabs() {
    for draws in [
        "1 2  3\u{a0}4 \u{200b}5",
        "1, 2,3 ,4,5,,,,",
        "1,,2,,3,,4,,5",
        "\"1\",\"2\",\"3\",\"4\",\"5\"",
        "[[1,2,3,4,5]]",
        "(1) (2) (3) (4) (5)",
    ] {
        assert_read(with_draws(draws));
    }
    for delimiter in [",", ";", "|", "\t"] {
        assert_refused(with_draws(&"1,2,,4".replace(',', delimiter)), (1, 6, UnevenDraws));
    }
    for (draws, column) in [
        ("1,2 5,4", 5),
        ("1,2;5,4", 5),
        ("1 2\t5 4", 5),
        ("1,2',5", 6),
        ("[1] 7 4 9", 7),
        ("(1) (7) [4]", 10),
        ("x: 1,,2,3,4,5,6", 9),
        (NESTED, 20),
        (&("1,".repeat(300) + ",2"), 602),
        (&format!("1{}2{}3", ",".repeat(300), ",".repeat(301)), 604),
    ] {
        assert_refused(with_draws(draws), (1, column, UnevenDraws));
    }
}

#[test]
fn the_four_gaps_of_a_row_hold_the_same_marks() {
    let with_first_row = |row: &str| format!("{DRAWS}{row}\n{}", ROWS[1..].concat());
    for row in ["1\t2  3 \t4\t\t5", "| 1 | 2 |3|4|\t5", "1;2;3;4;5,,,", "[[1], [2], [3], [4], [5]]"] {
        assert_read(with_first_row(row));
    }
    for (row, column) in [("1 |2 3 4 5", 6), ("1,2,3,4;5", 9), ("1,2,,3,4,5", 6), ("r: 1 2 3 '4 5", 11)] {
        assert_refused(with_first_row(row), (2, column, UnevenRow));
    }
}

/// The draws and a board, each line with its front, once for each delimiter in the place of the comma.
fn sheets(draws_front: &str, row_front: &str) -> [String; 4] {
    let rows = ROWS.map(|row| format!("{row_front}{}", row.replace(' ', ","))).concat();
    [",", ";", "|", "\t"].map(|delimiter| format!("{draws_front}{DRAWS},,,\n{rows}").replace(',', delimiter))
}

#[test]
fn an_empty_field_stands_before_the_draws_only_if_it_stands_before_the_first_row() {
    for (front, row_front) in [
        (",", ""),
        (" , ", ""),
        ("[],", ""),
        (",,", ","),
        (",", "r: "),
        (",", "b, r: "),
        (",,", "r:,"),
        ("x: ,", ""),
    ] {
        for sheet in sheets(front, row_front) {
            assert_refused(sheet, (1, front.len() as u64 + 1, LostFirstDraw));
        }
    }
    for (front, row_front) in
        [(",", ","), (",,", ",,"), ("", ","), (",", "r:,"), (", , ", ", r: , "), (", x: , ", ", ")]
    {
        sheets(front, row_front).into_iter().for_each(assert_read);
    }
    // The rows of this board are in the layout of the fast path.
    let board = " 1  2  3  4  5\n".repeat(10);
    assert_refused(format!("\t2\t3\n\n{board}"), (1, 2, LostFirstDraw));
    assert_refused(with_draws(",1 2 3 4 5"), (1, 2, LostFirstDraw));
}

#[test]
fn the_fields_of_a_label_count_for_the_draws_as_they_do_for_the_row() {
    for (front, row_front, further_right) in [
        (",Draws:,,", ",Row:,", ",Row:,,"),
        (" , Draws: , , ", " , Row: , ", " , Row: , , "),
        ("Game 1,Draws:,,", "Board A,Row:,", "Board A,Row:,,"),
        ("Game 1,Draws:,,", ",,", ",,,,"),
        ("\"Game 1\",\"Draws:\",\"\",", "\"\",\"Row:\",", "\"\",\"Row:\",\"\","),
    ] {
        for sheet in sheets(front, row_front) {
            assert_refused(sheet, (1, front.len() as u64 + 1, LostFirstDraw));
        }
        sheets(front, further_right).into_iter().for_each(assert_read);
    }
    // No field is empty here, so the rows may start further left than the draws.
    for (front, row_front) in [(", Draws: , ", ", "), (",Game 1,Draws:,", ","), ("Game 1 , Draws: , ", " , ")]
    {
        sheets(front, row_front).into_iter().for_each(assert_read);
    }
}

#[test]
fn a_comma_in_the_text_of_a_label_ends_no_field() {
    sheets("\"Saturday, draws:\",,", ",,").into_iter().for_each(assert_read);
    for sheet in sheets("Draws:,,", "\"Board 1, row 1:\",") {
        assert_refused(sheet, (1, 9, LostFirstDraw));
    }
    let [_, other_sheets @ ..] = sheets("Draws:,,", ",,");
    other_sheets.into_iter().for_each(|sheet| assert_read(format!("Saturday, {sheet}")));
    let [_, other_sheets @ ..] = sheets("Draws:,,", "Row:,");
    for sheet in other_sheets {
        assert_refused(sheet.replace("Row", "Board 1, row"), (1, 9, LostFirstDraw));
    }
}

#[test]
fn the_quotes_of_a_field_with_a_line_break_hide_no_column() {
    for sheet in sheets("\"Draws:\",\"\",", "\"Card:\",\"\",") {
        assert_read(sheet.replacen("Card", "Board\nCard", 1));
    }
    for sheet in sheets("\"Saturday\nDraws:\",\"\",", "\"\",") {
        assert_refused(sheet, (2, 12, LostFirstDraw));
    }
    for sheet in sheets("\"Club\nnight\",\"Draws:\",\"\",", "\"\",\"\",") {
        assert_refused(sheet, (2, 20, LostFirstDraw));
    }
}

#[test]
fn a_sheet_may_start_hundreds_of_columns_to_the_right() {
    let (front, further_left) = (",".repeat(300), ",".repeat(299));
    sheets(&front, &front).into_iter().for_each(assert_read);
    for sheet in sheets(&front, &further_left) {
        assert_refused(sheet, (1, 301, LostFirstDraw));
    }
}

#[test]
fn a_bar_or_tab_that_does_not_separate_the_draws_may_stand_before_them() {
    for draws in ["\t1,2,3,4,5", "|1,2,3,4,5", "\t1 2 3 4 5", "\t1,\t2,\t3,\t4,\t5", "\t1\t|2\t|3\t|4\t|5"] {
        assert_read(with_draws(draws));
    }
    for only_draw in ["\t1", "|1"] {
        assert_eq!(error_of(first(with_draws(only_draw))).2, NoWinner);
    }
}

#[test]
fn one_delimiter_right_after_a_colon_belongs_to_the_label() {
    for label in ["Draws:,", "Draws:, ", "Game 1:,", "x =,", "\"Draws:\",", "\"Game 1:\",", ",Draws:,"] {
        sheets(label, "").into_iter().for_each(assert_read);
        sheets(label, ",").into_iter().for_each(assert_read);
    }
    assert_refused(with_draws("\"\",\"2\",\"3\""), (1, 5, LostFirstDraw));
    assert_refused(with_draws("\"x:\",\"\",2,3,4,5,6,7"), (1, 9, LostFirstDraw));
    for row_front in [",,", "Board 1,Row 1:,"] {
        sheets("Draws:,,", row_front).into_iter().for_each(assert_read);
    }
    for (front, row_front) in [("Draws:,,", ""), ("Draws:,,", ","), ("Draws:,,", "r:,"), ("\"x\":\",", "")] {
        for sheet in sheets(front, row_front) {
            assert_refused(sheet, (1, front.len() as u64 + 1, LostFirstDraw));
        }
    }
    assert_refused(with_draws("\"x:\",;2;3;4;5;6;7"), (1, 7, LostFirstDraw));
    assert_refused(with_draws("Draws:\t,1,2,3,4,5,6"), (1, 9, LostFirstDraw));
}

#[test]
fn brackets_and_quotes_come_in_pairs_outside_comments() {
    for lines in
        ["(Board\nNo 1]", "```\nMy `board`\n```", "Tom's", "# ( \"", "\"# a, b\",,", "{ // a\n}", "#)"]
    {
        assert_read(above_board(lines));
    }
}

#[test]
fn a_closing_bracket_needs_an_opening_one_except_in_a_title() {
    for title in ["Board 1)", "a) sample", "Have fun :)", "-- 1) --", "] Board", "a) (b)"] {
        assert_read(above_draws(title));
        assert_read(above_board(title));
    }
    for (line, column) in
        [("] [", 1), (") # note", 1), ("1 2 3 4 5)", 10), ("a) b): 1 2 3 4 5", 2), ("r: 1 2 3 4 5]", 13)]
    {
        assert_refused(above_board(line), (2, column, UnopenedBracket));
    }
}

#[test]
fn an_unclosed_bracket_or_quote_is_placed_where_it_opened() {
    assert_refused(above_draws("(Club)\nLost again :("), (2, 13, UnclosedBracket));
    assert_refused(format!("{DRAWS}Board (1\n{NESTED}"), (2, 7, UnclosedBracket));
    for quote in ['"', '`'] {
        let quoted_rows = ROWS.map(|row| format!("{quote}{}{quote}\n", row.trim_end())).concat();
        assert_refused(format!("{DRAWS}Board {quote}1\n{quoted_rows}"), (2, 7, UnclosedQuote { quote }));
    }
}

#[test]
fn a_list_that_is_cut_off_is_an_error_whatever_line_opens_it() {
    let cut_rows = ROWS.concat().replace("25\n", "2");
    for (opening, column) in [("[", 1), ("boards = [\n", 10), ("a) boards = [\n", 13), ("{ // boards\n", 1)] {
        assert_refused(format!("{DRAWS}{opening}{cut_rows}"), (2, column, UnclosedBracket));
    }
}

#[test]
fn a_quote_in_front_of_a_comment_closes_a_string_unless_its_partner_is_in_the_comment() {
    let between = |opening: &str, closing: &str| above_draws(opening) + closing;
    for (opening, closing) in [
        ("let text = r#\"", "\"#;"),
        ("let text = r#\"", "\"#"),
        ("\"\"\"", "\"\"\" # the \"sample\""),
        ("`", "`; // note"),
        ("\"\"\"\n\"# Board 1\"", "\"\"\""),
        ("```\n`# Board 1`", "```"),
        ("# let text = r#\"", "\"#;"),
    ] {
        assert_read(between(opening, closing));
    }
    for closing in ["\"# Board 1\"", "# \"", "` # note"] {
        assert_refused(between("\"", closing), (1, 1, UnclosedQuote { quote: '"' }));
    }
}

#[test]
fn a_label_has_at_least_six_draws_after_it() {
    assert_read(with_draws("x: 1,2,3,4,5,6"));
    assert_refused(with_draws("x: 1,2,3,4,5"), (1, 13, FewDraws));
    assert_refused(above_draws("Answers: 45, 19"), (1, 16, FewDraws));
}

#[test]
fn a_title_above_the_draws_does_not_end_in_a_digit_and_one_delimiter() {
    for title in [
        "Draws 7,",
        "Draws7,",
        "Draws: 7;",
        "Draws: 7, ",
        "Draws 7,4,",
        "Draws = [\"7\",",
        "Draws: 7 |",
        "Draws 7|4|",
    ] {
        assert_refused(above_draws(title), (1, 1, WrappedDraws));
    }
    for title in [
        "Game 7,,,,",
        "Game 7",
        "Day 4, bingo,",
        "Game 7;;;;",
        "| Game 7 |",
        "Game 7||||",
        "Game 7\t",
        "Game |",
    ] {
        assert_read(above_draws(title));
    }
    assert_read(above_board("Board 7,"));
}

#[test]
fn at_most_four_titles_with_a_letter_stand_above_a_board() {
    for title in ["B12 I23\n", "１２\n", "x\n\n# comment\n"] {
        assert_read(above_board(&(title.repeat(4) + "-----\n=====")));
        let line = 2 + 4 * title.lines().count() as u64;
        assert_refused(above_board(&title.repeat(5)), (line, 1, TooMuchText));
    }
    let four = "x\n".repeat(4);
    assert_read(format!("{four}{four}{DRAWS}{four}{0}{four}{0}", ROWS.concat()));
}

#[test]
fn the_titles_above_a_board_hold_fewer_than_twenty_runs_of_digits() {
    let titles = |last| format!("x{}\n# 1-2-3\n--{}", "12-".repeat(10), "3/".repeat(last));
    assert_read(above_board(&titles(9)));
    assert_refused(above_board(&titles(10)), (4, 1, TooMuchText));
    assert_refused(above_board(&"k7".repeat(256)), (2, 1, TooMuchText));
}

#[test]
fn a_later_row_has_a_label_only_if_the_first_row_has_one() {
    let board = |labelled: &[usize]| -> String {
        (0..5)
            .map(|row| format!("{}{}", if labelled.contains(&row) { "r: " } else { "" }, ROWS[row]))
            .collect()
    };
    assert_read(format!("{DRAWS}{}{}", board(&[0]), board(&[0, 3])));
    assert_refused(format!("{DRAWS}{}", board(&[3])), (5, 1, LabelInBoard));
    assert_refused(format!("{DRAWS}{}{}", board(&[0]), board(&[1])), (8, 1, LabelInBoard));
    assert_refused(format!("x: {DRAWS}{}", board(&[1])), (3, 1, LabelInBoard));
}

#[test]
fn ctrl_z_is_a_blank_of_no_width() {
    assert_read(with_draws("1,2,3,4,5") + "\x1a");
    assert_refused("1\x1a2".into(), (1, 3, SplitNumber));
}
