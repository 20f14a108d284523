use crate::error_of;
use raak_core::ErrorKind::{self, *};
use raak_core::bingo::{Board, Document, Parser, Pick, Scorer, Sink, Win, score};
use raak_core::{Error, Parse};
use raak_tests::collect;
use raak_tests::commands::sample;

pub const ROWS: [&str; 5] =
    ["1 2 3 4 5\n", "6 7 8 9 10\n", "11 12 13 14 15\n", "16 17 18 19 20\n", "21 22 23 24 25\n"];

pub fn first(text: impl AsRef<[u8]>) -> Result<Win, Error> {
    Parser::new(Scorer::<256>::new(Pick::First)).parse(text.as_ref())
}

/// The draws 1 to 5, and then a row for each `r`, a blank line for each `_` and a title for each `T`.
fn layout(lines: &str) -> String {
    let mut rows = ROWS.iter().cycle();
    let line = |kind| match kind {
        'r' => *rows.next().unwrap(),
        '_' => "\n",
        _ => "Title\n",
    };
    "1,2,3,4,5\n".to_string() + &lines.chars().map(line).collect::<String>()
}

#[test]
fn the_sample_is_won_by_its_third_board() {
    let win = first(sample("boards01.txt")).unwrap();
    assert_eq!((win.index, win.draw, win.unmarked, win.score()), (2, 24, 188, 4512));
}

#[test]
fn a_diagonal_does_not_win_and_a_score_of_zero_does() {
    assert_eq!(error_of(first(format!("1,7,13,19,25\n{}", ROWS.concat()))), (7, 1, NoWinner));
    assert_eq!(first(format!("2,3,4,5,0\n0{}", &ROWS.concat()[1..])).unwrap().score(), 0);
}

#[test]
fn the_largest_capacity_scores_past_32_bits() {
    let draws: Vec<u16> = (0..65533).chain([65534]).collect();
    let board = [[65534; 5], [65533; 5], [65533; 5], [65533; 5], [65533; 5]];
    assert_eq!(score::<65535>(&draws, &[board], Pick::First).unwrap().score(), 20 * 65533 * 65534);
}

#[test]
fn numbers_without_text_have_the_same_limit() {
    assert_eq!(score::<10>(&[10], &[], Pick::First), Err(NumberTooLarge { largest: 9 }));
    assert_eq!(score::<10>(&[1], &[[[10; 5]; 5]], Pick::First), Err(NumberTooLarge { largest: 9 }));
}

#[test]
fn a_missing_or_extra_row_is_placed_where_the_board_breaks_off() {
    for (lines, line, rows) in [
        ("_rrrr_rrrrr", 6, 4),
        ("_rrrr_rrrrrr", 6, 4),
        ("_rrrrrr_rrrr", 8, 1),
        ("_rrrrr_rrr", 11, 3),
        ("_rrrrr_rrr__", 11, 3),
        ("rr_rrr", 3, 2),
        ("_rrTrrr", 4, 2),
        ("_rr_Trrr", 4, 2),
    ] {
        assert_eq!(error_of(first(layout(lines))), (line, 1, ShortBoard { rows }), "{lines}");
    }
    for lines in ["rrrrrrrrrr", "_rr_rrr_rrrrr", "_rr_rrr", "Trr_rrrTrrrrr", "_r_r_r_r_r_"] {
        assert_eq!(first(layout(lines)).unwrap().score(), 1550, "{lines}");
    }
}

#[test]
fn faults_have_their_place_and_cause() {
    let too_large = NumberTooLarge { largest: 255 };
    for (text, expected) in [
        ("", (1, 1, NoDraws)),
        ("Title\n\n", (3, 1, NoDraws)),
        ("1,2,3", (1, 6, NoBoards)),
        ("1,256", (1, 3, too_large)),
        ("1, 004294967301", (1, 4, too_large)),
        ("x: 00010000,2,3,4,5,6", (1, 4, too_large)),
        ("1,-5", (1, 3, NotANumber { found: '-' })),
        ("1,2.5", (1, 4, NotANumber { found: '.' })),
        ("1\n1 2 3 4 2O", (2, 10, NotANumber { found: 'O' })),
        ("1\n1\u{a0}٣", (2, 3, NotANumber { found: '٣' })),
        ("1\n\n1 2 3 4\n", (3, 8, ShortBoardRow { numbers: 4 })),
        ("1\n\n1 2 3 4 5 66\n", (3, 11, LongBoardRow)),
        ("1,22\0", (1, 5, NotText)),
        (&layout("rrrrr_T_"), (8, 1, LoneTitle)),
    ] {
        assert_eq!(error_of(first(text)), expected, "{text:?}");
    }
}

#[test]
fn a_full_buffer_names_its_capacity() {
    let text = layout("rrrrrrrrrr");
    assert_eq!(
        error_of(collect!(Parser::new(Document::<4, 2>::new()), text.as_bytes())),
        (1, 10, Full { capacity: 4 })
    );
    assert_eq!(
        error_of(collect!(Parser::new(Document::<5, 1>::new()), text.as_bytes())),
        (11, 15, Full { capacity: 1 })
    );
    assert_eq!(collect!(Parser::new(Document::<5, 2>::new()), text.as_bytes()).unwrap().boards.len(), 2);
}

#[test]
fn a_tie_names_a_board_with_another_score() {
    let boards = [2, 3, 3].map(|number| [[1; 5], [number; 5], [number; 5], [number; 5], [number; 5]]);
    let tie = |pick| score::<4>(&[1], &boards, pick).unwrap().warning.map(|tie| (tie.index, tie.score));
    assert_eq!((tie(Pick::First), tie(Pick::Last)), (Some((2, 60)), Some((0, 40))));
}

pub const NESTED: &str =
    "[[1, 2, 3, 4, 5], [6, 7, 8, 9, 10], [11, 12, 13, 14, 15], [16, 17, 18, 19, 20], [21, 22, 23, 24, 25]]";

#[test]
fn nested_lists_are_boards_only_when_whole() {
    for boards in [NESTED.into(), format!("boards = [{NESTED}, {NESTED}]"), NESTED.replace(", ", " ")] {
        assert_eq!(first(format!("[1, 2, 3, 4, 5]\n{boards}")).unwrap().score(), 1550, "{boards}");
    }
    for (text, expected) in [
        (format!("1\n{}", NESTED.replace("[[1, 2,", "1, 2, [[")), (2, UnevenRow)),
        (format!("1\n{}", NESTED.replace("]]", "]")), (2, BrokenList)),
        (format!("1\n{}", NESTED.replace(", [21, 22, 23, 24, 25]", "")), (2, BrokenList)),
        (format!("1\n{}", NESTED.replace("9, 10], [", "9], [10, ")), (2, UnevenRow)),
        (format!("1\n{}", NESTED.replace(", 25]", "]")), (2, ShortBoardRow { numbers: 4 })),
        (format!("1\n{}", NESTED.replace("10], [", "10]], [[")), (2, BrokenList)),
        (format!("1\n{}", &NESTED[1..NESTED.len() - 1]), (2, LongBoardRow)),
        (format!("1\n\n{}{NESTED}\n{}", ROWS[0], ROWS[1..].concat()), (3, ShortBoard { rows: 1 })),
    ] {
        let (line, _, kind) = error_of(first(&text));
        assert_eq!((line, kind), expected, "{text}");
    }
}

#[test]
fn a_separator_that_may_mean_something_else_is_refused() {
    for (text, expected) in [
        ("1,2'000", (1, 5, SplitNumber)),
        ("1,2\u{200b}6", (1, 5, SplitNumber)),
        ("1) 7,4,9", (1, 2, UnopenedBracket)),
        ("1\n(1) 2 3 4 5", (2, 7, UnevenRow)),
        ("1\n1.0 2 3 4 5", (2, 2, NotANumber { found: '.' })),
    ] {
        assert_eq!(error_of(first(text)), expected, "{text:?}");
    }
    for found in ['\x0b', '\x0c', '\u{85}', '\u{2028}', '\u{2029}'] {
        assert_eq!(error_of(first(format!("1{found}2"))), (1, 2, NotANumber { found }));
    }
}

#[test]
fn missing_draws_and_a_row_joined_to_them_are_named() {
    assert_eq!(error_of(first(ROWS.concat() + "\n" + &ROWS.concat())), (1, 1, RowAsDraws));
    assert_eq!(error_of(first(ROWS.concat().repeat(2))), (1, 1, RowAsDraws));
    assert_eq!(error_of(first(format!("Title\n7 8 {}", ROWS.concat()))), (2, 1, RowInDraws));
}

#[test]
fn the_draws_are_not_the_cause_of_any_other_short_board() {
    for (draws, rows, expected) in [
        ("1,2,3,4,5,6", 3, (4, 1, ShortBoard { rows: 3 })),
        ("1,2,3,4,5,6", 9, (10, 1, ShortBoard { rows: 4 })),
        ("1,2,3,4,5", 3, (4, 1, ShortBoard { rows: 3 })),
        ("1,2,3,4", 4, (5, 1, ShortBoard { rows: 4 })),
    ] {
        assert_eq!(error_of(first(format!("{draws}\n{}", ROWS[0].repeat(rows)))), expected, "{draws}");
    }
}

/// Stops with its error at the draw 3.
struct Refusing(ErrorKind);

impl Sink for Refusing {
    type Output = ();

    fn draw(&mut self, number: u16) -> Result<(), ErrorKind> {
        if number == 3 { Err(self.0) } else { Ok(()) }
    }

    fn board(&mut self, _: &Board) -> Result<(), ErrorKind> {
        Ok(())
    }

    fn finish(&mut self) -> Result<(), ErrorKind> {
        Err(self.0)
    }

    fn reset(&mut self) {}
}

#[test]
fn a_sinks_error_is_placed_where_it_was_raised_and_is_sticky() {
    for kind in [Aborted, ShortBoard { rows: 1 }, LoneTitle, NumberTooLarge { largest: 2 }, LongBoardRow] {
        let mut parser = Parser::new(Refusing(kind));
        assert_eq!(error_of(parser.feed(b"\n1,2,3,4")), (2, 6, kind));
        assert_eq!(error_of(parser.finish()), (2, 6, kind));
        assert_eq!(error_of(Parser::new(Refusing(kind)).parse(b"x: 1,2,3,4,5,6,7")), (1, 9, kind));
        assert_eq!(
            error_of(Parser::new(Refusing(kind)).parse(format!("1\n{}", ROWS.concat()).as_bytes())),
            (7, 1, kind)
        );
    }
}

#[test]
fn a_lent_sink_keeps_its_largest_number() {
    let mut scorer = Scorer::<10>::default();
    assert_eq!(error_of(Parser::new(&mut scorer).parse(b"10")), (1, 1, NumberTooLarge { largest: 9 }));
}
