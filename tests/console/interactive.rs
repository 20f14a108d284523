//! The interactive mode, on a `Session`.

use raak_core::game::{Game, Verdict};
use raak_firmware::LineFault;
use raak_tests::commands::sample;
use raak_tests::documents::{grid, squares};
use raak_tests::line::replies;
use raak_tests::terminal::Terminal;

fn ask(keys: impl AsRef<[u8]>) -> Vec<String> {
    let mut device = Terminal::booted();
    let output = device.paste(keys);
    assert!(output.ends_with("\n> "), "no prompt after {output:?}");
    replies(&output)
}

#[test]
fn a_conversation_reads_as_documented() {
    let mut device = Terminal::default();
    assert_eq!(
        device.paste(""),
        format!("raak {}: type help for the commands\r\n> ", env!("CARGO_PKG_VERSION"))
    );
    assert_eq!(
        device.paste("trebuchet\r"),
        "trebuchet\r\nnote: end the input with Ctrl-D, or a line with only a dot\r\n"
    );
    assert_eq!(device.paste("1abc2\r\ntreb7uchet\n.\r"), "1abc2\r\ntreb7uchet\r\n.\r\n= 89\r\n> ");
    assert_eq!(device.paste("\n\r"), "\r\n> ");
    device.paste("trebuchet --any-text\n");
    assert_eq!(device.paste("\t1\x1b\x012\x04"), " 1?2\r\n= 12\r\n> ");
    let help = device.paste("help\n");
    assert!(
        help.contains("\r\nzeeslag [--letter-is-row] [--referee] ")
            && help.lines().all(|line| line.len() < 80)
    );
}

#[test]
fn a_document_ends_with_a_dot_or_ctrl_d_and_ctrl_c_abandons_it() {
    assert_eq!(ask("trebuchet\n1\n.\n\x04trebuchet\n2\n\x04trebuchet\n3\n.\x04"), ["= 11", "= 22", "= 33"]);
    assert_eq!(ask("trebuchet\n1\n2\x03trebuchet --any-text\n.3\n.\n"), ["= 33"]);
    assert_eq!(
        ask(format!("trebuchet --any-text\n4{}{}.\n.\n", "x".repeat(84), "\x08".repeat(84))),
        ["= 44"]
    );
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
fn escape_sequences_are_dropped() {
    assert_eq!(ask("trebuchet\n\x1b[200~1\x1b[3~\x1b[1;5C\x1bOP\x1b7\x1b(B\x1b[201~\n.\n"), ["= 11"]);
    assert_eq!(ask("trebuchet\n1\x1b[3$2\x1b]0;7\x07\x1b]0;8\x1b\\\n.\n"), ["= 12"]);
}

/// Sends `start` at once, and then each of `pieces` after a pause.
fn ask_with_pauses<'a>(start: &str, pieces: impl Iterator<Item = &'a [u8]>, pause_ms: u32) -> Vec<String> {
    let mut device = Terminal::booted();
    device.paste(start);
    replies(&pieces.map(|piece| device.wait(pause_ms) + &device.paste(piece)).collect::<String>())
}

#[test]
fn escape_or_a_slip_onto_alt_takes_none_of_the_next_keys() {
    let alt_keys = (' '..='~').map(|key| format!("\x1b{key}"));
    for slip in alt_keys.chain(["\x1b".into()]) {
        for pause_ms in [60, 130] {
            let answers =
                ask_with_pauses(&format!("trebuchet\n11\n{slip}"), b"7ab2\n.\n".chunks(1), pause_ms);
            assert_eq!(answers, ["= 83"], "{slip:?}");
        }
    }
}

/// A byte takes 33 ms at 300 baud.
#[test]
fn a_sequence_that_arrives_slowly_adds_no_text() {
    for sequence in ["\x1b[3~", "\x1bOP", "\x1b[Ma57", "\x1b[<0;5;7M", "\x1bP>|XTerm(379)\x1b\\"] {
        let keys = format!("{sequence}\n.\n");
        assert_eq!(ask_with_pauses("trebuchet\n1", keys.as_bytes().chunks(1), 34), ["= 11"], "{sequence:?}");
    }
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
    for line in ["bongo", &"bingo ".repeat(20)] {
        assert_eq!(ask(format!("{line}\n")), ["error: unknown command; type help"]);
    }
    assert_eq!(ask("\u{feff} trebuchet \t--words \none\n.\n"), ["= 11"]);
}

#[test]
fn the_document_after_an_unknown_option_is_not_run_as_commands() {
    let answers = ask("trebuchet --word\n1abc2\nplay\nb7\n.\ntrebuchet\n7\n.\n");
    assert_eq!(answers, ["error: unknown option; expected --words or --any-text", "= 77"]);
}

#[test]
fn only_an_invalid_coordinate_with_a_letter_can_be_typed_again() {
    let answers = ask(format!("zeeslag\n{}K1\n?b\nB9\n99\nB9\n.\n", grid()));
    let starts =
        ["error: line 11, column 1", "error: line 12, column 1", "= Raak", "error: line 14, column 3"];
    assert!(answers.len() == 4 && answers.iter().zip(starts).all(|(a, b)| a.starts_with(b)), "{answers:?}");
}

#[test]
fn a_command_that_lost_its_option_is_not_run() {
    let mut device = Terminal::booted();
    device.paste("bingo");
    device.session.lose(Some(LineFault::Framing));
    let answers = replies(&(device.paste("") + &device.paste(format!("\n{}.\n", sample("boards01.txt")))));
    assert!(answers.len() == 1 && answers[0].contains("lost"), "{answers:?}");
}

#[test]
fn a_game_can_be_left_and_the_next_one_differs() {
    let mut device = Terminal::booted();
    let games = ["\x03", "\x04", ".\n"].map(|leave| {
        let screen = device.paste("play\n");
        assert!(device.paste(leave).ends_with("\r\nTot ziens!\r\n> "));
        screen
    });
    assert!(games[0] != games[1] && games[1] != games[2]);
}

#[test]
fn an_unknown_option_of_a_command_without_a_document_gives_the_prompt() {
    for line in ["play --auto", "play --seed", "play --seed 18446744073709551616"] {
        assert_eq!(ask(format!("{line}\n")), ["error: unknown option; expected --seed and a number"]);
    }
    assert_eq!(ask("ping me\n"), ["error: unknown option; expected none"]);
}

#[test]
fn a_document_that_is_skipped_says_so_once() {
    let note = "note: the rest of the input is skipped; press Ctrl-C for the prompt\r\n";
    for (keys, notes) in [
        ("bingo\n1x\n2x\n".to_string(), 1),
        (format!("bingo\n1x{}", " ".repeat(200)), 1),
        ("bingo --first\n1\n".into(), 1),
        ("bingo\n1\n.\n".into(), 0),
        (format!("zeeslag\n{}K1\n", grid()), 0),
    ] {
        assert_eq!(Terminal::booted().paste(&keys).matches(note).count(), notes, "{keys:?}");
    }
}

#[test]
fn what_terminals_send_of_their_own_accord_is_ignored() {
    assert_eq!(ask("treb\x13uchet\r\0o\x11\x1b[\x133~1\r\x11\n2\r\0.\r\0"), ["= 33"]);
    assert_eq!(ask("trebuchet\n1\0\n.\n"), ["error: line 1, column 2: found a NUL byte, expected text"]);
}

#[test]
fn the_keypad_works_in_application_mode() {
    assert_eq!(ask("trebuchet\x1bOMk\x1bOtm9\x1bOM\x1bOn\x1bOM"), ["= 49"]);
    assert_eq!(ask("trebuchet\n\x1bOy\x1bOp\x1bOA\x1bO2P\n.\n"), ["= 90"]);
    assert!(Terminal::booted().paste("\x1bOj\x1bOk\x1bOl\x1bOm\x1bOo").ends_with("*+,-/"));
}

#[test]
fn lost_input_ends_an_unfinished_escape_sequence_or_crlf() {
    for (before, after, expected) in [("1\x1b[", ".\n", ".\r\n> "), ("1\r", "\n", "\r\n")] {
        let mut device = Terminal::booted();
        device.paste(format!("trebuchet\n{before}"));
        device.session.lose(None);
        device.paste("");
        assert_eq!(device.paste(after), expected, "{before:?}");
    }
}

#[test]
fn the_led_is_lit_by_a_shot_that_sinks_a_ship() {
    let mut device = Terminal::booted();
    device.paste(format!("zeeslag --referee\n{}", grid()));
    assert_eq!(device.session.led(), None);
    for (shot, answer, is_lit) in
        [("J1", "= Raak", true), ("J3", "= Water", false), ("J2", "= Raak. Je", true)]
    {
        assert!(replies(&device.paste(format!("{shot}\n")))[0].starts_with(answer));
        assert_eq!(device.session.led(), Some(is_lit), "{shot}");
    }
}

#[test]
fn the_led_follows_the_shots_of_the_player_in_a_game() {
    let mut device = Terminal::booted();
    device.paste("play --seed 1\n");
    let mut same_game = Game::new(1, None);
    for at in squares() {
        let Some(verdict) = same_game.take_turn(at.to_string().as_bytes()) else { break };
        device.paste(format!("{at}\n"));
        assert_eq!(device.session.led(), Some(verdict != Verdict::Water), "{at}");
    }
    assert!(same_game.is_over());
}

#[test]
fn a_stray_nul_or_0xff_is_ignored_at_an_empty_prompt() {
    for stray in [&b"\0"[..], b"\xFF", b"\xFF\0\0\xFF"] {
        assert_eq!(Terminal::booted().paste(stray), "");
        assert_eq!(ask([stray, b"trebuchet\n7\n.\n"].concat().repeat(2)), ["= 77", "= 77"]);
        assert_eq!(ask([b"pi", stray, b"ng\n"].concat()), ["error: unknown command; type help"]);
    }
}

#[test]
fn a_command_with_a_document_says_how_to_end_it() {
    for (line, notes) in [("bingo", 1), ("trebuchet --words", 1), ("zeeslag", 1), ("ping", 0), ("play", 0)] {
        let screen = Terminal::booted().paste(format!("{line}\n1\n"));
        assert_eq!(screen.matches("\r\nnote: end the input with ").count(), notes, "{screen:?}");
    }
}

#[test]
fn every_usual_way_to_ask_for_help_shows_it() {
    let help = Terminal::booted().paste("help\n").replacen("help", "", 1);
    for line in ["bingo --help", "trebuchet --words --help", "help bingo", "HELP", "?"] {
        assert_eq!(Terminal::booted().paste(format!("{line}\n")), format!("{line}{help}"));
    }
}

#[test]
fn version_answers_with_the_version() {
    assert_eq!(replies(&Terminal::booted().paste("version\n")), [concat!("= ", env!("CARGO_PKG_VERSION"))]);
}

#[test]
fn the_note_about_skipping_is_repeated_for_a_typed_line_but_not_for_a_paste() {
    let mut terminal = Terminal::booted();
    terminal.paste("bingo\n7x\n");
    assert!(!terminal.paste("\n1 2\n\n").contains("Ctrl-C"));
    terminal.wait(1000);
    assert_eq!(terminal.paste("\r\n\r\n").matches("press Ctrl-C for the prompt").count(), 1);
}
