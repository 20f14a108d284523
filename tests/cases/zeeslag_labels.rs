//! Row labels, headers and titles in zeeslag. Each rule has a case on both sides of it.

use crate::error_of;
use crate::zeeslag::collect;
use raak_core::ErrorKind::*;
use raak_core::Parse;
use raak_core::zeeslag::Axes::{self, *};
use raak_core::zeeslag::{Grid, Parser, is_geraakt};

const LETTERS: &str = "A B C D E F G H I J";
const NUMBERS: &str = "1 2 3 4 5 6 7 8 9 10";

/// A grid with ships in its second column only, and a shot at B1. `-` stands for no label.
fn labelled(header: &str, labels: &str) -> String {
    let row = |label: &str| label.replace('-', "").replace('_', " ") + " 0 1 0 0 0 0 0 0 0 0\n";
    format!("{header}\n{}B1", labels.split(' ').map(row).collect::<String>())
}

/// Ten labels, with `@` replaced by each of `names`.
fn series(pattern: &str, names: &str) -> String {
    names.split(' ').map(|name| pattern.replace('@', name)).collect::<Vec<_>>().join(" ")
}

/// Ten labels, of which only the first is not empty.
fn only_first(label: &str) -> String {
    format!("{label}{}", " -".repeat(9))
}

/// The axes that the grid gets if the caller asks for each of the two.
#[track_caller]
fn axes_of(text: &str) -> [Axes; 2] {
    [LetterIsColumn, LetterIsRow].map(|asked| {
        let grid = Parser::new(asked, Grid::new()).parse(text.as_bytes()).expect(text);
        assert_eq!(grid.iter().filter(|&(_, is_ship)| is_ship).count(), 10, "{text}");
        assert_ne!(is_geraakt(&grid, "B1".parse().unwrap()), is_geraakt(&grid, "A2".parse().unwrap()));
        if is_geraakt(&grid, "B1".parse().unwrap()) { LetterIsColumn } else { LetterIsRow }
    })
}

#[test]
fn bare_numbers_need_the_letter_to_be_the_column() {
    for pattern in ["@", "@:", "@)", "\"@\":"] {
        let text = labelled("", &series(pattern, NUMBERS));
        assert_eq!(collect(&text), collect(&labelled("", &only_first("-"))), "{pattern}");
        let with_option = Parser::new(LetterIsRow, Grid::new()).parse(text.as_bytes());
        assert_eq!(error_of(with_option), (2, 1, NumberedRows), "{pattern}");
    }
}

#[test]
fn letters_set_the_axes() {
    for pattern in ["@", "@:", "Row_@:", "\"@\":", "@_=", "r1_@:"] {
        for letters in [LETTERS.to_string(), LETTERS.to_lowercase()] {
            assert_eq!(axes_of(&labelled(NUMBERS, &series(pattern, &letters))), [LetterIsRow; 2]);
        }
    }
}

#[test]
fn other_labels_that_count_up_leave_the_axes_alone() {
    for numbers in [NUMBERS, "0 1 2 3 4 5 6 7 8 9", "01 02 03 04 05 06 07 08 09 10"] {
        for pattern in ["Rij_@:", "g[@]=", "p2r@:", "Row_@_of_A:", "a[7][@]_="] {
            assert_eq!(axes_of(&labelled("", &series(pattern, numbers))), [LetterIsColumn, LetterIsRow]);
        }
    }
}

#[test]
fn a_label_on_the_first_row_alone_leaves_the_axes_alone() {
    for label in ["-", "Player_A:", "Player_B:", "a:", "g=", "grid1_=", "int_field[10][10]_="] {
        assert_eq!(axes_of(&labelled("", &only_first(label))), [LetterIsColumn, LetterIsRow]);
    }
    assert!(collect(&labelled(LETTERS, &only_first("Player_A:"))).is_ok());
}

#[test]
fn labels_that_do_not_count_up_are_refused_at_their_row() {
    for (labels, line) in [
        ("1 2 4 3", 4),
        ("1 2 2", 4),
        ("1 2 3 4 5 6 7 8 9 11", 11),
        ("1 12", 3),
        ("1: -", 3),
        ("1: 1:", 3),
        ("1 2 C", 4),
        ("1 r2:", 3),
        ("B A", 2),
        ("A B D", 4),
        ("A B -", 4),
        ("A -", 3),
        ("- B", 3),
        ("- r2:", 3),
        ("r1: r2: -", 4),
        ("r1: - r3:", 4),
        ("Row_B: Row_A:", 3),
        ("row1: row10: row2:", 3),
        ("r2: r3:", 3),
        ("r0: r1: r3:", 4),
        ("r257: r258:", 3),
        ("row: row:", 3),
        ("second: first:", 3),
        ("rowA: rowB:", 3),
        ("Row_1_of_10: Row_2_of_10:", 3),
    ] {
        assert_eq!(error_of(collect(&labelled("", labels))), (line, 1, LabelOutOfOrder), "{labels}");
    }
}

#[test]
fn a_packed_row_or_two_decimals_end_a_label() {
    let rest = "0100000000\n".repeat(9) + "B1";
    let plain = collect(&format!("0100000001\n{rest}"));
    for row in ["g: 0100000001", "g = [\"0100000001\",", "g: 0.0 1. 0 0 0 0 0 0 0 1"] {
        assert_eq!(collect(&format!("{row}\n{rest}")), plain, "{row}");
    }
    for title in ["Seed: 010101010", "Seed: 01010101010", "Seed: 0101010102", "Version: 1.5 1.5 1.5"] {
        assert_eq!(collect(&format!("{title}\n0100000001\n{rest}")), plain, "{title}");
    }
}

#[test]
fn an_error_in_or_after_a_label_is_reported() {
    for (line, column, kind) in [
        ("Size: 10 10", 10, MixedGridRow),
        ("Size: 0 12", 10, NotACell { found: '2' }),
        ("g: 0 0100000000", 7, MixedGridRow),
        ("g: 0100000000 1", 15, LongGridRow),
        ("g: 0 1", 7, ShortGridRow { cells: 2 }),
        ("me: 0 0 0 0 0 0 0 0 0 0 you: 0 0", 25, NotACell { found: 'y' }),
        ("Old 0 1 new: 0 0 0 0 0 0 0 0 0 0", 1, NumbersInLabel),
        ("Row 1111111111", 1, NumbersInTitle { first: 'R' }),
        ("Old 1111111111 new: 0100000000", 1, NumbersInLabel),
        ("Ships 6 4 4", 1, NumbersInTitle { first: 'S' }),
        ("x 1.0 0. 1", 1, NumbersInTitle { first: 'x' }),
        (" -1 0", 2, NotACell { found: '-' }),
        ("=", 1, NotACell { found: '=' }),
    ] {
        assert_eq!(error_of(collect(&labelled(line, &only_first("-")))), (1, column, kind), "{line}");
    }
}

#[test]
fn a_header_may_have_any_text_in_its_corner() {
    for corner in ["", "x ", "A ", "0 ", "1 ", "rij: ", "10x10;", "/ ", "+|", "-- ", "#1 "] {
        for (header, fitting, other) in [(LETTERS, NUMBERS, LETTERS), (NUMBERS, LETTERS, NUMBERS)] {
            let header = format!("Title\n{corner}{header}\nTitle");
            assert!(collect(&labelled(&header, fitting)).is_ok(), "{header}");
            assert_eq!(error_of(collect(&labelled(&header, other))), (2, 1, HeaderMismatch), "{header}");
        }
    }
}

#[test]
fn over_rows_without_labels_a_header_must_fit_the_option() {
    let read =
        |header| Parser::new(LetterIsRow, Grid::new()).parse(labelled(header, &only_first("-")).as_bytes());
    assert!(read(NUMBERS).unwrap().get("J2".parse().unwrap()));
    assert_eq!(error_of(read(LETTERS)), (1, 1, HeaderMismatch));
    assert_eq!(error_of(collect(&labelled(NUMBERS, &only_first("-")))), (1, 1, HeaderMismatch));
}

#[test]
fn a_line_that_is_nearly_a_header_is_an_error() {
    for (header, expected) in [
        ("J I H G F E D C B A", (1, 1, LettersInTitle)),
        ("A B C D E F G H J K", (1, 1, LettersInTitle)),
        ("A B C D E F G H I J K", (1, 1, LettersInTitle)),
        ("x c,B;a", (1, 1, LettersInTitle)),
        ("[J] [I] [H]", (1, 2, LettersInTitle)),
        ("J: I: H:", (1, 1, LettersInTitle)),
        ("12 3 4 5 6 7 8 9 10", (1, 2, NotACell { found: '2' })),
        ("1 2 3 4 5 6 7 9 8 10", (1, 3, NotACell { found: '2' })),
        ("x 1 2 3 4 5 6 7 8 9 10 11", (1, 1, NumbersInTitle { first: 'x' })),
        (&format!("{LETTERS}\n{LETTERS}"), (2, 1, SecondHeader)),
    ] {
        assert_eq!(error_of(collect(&labelled(header, NUMBERS))), expected, "{header}");
    }
    for title in ["Z E E S L A G", "Ships: A 6, B 4, C 4, D 3", "grid[i][j]", "== Mijn vloot ==", "# J I H"] {
        assert!(collect(&labelled(title, NUMBERS)).is_ok(), "{title}");
    }
}

#[test]
fn a_first_row_of_eleven_cells_is_not_taken_for_a_numbered_one() {
    for first_cells in ["1 - -", "1 1 1", "1 0 1"] {
        assert_eq!(error_of(collect(&labelled("", first_cells))), (2, 1, LongGridRow), "{first_cells}");
    }
}
