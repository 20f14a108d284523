//! The framed mode: its bytes on a `Session`, and the host's client on a simulated line.

use raak::link::{Client, LinkError, Progress, Wire};
use raak_core::link::Command;
use raak_core::trebuchet::Digits;
use raak_tests::documents::{self, grid};
use raak_tests::frames::frame;
use raak_tests::line::replies;
use raak_tests::lossy::{Lossy, stress};
use raak_tests::simulation::Simulation;
use raak_tests::terminal::Terminal;
use std::time::Duration;

const SUM: Command = Command::Trebuchet { digits: Digits::Ascii, any_text: false };

fn client() -> Client<Simulation> {
    Client::new(Simulation::booted(), 115_200, 0)
}

fn transfer(client: &mut Client<impl Wire>, command: Command, document: impl AsRef<[u8]>) -> String {
    client.transfer(command, document.as_ref(), &mut |_| {}).unwrap()
}

/// 0xCBF43926 is the published check value of CRC-32.
#[test]
fn the_bytes_on_the_wire_are_as_documented() {
    assert_eq!(frame(b"123456789"), b"\x02123456789\x17\x09\0\0\0\x26\x39\xF4\xCB");
    assert!(frame(b"\x02\x03\n\r\x10\x17\x04").starts_with(b"\x02\x10B\x10C\x10J\x10M\x10P\x10W\x04\x17"));
    let fleet = grid() + "J1\nJ2\nJ3";
    for (request, reply) in [
        (
            "7 trebuchet --any-text\n1\n.\n\x04\x08\x1b[3~",
            "#7\n=44\n?1 line has no digit and adds nothing: line 2\n",
        ),
        (
            &format!("7 bingo\nx 1\n1\n{}{}", "1 1 1 1 1\n".repeat(9), "2 2 2 2 2"),
            "#7\n=0\n?board 2 wins on the same draw, with the score 10; file order decides\n",
        ),
        ("8 bingo --last\n1,x", "#8\n!1:3:found 'x', expected a digit or a separator\n"),
        (&format!("9 zeeslag --referee\n{fleet}"), "#9\nR2W"),
        (&format!("10 ping\n{}", " ".repeat(512)), "#10\n++"),
        ("11 play\n", "#11\nU"),
        ("12 chess\n", "#12\nU"),
        ("bingo\n", "D"),
    ] {
        let output = Terminal::booted().paste(frame(request.as_bytes()));
        assert!(output.starts_with(&*String::from_utf8_lossy(&frame(reply.as_bytes()))), "{output:?}");
    }
}

#[test]
fn a_long_row_of_coordinates_never_overruns_the_device() {
    let mut client = client();
    let command = Command::parse(b"zeeslag").unwrap();
    let reply = transfer(&mut client, command, grid() + &"A1\nB1\n".repeat(10_000));
    assert_eq!((reply.replace('+', ""), client.wire.overruns), ("WR".repeat(10_000), 0));
}

/// This device works at half the speed of the line. Line ends are escaped, so they take the most room in
/// its queue. Long lines make its acknowledgements come latest.
#[test]
fn a_device_that_is_slower_than_the_line_is_overrun_only_once() {
    let command = Command::parse(b"zeeslag").unwrap();
    for end_of_line in ["\n", "\r\n", "\n\n\n\n\n\n\n\n", &(" ".repeat(62) + "\n")] {
        let document = grid() + &format!("A1{end_of_line}B1{end_of_line}").repeat(1000);
        let mut client = client();
        client.wire.cost_per_byte = 2;
        for expected_retries in [1, 0] {
            let mut retries = 0;
            let reply = client.transfer(command, document.as_bytes(), &mut |progress| {
                retries += usize::from(matches!(progress, Progress::Retry(_)));
            });
            assert_eq!(reply.unwrap().replace('+', ""), "WR".repeat(1000));
            assert_eq!(retries, expected_retries, "{end_of_line:?}");
        }
    }
}

#[test]
fn the_device_recovers_by_itself_from_a_request_cut_off_anywhere() {
    let request = frame(b"1 trebuchet\n12\n.\nhelp\n");
    for cut in 1..request.len() {
        let mut device = Terminal::booted();
        let output = device.paste(&request[..cut]) + &device.wait(1100);
        assert!(output.contains("D\x17") && output.ends_with("> "), "{output:?}");
        assert_eq!(replies(&device.paste("trebuchet\n7\n.\n")), ["= 77"]);
    }
}

#[test]
fn a_document_that_holds_a_request_never_passes_for_one() {
    // The inner request has the very id that the client is waiting for.
    let mut document = [b"\n\x03".to_vec(), frame(b"2 trebuchet\n99")].concat();
    document.extend(b"\n\x03trebuchet\n99\n.\n");
    let expected = transfer(&mut client(), SUM, &document);
    for reset_after in 0..120 {
        let mut client = Client::new(Lossy::new(Simulation::booted(), 0), 115_200, 0);
        client.wire.reset_after = Some(reset_after);
        assert_eq!(transfer(&mut client, SUM, &document), expected);
    }
}

#[test]
fn ten_thousand_transfers_on_a_lossy_line_give_no_wrong_answer() {
    let mut client = Client::new(Lossy::new(Simulation::booted(), 1), 115_200, 0);
    let answered = stress(&mut client, 10_000, 1000);
    println!(
        "{answered} of 10000 answered, through {} damaged bytes and {} resets",
        client.wire.damaged_bytes, client.wire.resets
    );
    assert!(answered >= 9_500 && client.wire.damaged_bytes > 5_000 && client.wire.resets > 500);
    // This line is so noisy that most transfers fail.
    assert!(stress(&mut client, 300, 100) < 150);
}

#[test]
fn a_dead_or_garbled_line_ends_within_seconds() {
    let mut dead = client();
    dead.wire.stalled = true;
    assert!(matches!(dead.transfer(SUM, b"1", &mut |_| {}), Err(LinkError::Silent)));
    assert!(dead.wire.now() < Duration::from_secs(4));

    let mut garbled = Client::new(Lossy::new(Simulation::default(), 1), 115_200, 0);
    garbled.wire.one_in = 1;
    let document = documents::trebuchet(1, 10);
    assert!(matches!(garbled.transfer(SUM, document.as_bytes(), &mut |_| {}), Err(LinkError::Garbled)));
    assert!(garbled.wire.now() < Duration::from_secs(4));
}

#[test]
fn a_request_without_a_puzzle_never_answers_an_abandoned_document() {
    for abandoned in [&b"trebuchet\n12\n\x03"[..], b"\x021 trebuchet\x10J12\x03"] {
        for (request, reply) in [("2 ping\n34", "#2\n"), ("2 chess\n34", "#2\nU")] {
            let mut device = Terminal::booted();
            device.paste(abandoned);
            assert_eq!(device.paste(frame(request.as_bytes())), reply_and_prompt(reply));
        }
    }
}

#[test]
fn the_rest_of_a_damaged_request_is_dropped_until_ctrl_c() {
    let mut wrong_crc = frame(b"1 ping\n");
    *wrong_crc.last_mut().unwrap() ^= 1;
    for (request, reply) in [
        (b"\x021 ping\x10J\n".to_vec(), "#1\nD"),
        (b"\x021 ping\x10J\x02".to_vec(), "#1\nD"),
        (wrong_crc, "#1\nD"),
        // This frame is intact, but its header has no line end.
        (frame(b"1 ping"), "D"),
    ] {
        let mut device = Terminal::booted();
        assert_eq!(device.paste(&request), String::from_utf8_lossy(&frame(reply.as_bytes())));
        assert_eq!(device.paste("trebuchet\n7\n.\n\x04\x02\x17"), "", "{request:?}");
        assert_eq!(device.paste("\x03"), "\r\n> ");
    }
}

fn reply_and_prompt(body: &str) -> String {
    String::from_utf8_lossy(&frame(body.as_bytes())).into_owned() + "\r\n> "
}
