//! The typed console, on a simulated line.

use crate::seeded;
use proptest::prelude::*;
use raak_core::Parse;
use raak_core::trebuchet::{Digits, Parser, Sum};
use raak_firmware::{LineFault, ReceiveQueue};
use raak_tests::commands::sample;
use raak_tests::documents::{self, grid};
use raak_tests::emulator::replies;
use raak_tests::simulation::Simulation;
use std::time::Duration;

fn ask(keys: impl AsRef<[u8]>) -> Vec<String> {
    let mut board = Simulation::booted();
    let output = board.paste(keys);
    assert!(output.ends_with("\n> "), "no prompt after {output:?}");
    assert_eq!(board.overruns, 0);
    replies(&output)
}

#[test]
fn a_conversation_reads_as_documented() {
    let mut board = Simulation::default();
    assert_eq!(
        board.paste(""),
        format!("raak {}: type help for the commands\r\n> ", env!("CARGO_PKG_VERSION"))
    );
    assert_eq!(
        board.paste("trebuchet\r1abc2\r\ntreb7uchet\n.\r"),
        "trebuchet\r\n1abc2\r\ntreb7uchet\r\n.\r\n= 89\r\n> "
    );
    assert_eq!(board.paste("\n\r"), "\r\n> ");
    assert_eq!(board.paste("trebuchet\n1\x1b\x01\t2\x04"), "trebuchet\r\n1? 2\r\n= 12\r\n> ");
    let help = board.paste("help\n");
    assert!(
        help.contains("\r\nzeeslag [--letter-is-row] [--referee] ")
            && help.lines().all(|line| line.len() < 80)
    );
}

#[test]
fn a_document_ends_with_a_dot_or_ctrl_d_and_ctrl_c_abandons_it() {
    assert_eq!(ask("trebuchet\n1\n.\n\x04trebuchet\n2\n\x04trebuchet\n3\n.\x04"), ["= 11", "= 22", "= 33"]);
    assert_eq!(ask("trebuchet\n1\n2\x03trebuchet\n.3\n.\n"), ["= 33"]);
    assert_eq!(ask(format!("trebuchet\n4{}{}.\n.\n", "x".repeat(84), "\x08".repeat(84))), ["= 44"]);
}

#[test]
fn backspace_takes_back_one_character_up_to_80_bytes_away() {
    assert_eq!(ask("trebuchex\x7ft\n19\x082\n.\n"), ["= 12"]);
    assert_eq!(ask("trebuchet\n12€\x08\x08\n.\n"), ["= 11"]);
    assert_eq!(ask(b"trebuchet\n12\xB0\x08\n.\n"), ["= 12"]);
    assert_eq!(ask("trebuchet\n1\n\x08\x082\n.\n"), ["= 33"]);
    assert_eq!(
        ask(format!("trebuchet\n{}{}\n.\n", "1".repeat(200) + &"9".repeat(80), "\x08".repeat(80))),
        ["= 11"]
    );
}

#[test]
fn escape_sequences_are_dropped_and_the_escape_key_takes_no_digit() {
    assert_eq!(ask("trebuchet\n\x1b[200~1\x1b[3~\x1b[1;5C\x1bOP\x1b7\x1b(B\x1b[201~\n.\n"), ["= 11"]);
    assert_eq!(ask("trebuchet\n1\x1b[3$2\x1b]0;7\x07\x1b]0;8\x1b\\\n.\n"), ["= 12"]);
    let mut board = Simulation::booted();
    board.paste("trebuchet\n1\x1b");
    board.wait(Duration::from_millis(250));
    assert_eq!(replies(&board.paste("2\n.\n")), ["= 12"]);
}

#[test]
fn a_request_ends_an_unfinished_escape_sequence() {
    assert_eq!(ask("\x1b[\x02\x03trebuchet\n7\n.\n"), ["= 77"]);
}

#[test]
fn after_an_error_the_rest_is_skipped_and_the_next_document_works() {
    assert_eq!(
        ask("bingo\r\n1,2\r\n3 256\r\ntrebuchet\r\n5\r\n.\r\ntrebuchet\r\nx\r\n7\r\n.\r\n"),
        [
            "error: line 2, column 3: found too large a number, expected at most 255",
            "= 77",
            "warning: 1 line has no digit and adds nothing: line 1"
        ]
    );
    assert_eq!(
        ask(b"trebuchet\n\xFF\xFE1\0\n\0.\n\x04"),
        ["error: line 1, column 1: found UTF-16, expected UTF-8 text"]
    );
}

#[test]
fn unknown_commands_are_refused() {
    for line in ["bongo", "play --seed", "play --seed 18446744073709551616", &"bingo ".repeat(20)] {
        assert_eq!(ask(format!("{line}\n")), ["error: unknown command; type help"]);
    }
    assert_eq!(ask("\u{feff} trebuchet \t--words \none\n.\n"), ["= 11"]);
}

#[test]
fn the_document_after_an_unknown_option_is_not_run_as_commands() {
    let answers = ask("trebuchet --word\n1abc2\nplay\nb7\n.\ntrebuchet\n7\n.\n");
    assert_eq!(answers, ["error: unknown option; press Ctrl-C, and type help", "= 77"]);
}

#[test]
fn only_a_faulty_coordinate_with_a_letter_can_be_typed_again() {
    let answers = ask(format!("zeeslag\n{}K1\n?b\nB9\n99\nB9\n.\n", grid()));
    let starts =
        ["error: line 11, column 1", "error: line 12, column 1", "= Raak", "error: line 14, column 3"];
    assert!(answers.len() == 4 && answers.iter().zip(starts).all(|(a, b)| a.starts_with(b)), "{answers:?}");
}

#[test]
fn the_led_follows_raak_and_water() {
    let mut board = Simulation::booted();
    board.paste(format!("zeeslag\n{}", grid()));
    for (line, lit) in [("B9\n", true), ("K9\n", true), ("C9\n", false), ("A9\n.\n", true)] {
        board.paste(line);
        assert_eq!(board.led(), lit, "{line}");
    }
}

#[test]
fn a_paste_of_22_kb_loses_echo_but_no_input() {
    let document = documents::trebuchet(1, 1050);
    let sum = Parser::new(Digits::AsciiAndWords, Sum::new()).parse(document.as_bytes()).unwrap().sum;
    let mut board = Simulation::booted();
    let output = board.paste(format!("trebuchet --words\n{document}.\n"));
    assert_eq!((replies(&output), board.overruns), (vec![format!("= {sum}")], 0));
    let echoed = output.replace('\r', "").len();
    assert!(document.len() > 22_000 && (document.len() * 3 / 4..document.len()).contains(&echoed));
    assert!(board.longest_unread() < ReceiveQueue::CAPACITY / 2);
}

#[test]
fn a_paste_of_100_coordinates_gets_100_answers() {
    for line_end in ["\n", "\r\n"] {
        let answers = ask(format!("zeeslag --referee\n{}.\n", documents::zeeslag()).replace('\n', line_end));
        let count = |start| answers.iter().filter(|answer| answer.starts_with(start)).count();
        assert_eq!(
            [count("= Water"), count("= Raak"), count("= Raak. Je"), count("= Alle")],
            [69, 31, 10, 1]
        );
    }
}

#[test]
fn more_coordinates_than_the_line_can_answer_end_in_an_error_and_no_wrong_answer() {
    let mut board = Simulation::booted();
    let answers = replies(&board.paste(format!("zeeslag\n{}{}.\n", grid(), "J1\nJ10\n".repeat(500))));
    let right = answers.iter().zip(["= Raak", "= Water"].iter().cycle()).take_while(|(a, b)| a == b).count();
    assert!(right >= 100 && answers[right].contains("lost to an overrun"), "{:?}", &answers[right..]);
    assert!(answers[right..].iter().all(|answer| answer.starts_with("error: ")));
}

#[test]
fn a_document_that_lost_a_byte_gets_an_error_and_no_answer() {
    let mut board = Simulation::booted();
    for fault in [LineFault::Overrun, LineFault::Framing, LineFault::Break] {
        board.paste("trebuchet\n12\n3");
        board.raise(fault);
        let lost =
            format!("error: line 2, column 2: input was lost to {fault}; press Ctrl-C and send it again");
        assert_eq!(replies(&board.paste("4\n56\n.\n")), [lost]);
    }
    board.stalled = true;
    board.paste(format!("trebuchet\n{}", "12\n".repeat(200)));
    board.stalled = false;
    let answers = replies(&(board.paste("") + &board.paste("34\n.\n")));
    assert!(answers.len() == 1 && answers[0].contains("lost to an overrun"), "{answers:?}");
    assert_eq!(replies(&board.paste(format!("bingo\n{}.\n", sample("boards01.txt")))), ["= 4512"]);
}

#[test]
fn a_command_that_lost_its_option_is_not_run() {
    let mut board = Simulation::booted();
    board.paste("bingo");
    board.raise(LineFault::Framing);
    let answers = replies(&(board.paste("") + &board.paste(format!("\n{}.\n", sample("boards01.txt")))));
    assert!(answers.len() == 1 && answers[0].contains("lost"), "{answers:?}");
}

#[test]
fn a_game_can_be_left_and_the_next_one_differs() {
    let mut board = Simulation::booted();
    let games = ["\x03", "\x04", ".\n"].map(|leave| {
        let screen = board.paste("play\n");
        assert!(board.paste(leave).ends_with("\r\nTot ziens!\r\n> "));
        screen
    });
    assert!(games[0] != games[1] && games[1] != games[2]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_came_before_ctrl_c_finds_the_prompt(
        keys in "(bingo\n|zeeslag\n|trebuchet\n|play\n|\x02|B9\n|[\\x00-\\x1f]|[ -~é]){0,40}",
    ) {
        let mut board = Simulation::booted();
        board.paste(keys);
        prop_assert_eq!(replies(&board.paste("\x03trebuchet\n7\n.\n")), ["= 77"]);
    }
}
