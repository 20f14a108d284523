//! The examples in docs/serial.md show what the console really sends.

use raak_firmware::{FlowControl, Session};
use raak_tests::frames::frame;
use raak_tests::terminal::Terminal;

/// The `text` blocks of the page that start with `start`.
fn examples(start: &str) -> Vec<&'static str> {
    let blocks = include_str!("../../docs/serial.md").split("```text\n").skip(1);
    blocks.map(|rest| rest.split_once("\n```").unwrap().0).filter(|block| block.starts_with(start)).collect()
}

/// Each line of a dump holds bytes in hex, then at least two spaces, and then a comment.
fn bytes_of(dump: &str) -> Vec<u8> {
    let numbers = dump.lines().flat_map(|line| line.split_once("  ").unwrap().0.split(' '));
    numbers.map(|number| u8::from_str_radix(number, 16).unwrap()).collect()
}

#[test]
fn the_hex_dump_is_a_real_request_and_its_reply() {
    let (request, reply) = (bytes_of(examples("03 ")[0]), bytes_of(examples("0D 0A ")[0]));
    assert_eq!(request[1..], frame(b"7 trebuchet\n1abc2"));
    let mut terminal = Terminal::default();
    terminal.session = Session::new(FlowControl::Off, 0);
    let _banner = terminal.exchange(b"");
    assert_eq!(terminal.exchange(&request), reply);
}

#[test]
fn the_conversations_are_real() {
    let conversations = examples("> ");
    assert_eq!(conversations.len(), 2);
    for conversation in conversations {
        let screen = conversation.strip_prefix("> ").unwrap();
        let is_typed =
            |line: &&str| !["= ", "error: ", "note: ", ">"].iter().any(|label| line.starts_with(label));
        let keys: String = screen.lines().filter(is_typed).map(|line| format!("{line}\n")).collect();
        assert_eq!(Terminal::booted().paste(keys).replace('\r', "").trim_end(), screen);
    }
}
