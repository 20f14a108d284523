use crate::forms::Form;
use crate::seeded;
use proptest::prelude::*;
use raak_core::ErrorKind::NoWinner;
use raak_core::Parse;
use raak_core::bingo::{Board, Card, Document, Parser, Pick, Scorer, Sink, Win, score};
use raak_tests::collect;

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
    if draws.len() > 5 {
        form.label();
    }
    form.draws(draws.iter().map(padded));
    for board in boards {
        if form.flip() && form.flip() {
            form.titles();
            form.label();
            form.nested(board.iter().map(|row| row.iter().map(padded).collect()));
            continue;
        }
        let spread = form.flip();
        form.blank_lines(spread.into());
        form.titles();
        let mut may_have_label = true;
        for (index, row) in board.iter().enumerate() {
            if may_have_label && form.label() {
                form.row_after_label(row.iter().map(padded));
            } else {
                may_have_label &= index > 0;
                form.row(row.iter().map(padded));
            }
            if spread {
                form.blank_lines(1);
            }
        }
    }
    form.finish()
}

proptest! {
    #![proptest_config(seeded())]

    /// The games have few numbers, so that repeats, ties and boards that never win are all common.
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
        if let Ok(Win { warning: Some(tie), draw, .. }) = streamed {
            let rival = score::<13>(&draws, &boards[tie.index as usize..][..1], pick).unwrap();
            prop_assert_eq!((rival.draw, rival.score()), (draw, tie.score));
            prop_assert_ne!(tie.score, streamed.unwrap().score());
        }
        let summary = streamed.map(|win| (win.index, win.score(), win.warning.is_some()));
        prop_assert_eq!(summary, model(&draws, &boards, pick).ok_or(NoWinner));
        prop_assert_eq!(score::<13>(&draws, &boards, pick), streamed);

        let mut scorer = Scorer::<13>::new(pick);
        draws.iter().for_each(|&number| scorer.draw(number).unwrap());
        prop_assert_eq!(scorer.win_of(&boards[0]), score::<13>(&draws, &boards[..1], pick).ok());

        let mut card = Card::new(boards[0]);
        draws.iter().for_each(|&number| card.mark(number));
        prop_assert_eq!(card.score(), model(&draws, &boards[..1], pick).map(|(_, score, _)| score));
    }
}
