//! What a `Session` does when its output is not taken, and when its deadlines come.

use raak_firmware::{FlowControl, LineFault, Session};
use raak_tests::frames::request;
use raak_tests::line::replies;
use raak_tests::terminal::Terminal;

#[test]
fn only_an_open_request_or_escape_sequence_has_a_deadline() {
    for (keys, deadline) in
        [("", None), ("bingo\n", None), ("play\n", None), ("\x1b[", Some(57)), ("\x021 bin", Some(1007))]
    {
        let mut device = Terminal::booted();
        assert_eq!(device.session.receive(keys.as_bytes(), 7), keys.len());
        assert_eq!(device.session.deadline(), deadline, "{keys:?}");
    }
}

#[test]
fn echo_holds_up_input_once_for_half_a_second_and_only_with_flow_control() {
    let keys = format!("trebuchet\n{}.\ntrebuchet\n7\n.\n", "12\n".repeat(1000));
    for (flow_control, timeout_ms) in [(FlowControl::On, 500), (FlowControl::Off, 0)] {
        let mut device = Terminal::default();
        device.session = Session::new(flow_control, 0);
        let rest = &keys.as_bytes()[device.session.receive(keys.as_bytes(), 0)..];
        assert_eq!(device.session.deadline(), Some(timeout_ms));
        if let Some(too_early) = timeout_ms.checked_sub(1) {
            assert_eq!(device.session.receive(rest, too_early), 0);
        }
        assert_eq!(device.session.receive(rest, timeout_ms), rest.len());
        assert_eq!(device.session.deadline(), None);
        assert_eq!(replies(&device.paste("")), ["= 12000", "= 77"]);
        assert_eq!(device.paste("ping\n"), "ping\r\n> ");
    }
}

#[test]
fn a_request_does_not_time_out_while_the_session_holds_up_its_input() {
    let bytes = request("ping", &" ".repeat(100_000));
    let mut device = Terminal::booted();
    let taken = device.session.receive(&bytes, 0);
    assert!(taken < bytes.len());
    let mut output = Vec::new();
    while let front @ [_, ..] = device.session.output() {
        output.extend(front);
        device.session.sent(front.len());
        device.session.tick(60_000);
    }
    let output = String::from_utf8_lossy(&output).into_owned() + &device.paste(&bytes[taken..]);
    assert!(output.contains(&format!("{}\x17", "+".repeat(390))), "{output:?}");
}

#[test]
fn lost_input_is_reported_once_and_after_the_replies_before_it() {
    let mut device = Terminal::booted();
    assert_eq!(device.session.receive(b"help\n", 0), 5);
    (0..100).for_each(|_| device.session.lose(Some(LineFault::Break)));
    let output = device.paste("");
    let (before, after) = output.split_once("error: ").unwrap();
    assert!(before.ends_with("abandons it.\r\n> \r\n") && !after.contains("error"), "{output:?}");
}

/// If the echo resumed in mid-line, the `= 5` here could be taken for a reply.
#[test]
fn echo_that_was_dropped_resumes_only_on_the_next_line() {
    for length in [100, 101] {
        let mut device = Terminal::default();
        device.session = Session::new(FlowControl::Off, 0);
        device.paste("trebuchet --any-text\n");
        let mut unread = &vec![b'x'; length][..];
        while !unread.is_empty() {
            unread = &unread[device.session.receive(unread, 0)..];
        }
        let echo = device.paste("");
        assert!((1..length).contains(&echo.len()), "{echo:?}");
        assert_eq!(device.paste("= 5\n7\n"), "\r\n7\r\n");
    }
}
