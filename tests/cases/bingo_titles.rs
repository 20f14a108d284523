//! Labels, and text that is skipped although it may be data.

use crate::bingo::{NESTED, ROWS, first};
use crate::error_of;
use raak_core::ErrorKind::*;

const LOSER: &str = "9 9 9 9 9\n9 9 9 9 9\n9 9 9 9 9\n9 9 9 9 9\n9 9 9 9 9\n";

/// The score, and the line that is warned of.
#[track_caller]
fn outcome(text: String) -> (u64, Option<u64>) {
    let win = first(text).unwrap();
    (win.score(), win.skipped.map(|skipped| skipped.line.get()))
}

fn each_row(prefix: &str) -> String {
    ROWS.map(|row| format!("{prefix}{row}")).concat()
}

#[test]
fn text_is_a_label_once_data_follows_it() {
    for draws in [
        "Draws: 1,2,3,4,5,6",
        "{\"a: b\": [1,2,3,4,5,6],",
        "Game 1: 1,2,3,4,5,6",
        "x=1 2 3 4 5 6",
        "x = [[1,2,3,4,5], [6]]",
    ] {
        assert_eq!(outcome(format!("{draws}\n{}", each_row("row 1:"))), (1550, None), "{draws}");
    }
}

#[test]
fn other_titles_raise_no_alarm() {
    let board = ROWS.concat();
    for title in [
        "Board 1:",
        "Seed: 42",
        "Saved: 2021-12-04 10:30:00",
        "k1;k2;k3;k4;k5",
        "Game 7,,,,",
        "x: 1 2 3 4",
        "# Draws: 9,9,9,9,9,9,",
    ] {
        assert_eq!(
            outcome(format!("{title}\n1,2,3,4,5\n{title}\n{title}\n{board}")),
            (1550, None),
            "{title}"
        );
    }
    assert_eq!(outcome(format!("1,2,3,4,5\n{}{board}", each_row("# "))), (1550, None));
}

#[test]
fn a_number_that_is_too_large_leaves_a_title_and_its_warning() {
    let (board, nested) = (ROWS.concat(), NESTED.replacen('1', "256", 1));
    assert_eq!(outcome(format!("Saved: 20211204\n1,2,3,4,5\n{board}")), (1550, None));
    assert_eq!(outcome(format!("x: 256,9,9,9,9,9\n1,2,3,4,5\n{board}")), (1550, Some(1)));
    assert_eq!(outcome(format!("1,2,3,4,5\nx: {nested}\n{board}")), (1550, Some(2)));
    assert_eq!(outcome(format!("1,2,3,4,5\n{}{board}", "x: 256 2 3 4 5\n".repeat(5))), (1550, Some(2)));
}

#[test]
fn text_above_the_draws_that_may_be_draws_is_warned_of() {
    for title in [
        "Draws 9,9,9,9,9,9",
        "Draws: 9,9,9,9,9",
        "Draws: 9,",
        "９，",
        "At 10:30 9,9,9,9,9,9",
        "x: 9,300,9,9,9,9",
    ] {
        assert_eq!(
            outcome(format!("Title\n{title}\n1,2,3,4,5\n{}", ROWS.concat())),
            (1550, Some(2)),
            "{title}"
        );
    }
}

#[test]
fn twenty_numbers_between_two_lines_of_data_are_warned_of() {
    let hidden = |text: &str| outcome(format!("1,2,3,4,5\nBoard 1\n{text}Board\n{}", ROWS.concat())).1;
    for row in [
        "x 1 2 3 4 5\n",
        "B12 I23 N34 G45 O67\n",
        "“1” “2” “3” “4” “5”\n",
        "１２ ２ ３ ４ ５\n",
        "x1-2-3-4-5\n\n",
    ] {
        assert_eq!((hidden(&row.repeat(3)), hidden(&row.repeat(4))), (None, Some(3)), "{row}");
    }
    assert_eq!(hidden("More: 9,9,9,9,9,9\n"), Some(3));
}

#[test]
fn no_winner_is_reported_at_text_that_may_hold_one() {
    assert_eq!(error_of(first(format!("1,2,3,4,5\n{}{LOSER}", each_row("x ")))), (2, 1, SkippedText));
}

#[test]
fn a_short_board_is_reported_at_the_first_title_that_is_like_a_row() {
    for between in ["", "\n", "Board 2\n"] {
        for row in 0..10 {
            let mut rows = [ROWS, ROWS].concat();
            rows[row] = " l1 2 3 4 5\n";
            let text =
                format!("1,2,3,4,5,6\nk1 k2 k3 k4 k5\n{}{between}{}", rows[..5].concat(), rows[5..].concat());
            let line = 3 + row + usize::from(row >= 5 && !between.is_empty());
            assert_eq!(error_of(first(&text)), (line as u64, 2, NotANumber { found: 'l' }), "{text}");
        }
    }
    let after_label = format!("1\n\nrow: 1 2 3 4 5x\n{}", ROWS[1..].concat());
    assert_eq!(error_of(first(after_label)), (3, 15, NotANumber { found: 'x' }));
    let above_whole_board = format!("1\nColumn 1 2 3 4 5\n{LOSER}\n{}", ROWS[1..].concat());
    assert_eq!(error_of(first(above_whole_board)), (12, 1, ShortBoard { rows: 4 }));
}

#[test]
fn a_label_never_swallows_data_that_stands_before_it() {
    let board = ROWS.concat();
    assert_eq!(outcome(format!("One: 9,9,9,9,9 Two: 9,9,9,9,9,9\n1,2,3,4,5\n{board}")), (1550, Some(1)));
    assert_eq!(outcome(format!("1,2,3,4,5\n{}{board}", each_row("A: 9 9 9 9 9  B: "))), (1550, Some(2)));
}

#[test]
fn the_error_is_on_a_row_of_calls_and_not_on_a_date_above_the_draws() {
    let four_rows = ROWS[1..].concat();
    assert_eq!(
        error_of(first(format!("1\n\nB1 I2 N3 G4 O5\n{four_rows}"))),
        (3, 1, NotANumber { found: 'B' })
    );
    assert_eq!(error_of(first(format!("May 5,\n1\n\n{four_rows}"))), (7, 1, ShortBoard { rows: 4 }));
}

#[test]
fn draws_between_two_labels_are_warned_of() {
    let warned = |labels: &str| outcome(format!("Title\n{labels} 1,2,3,4,5,6\n{}", ROWS.concat())).1;
    for labels in ["First: 9,9 Rest:", "a = [9, 9, 9]; b = 7; c ="] {
        assert_eq!(warned(labels), Some(2), "{labels}");
    }
    for labels in ["Seed: 42 Draws:", "Game 1 2:", "Game: 1 of 2 Draws:"] {
        assert_eq!(warned(labels), None, "{labels}");
    }
}

#[test]
fn more_draws_in_a_title_are_warned_of_with_or_without_a_label() {
    let warned = |title: &str| outcome(format!("1,2,3,4,5,\n{title}\n{}", ROWS.concat())).1;
    for title in ["More: 6,7,8,9,10,11", "and 6,7,8,9,10,11", "Round 2 - 6 7 8 9 10 11"] {
        assert_eq!(warned(title), Some(2), "{title}");
    }
    assert_eq!(warned("Columns 1 2 3 4 5"), None);
}

#[test]
fn two_of_a_mark_start_a_title_that_holds_no_label() {
    let board = ROWS.concat();
    for title in ["// mine", "  -----", "== Board 1 ==", "** x: 9 9 9 9 9"] {
        assert_eq!(outcome(format!("1,2,3,4,5\n{title}\n{board}")), (1550, None), "{title}");
    }
    let other_board = NESTED.replace("25", "26");
    assert_eq!(outcome(format!("1,2,3,4,5\n// old = {other_board}\n{board}")), (1550, Some(2)));
    assert_eq!(outcome(format!("// old = 9,9,9,9,9,9\n1,2,3,4,5\n{board}")), (1550, Some(1)));
    for (line, column, found) in
        [("-1 2", 1, '-'), (" /", 2, '/'), ("/* x */", 1, '/'), ("1 --", 3, '-'), ("++", 1, '+')]
    {
        assert_eq!(error_of(first(format!("1\n{line}"))), (2, column, NotANumber { found }), "{line}");
    }
}

#[test]
fn ctrl_z_is_a_blank_of_no_width() {
    assert_eq!(outcome(format!("1,2,3,4,5\n{}\x1a", ROWS.concat())), (1550, None));
    assert_eq!(error_of(first("1\x1a2")), (1, 3, SplitNumber));
}

#[test]
fn columns_stay_right_after_a_number_that_is_too_large_for_data() {
    assert_eq!(error_of(first("x: 25600 y: 1,2,3,4,5,6,z")), (1, 25, NotANumber { found: 'z' }));
}

#[test]
fn text_with_twenty_numbers_is_no_label() {
    let document = |numbers: usize| format!("1,2,3,4,5\n{}: {}", "k7".repeat(numbers), ROWS.concat());
    assert_eq!(outcome(document(19)), (1550, None));
    assert_eq!(error_of(first(document(20))), (2, 1, NotANumber { found: 'k' }));
}

#[test]
fn a_mistyped_row_stays_the_cause_until_a_whole_board_has_ended() {
    let (four_rows, last_row) = (ROWS[..4].concat(), ROWS[4]);
    for rest in [
        format!("\n{four_rows}"),
        format!("{four_rows}\n"),
        // The blank line inside these five rows leaves in doubt that they are one board.
        format!("{four_rows}\n{last_row}\n{four_rows}"),
    ] {
        assert_eq!(
            error_of(first(format!("1\n\nl1 2 3 4 5\n{rest}"))),
            (3, 1, NotANumber { found: 'l' }),
            "{rest}"
        );
    }
}
