//! Backspace, Ctrl-U and Ctrl-W in the interactive mode.

use raak_tests::documents::grid;
use raak_tests::line::replies;
use raak_tests::simulation::Simulation;
use raak_tests::terminal::Terminal;

const BACKSPACE: &str = "\x7f";
const CTRL_U: &str = "\x15";
const CTRL_W: &str = "\x17";
const ERASURE: &str = "\x08 \x08";

fn ask(keys: String) -> Vec<String> {
    replies(&Terminal::booted().paste(keys))
}

#[test]
fn ctrl_u_erases_the_line_and_ctrl_w_the_last_word() {
    assert_eq!(ask(format!("trebuchet\n9xx9{CTRL_U}1abc2\n.\n")), ["= 12"]);
    assert_eq!(ask(format!("trebuchet --any-text\n1,2,39, {CTRL_W}x\n.\n"))[0], "= 12");
    assert_eq!(ask(format!("bingo{CTRL_U}trebuchet --last{CTRL_W}words\none\n.\n")), ["= 11"]);
    assert_eq!(ask(format!("zeeslag\n{}C9{CTRL_U}B9\n.\n", grid())), ["= Raak"]);
}

#[test]
fn neither_key_reaches_into_the_previous_line() {
    let mut device = Terminal::booted();
    device.paste("trebuchet\n");
    assert_eq!(device.paste(format!("1\n{CTRL_U}{CTRL_W}2\n.\n")), "1\r\n2\r\n.\r\n= 33\r\n> ");
}

#[test]
fn eighty_bytes_can_be_erased_on_the_screen_of_a_uart() {
    let (start, word) = ("1 ".repeat(100), "9".repeat(80));
    for (start, key) in [("", CTRL_U), (&start, CTRL_W)] {
        let mut device = Simulation::booted();
        device.paste(format!("trebuchet --any-text\n{start}{word}"));
        assert_eq!(device.paste(key), ERASURE.repeat(80));
        assert_eq!(replies(&device.paste("1\n.\n"))[0], "= 11");
    }
}

#[test]
fn erasing_further_back_than_the_editor_holds_is_an_error_in_a_document() {
    let error = "error: line 2, column 17: the text before this column can no longer be erased";
    for line in ["9".repeat(100) + CTRL_U, "9".repeat(100) + CTRL_W, format!("9{}{CTRL_W}", ",".repeat(99))] {
        let output = Terminal::booted().paste(format!("trebuchet\n5\n{line}1abc2\n.\ntrebuchet\n7\n.\n"));
        assert_eq!(replies(&output), [error, "= 77"]);
        assert_eq!(output.matches("note: the rest").count(), 1);
    }
}

#[test]
fn backspace_further_back_than_the_editor_holds_gives_the_error_of_ctrl_u() {
    let typed = format!("trebuchet\n9{}", "x".repeat(100));
    let answers = ask(format!("{typed}{}1abc2\n.\n", BACKSPACE.repeat(101)));
    assert_eq!(answers, ["error: line 1, column 18: the text before this column can no longer be erased"]);
    assert_eq!(answers, ask(format!("{typed}{CTRL_U}1abc2\n.\n")));
}

#[test]
fn a_character_whose_first_byte_has_been_parsed_cannot_be_erased() {
    let answers = ask(format!("trebuchet\n1é{}{}2\n.\n", "x".repeat(83), BACKSPACE.repeat(84)));
    assert!(answers.len() == 1 && answers[0].contains("can no longer be erased"), "{answers:?}");
}

#[test]
fn backspace_on_an_empty_line_only_rings_the_bell() {
    let mut device = Terminal::booted();
    device.paste(format!("trebuchet\n{}\n", "1".repeat(100)));
    assert_eq!(device.paste(BACKSPACE), "\x07");
    assert_eq!(replies(&device.paste("2\n.\n")), ["= 33"]);
}

/// No parser has seen the start of these lines, so Ctrl-U can drop all of it.
#[test]
fn ctrl_u_drops_a_long_line_at_the_prompt_in_a_game_and_after_an_error() {
    let long = "x".repeat(200);
    assert_eq!(Terminal::booted().paste(format!("{long}{CTRL_U}")), format!("{long}\r\n"));
    assert_eq!(ask(format!("{long}{CTRL_U}trebuchet\n7\n.\n")), ["= 77"]);
    assert_eq!(ask(format!("play\n{long}{CTRL_U}.\ntrebuchet\n7\n.\n")), ["= 77"]);
    assert_eq!(ask(format!("bingo --first\n{long}{CTRL_U}.\ntrebuchet\n7\n.\n"))[1..], ["= 77"]);
}

#[test]
fn a_command_that_ctrl_w_cannot_erase_far_enough_is_refused() {
    let answers = ask(format!("help {}{CTRL_W}trebuchet\n", "x".repeat(200)));
    assert!(answers.len() == 1 && answers[0].starts_with("error: unknown command"), "{answers:?}");
}

#[test]
fn pasted_erasures_never_overrun_a_uart() {
    let mut device = Simulation::booted();
    let line = format!("{}{CTRL_U}", "9".repeat(80)).repeat(10) + "12\n";
    let answers = replies(&device.paste(format!("trebuchet\n{}.\n", line.repeat(20))));
    assert_eq!((answers, device.overruns), (vec!["= 240".to_string()], 0));
}

#[test]
fn no_byte_of_a_terminals_report_becomes_text() {
    for report in [
        &b"\x1b[Ma57"[..],
        b"\x1b[M \x7f\0",
        b"\x1b[M \xC2\x857",
        b"\x1b[M 5\xC2\x85",
        b"\x1b[M 5\xC2",
        b"\x1b[t57",
        b"\x1b[T575757",
        b"\x1b[<0;5;7M",
        b"\x1b[32;5;7M",
        b"\x1b[8;24;80t",
        b"\x1b[?1000;2$y",
        b"\x1bP>|XTerm(379)\x1b\\",
        b"\x1bP1$r5;7r\x1b\\",
        b"\x1b_Gi=57\x1b\\",
    ] {
        let input = [b"trebuchet --words\n1tw", report, b"o\n.\n"].concat();
        assert_eq!(replies(&Terminal::booted().paste(input)), ["= 12"], "{}", report.escape_ascii());
    }
}
