//! Row labels, headers and names.

use crate::error_of;
use crate::zeeslag::collect;
use raak_core::ErrorKind::*;
use raak_core::Parse;
use raak_core::zeeslag::{Axes, Grid, Parser, is_geraakt};

const LETTERS: &str = "A B C D E F G H I J";
const NUMBERS: &str = "1 2 3 4 5 6 7 8 9 10";

/// A grid with ships in its second column only, and a shot at B1. `-` stands for no label.
fn labelled(header: &str, labels: &str) -> String {
    let row = |label: &str| label.replace('-', "").replace('_', " ") + " 0 1 0 0 0 0 0 0 0 0\n";
    format!("{header}\n{}B1", labels.split(' ').map(row).collect::<String>())
}

#[test]
fn row_labels_decide_the_axes_and_a_name_does_not() {
    let rest = " - - - - - - - - -";
    for (header, labels, letter_is_column) in [
        (LETTERS, NUMBERS, true),
        (NUMBERS, LETTERS, false),
        ("rij,1,2,3,4,5,6,7,8,9,10", "a: b: c: d: e: f: g: h: i: j:", false),
        ("", "Row_A: Row_B: Row_C: Row_D: Row_E: Row_F: Row_G: Row_H: Row_I: Row_J:", false),
        ("", &format!("Player_A:{rest}"), true),
        ("", &format!("Player_B:{rest}"), true),
        ("", &format!("g={rest}"), true),
        ("", &format!("a:{rest}"), true),
        ("", "a_= b_= c_= d_= e_= f_= g_= h_= i_= j_=", false),
        ("Ships 6 4 4 3 3 3 2 2 2 2", NUMBERS, true),
        ("Ships: A 6, B 4, C 4, D 3, E 3, F 2", NUMBERS, true),
        ("===== Mijn vloot =====", NUMBERS, true),
        ("// old = 0 0 0 0 0 0 0 0 0 0", &format!("-{rest}"), true),
        ("", "g[0]= g[1]= g[2]= g[3]= g[4]= g[5]= g[6]= g[7]= g[8]= g[9]=", true),
        ("", "p2r5: p2r10: - p1r20: x: r21: r22: r23: r24: r25:", true),
        ("", &["Player_1:"; 10].join(" "), true),
        ("", "row: Row: ROW: one: two: three: four: five: six: seven:", true),
        ("Seed: 0101010101", &format!("-{rest}"), true),
        ("# old: 0 0 0 0 0 0 0 0 0 0", &format!("-{rest}"), true),
    ] {
        let document = collect(&labelled(header, labels)).unwrap();
        assert_eq!(is_geraakt(&document.grid, document.shots[0]), letter_is_column, "{header} {labels}");
    }
}

#[test]
fn labels_out_of_order_are_refused_at_their_row() {
    for (labels, line) in [
        ("1 2 4 3", 4),
        ("1 2 2", 4),
        ("1 2 3 4 5 6 7 8 9 11", 11),
        ("1 2 C", 4),
        ("B A", 2),
        ("A B D", 4),
        ("A B -", 4),
        ("A -", 3),
        ("- B", 3),
        ("Row_B: Row_A:", 3),
    ] {
        assert_eq!(error_of(collect(&labelled("", labels))), (line, 1, LabelOutOfOrder), "{labels}");
    }
}

#[test]
fn a_header_must_fit_the_row_labels() {
    for (header, labels) in [
        (LETTERS, LETTERS),
        (NUMBERS, NUMBERS),
        (NUMBERS, "-"),
        ("x 1 2 3 4 5 6 7 8 9 10", "-"),
        ("J I H G F E D C B A", NUMBERS),
        ("J I H G F E D C B A", "-"),
    ] {
        assert_eq!(error_of(collect(&labelled(header, labels))), (2, 1, HeaderMismatch), "{header} {labels}");
    }
    assert_eq!(
        error_of(collect(&labelled("1 2 3 4 5 6 7 9 8 10", LETTERS))),
        (1, 3, NotACell { found: '2' })
    );
}

#[test]
fn a_first_row_of_eleven_cells_is_not_taken_for_a_numbered_one() {
    for first_cells in ["1 - -", "1 1 1", "1 0 1"] {
        assert_eq!(error_of(collect(&labelled("", first_cells))), (2, 21, LongGridRow), "{first_cells}");
    }
}

#[test]
fn a_label_never_swallows_a_row_that_stands_before_it() {
    let labels = ["me:_0_0_0_0_0_0_0_0_0_0_you:"; 10].join(" ");
    assert_eq!(error_of(collect(&labelled("", &labels))), (2, 25, NotACell { found: 'y' }));
}

#[test]
fn over_rows_without_labels_a_header_must_fit_the_option() {
    let read = |header| {
        let text = labelled(header, &["-"; 10].join(" "));
        Parser::new(Axes::LetterIsRow, Grid::new()).parse(text.as_bytes())
    };
    assert!(read(NUMBERS).unwrap().get("J2".parse().unwrap()));
    assert_eq!(error_of(read(LETTERS)), (2, 1, HeaderMismatch));
}

#[test]
fn names_that_seem_to_place_their_rows_are_refused() {
    for (names, line, kind) in [
        ("row1: row10: row2:", 4, NameOutOfOrder),
        ("row2: row1:", 3, NameOutOfOrder),
        ("r1: r1: r2:", 4, NameOutOfOrder),
        ("r1: r2: r2:", 4, NameOutOfOrder),
        ("r3: - x: r2:", 5, NameOutOfOrder),
        ("rowA: rowB:", 3, LetterInName),
        ("row1a: ROW1b=", 3, LetterInName),
        ("A/1: B/2:", 3, LetterInName),
        ("A_row: B_row:", 3, LetterInName),
    ] {
        assert_eq!(error_of(collect(&labelled("", names))), (line, 1, kind), "{names}");
    }
}

/// Ten names such as `r1_n7:`, with these first and last numbers.
fn two_numbers(first: [u8; 10], last: [u8; 10]) -> String {
    let names: Vec<String> =
        first.iter().zip(last).map(|(first, last)| format!("r{first}_n{last}:")).collect();
    names.join(" ")
}

const RISING: [u8; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const SHIP_COUNTS: [u8; 10] = [7, 1, 6, 2, 6, 2, 1, 3, 3, 0];

#[test]
fn names_are_in_order_if_their_first_numbers_rise_through_all_ten_rows() {
    let plain = collect(&labelled("", NUMBERS)).unwrap();
    for (first, last) in [
        (RISING, SHIP_COUNTS),
        ([0, 1, 2, 3, 4, 5, 6, 7, 8, 20], SHIP_COUNTS),
        (RISING, [10, 9, 8, 7, 6, 5, 4, 3, 2, 0]),
        (RISING, [1, 1, 1, 1, 1, 1, 1, 1, 1, 2]),
    ] {
        assert_eq!(
            collect(&labelled("", &two_numbers(first, last))).as_ref(),
            Ok(&plain),
            "{first:?} {last:?}"
        );
    }
}

#[test]
fn otherwise_the_error_is_on_the_row_where_the_last_numbers_go_out_of_order() {
    for (names, line) in [
        (two_numbers(RISING, [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]), 3),
        (two_numbers(RISING, [0, 1, 2, 3, 4, 5, 6, 7, 9, 8]), 11),
        (two_numbers([1, 2, 3, 4, 5, 6, 7, 8, 10, 9], SHIP_COUNTS), 3),
        (two_numbers([1, 1, 3, 4, 5, 6, 7, 8, 9, 10], SHIP_COUNTS), 3),
        (two_numbers(RISING, SHIP_COUNTS).replace("r10_n0:", "-"), 3),
        (two_numbers(RISING, SHIP_COUNTS).replace("r1_n7:", "top:"), 5),
    ] {
        assert_eq!(error_of(collect(&labelled("", &names))), (line, 1, NameOutOfOrder), "{names}");
    }
}

#[test]
fn a_title_above_does_not_make_a_row_label_a_name() {
    assert_eq!(error_of(collect(&labelled("Note: hi", "1 r:"))), (3, 1, LabelOutOfOrder));
}

#[test]
fn a_single_mark_starts_no_title() {
    assert_eq!(error_of(collect(" -1 0")), (1, 2, NotACell { found: '-' }));
    assert_eq!(error_of(collect("=")), (1, 1, NotACell { found: '=' }));
}
