use crate::forms::Form;
use crate::{fault, seeded};
use proptest::prelude::*;
use raak_core::ErrorKind::*;
use raak_core::bingo::{Board, Document, Parser, Pick, Scorer, Win, score};
use raak_core::{Error, Parse};
use raak_tests::commands::sample;

const ROWS: [&str; 5] =
    ["1 2 3 4 5\n", "6 7 8 9 10\n", "11 12 13 14 15\n", "16 17 18 19 20\n", "21 22 23 24 25\n"];

fn first(text: impl AsRef<[u8]>) -> Result<Win, Error> {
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

/// Marks the boards draw by draw. Gives the winner's index and score, and whether to warn.
fn model(draws: &[u16], boards: &[Board], pick: Pick) -> Option<(u64, u64, bool)> {
    let mut wins: Vec<(usize, u64, u64)> = Vec::new();
    for (turn, &draw) in draws.iter().enumerate() {
        let marked = |number: u16| draws[..=turn].contains(&number);
        for (index, board) in (0..).zip(boards) {
            let full =
                (0..5).any(|a| (0..5).all(|b| marked(board[a][b])) || (0..5).all(|b| marked(board[b][a])));
            if full && wins.iter().all(|win| win.1 != index) {
                let unmarked: u64 =
                    board.iter().flatten().filter(|&&n| !marked(n)).map(|&n| u64::from(n)).sum();
                wins.push((turn, index, unmarked * u64::from(draw)));
            }
        }
    }
    let &(turn, index, score) = if pick == Pick::First { wins.first() } else { wins.last() }?;
    Some((index, score, wins.iter().any(|win| win.0 == turn && win.2 != score)))
}

fn write(draws: &[u16], boards: &[Board], seed: u64) -> Vec<u8> {
    let mut form = Form::new(seed);
    let padded = |number: &u16| format!("{number:0width$}", width = seed as usize % 7);
    form.blank_lines(0);
    form.titles();
    form.row(draws.iter().map(padded));
    for board in boards {
        let spread = form.flip();
        form.blank_lines(spread.into());
        form.titles();
        for row in board {
            form.row(row.iter().map(padded));
            if spread {
                form.blank_lines(1);
            }
        }
    }
    form.finish()
}

proptest! {
    #![proptest_config(seeded())]

    /// Few numbers, so that repeats, ties and boards that never win are all common.
    #[test]
    fn every_form_scores_as_the_model_does(
        draws in prop::collection::vec(0..12u16, 1..20),
        boards in prop::collection::vec(prop::array::uniform5(prop::array::uniform5(0..13u16)), 1..6),
        pick in prop::sample::select(&[Pick::First, Pick::Last]),
        seed: u64,
    ) {
        let text = write(&draws, &boards, seed);
        let kept = collect!(Parser::new(Document::<20, 6>::new()), &text).unwrap();
        prop_assert_eq!((&kept.draws[..], &kept.boards[..]), (&draws[..], &boards[..]));

        let streamed = Parser::new(Scorer::<13>::new(pick)).parse(&text).map_err(|error| error.kind);
        let summary = streamed.map(|win| (win.index, win.score(), win.warning.is_some()));
        prop_assert_eq!(summary, model(&draws, &boards, pick).ok_or(NoWinner));
        prop_assert_eq!(score::<13>(&draws, &boards, pick), streamed);
    }
}

#[test]
fn the_sample_is_won_by_its_third_board() {
    let win = first(sample("boards01.txt")).unwrap();
    assert_eq!((win.index, win.draw, win.unmarked, win.score()), (2, 24, 188, 4512));
}

#[test]
fn a_diagonal_does_not_win_and_a_score_of_zero_does() {
    assert_eq!(fault(first(format!("1,7,13,19,25\n{}", ROWS.concat()))), (7, 1, NoWinner));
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
        assert_eq!(fault(first(layout(lines))), (line, 1, ShortBoard { rows }), "{lines}");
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
        ("1, 004294967301", (1, 6, too_large)),
        ("1,-5", (1, 3, NotANumber { found: '-' })),
        ("1,2.5", (1, 4, NotANumber { found: '.' })),
        ("1\n1 2 3 4 2O", (2, 10, NotANumber { found: 'O' })),
        ("1\n1\u{a0}٣", (2, 3, NotANumber { found: '٣' })),
        ("1\n\n1 2 3 4\n", (3, 8, ShortBoardRow { numbers: 4 })),
        ("1\n\n1 2 3 4 5 66\n", (3, 11, LongBoardRow)),
        ("1,22\0", (1, 5, NotText)),
        (&layout("rrrrr_T_"), (8, 1, LoneTitle)),
    ] {
        assert_eq!(fault(first(text)), expected, "{text:?}");
    }
}

#[test]
fn a_full_buffer_names_its_capacity() {
    let text = layout("rrrrrrrrrr");
    assert_eq!(
        fault(collect!(Parser::new(Document::<4, 2>::new()), text.as_bytes())),
        (1, 10, Full { capacity: 4 })
    );
    assert_eq!(
        fault(collect!(Parser::new(Document::<5, 1>::new()), text.as_bytes())),
        (11, 15, Full { capacity: 1 })
    );
    assert_eq!(collect!(Parser::new(Document::<5, 2>::new()), text.as_bytes()).unwrap().boards.len(), 2);
}
