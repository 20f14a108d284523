//! `tests/board`, against an emulated board and against one that answers wrongly.

use crate::port::PtyBoard;
use raak_core::link::{Decoder, START, Step};
use raak_tests::commands::{Outcome, command, root, stdout_of};
use raak_tests::emulator::Board;
use raak_tests::frames::frame;
use raak_tests::terminal::Terminal;
use serialport::{SerialPort, TTYPort};
use std::io::{Read, Write};
use std::process::Stdio;

#[test]
fn an_emulated_board_passes() {
    let board = PtyBoard::start(Board::Microbit);
    let report = stdout_of(command(root().join("tests/board")).arg(&board.path));
    assert!(report.ends_with(&format!(" KB/s\nPASS: the board on {} works\n", board.path)), "{report}");
}

#[test]
fn a_port_that_does_not_exist_is_not_called_a_broken_board() {
    let folder = tempfile::tempdir().unwrap();
    let port = folder.path().join("missing");
    let run = Outcome::from(command(root().join("tests/board")).arg(&port).output().unwrap());
    assert_eq!(run.status, Some(1));
    let last_line = format!("\nFAIL: the port {} could not be opened\n", port.display());
    assert!(run.stdout.ends_with(&last_line) && run.stdout.contains("help: "), "{}", run.stdout);
}

/// This device ignores `--last`. Its frames are intact, so only its answers can make the script fail.
#[test]
fn a_board_that_plays_to_the_first_win_for_the_last_fails() {
    let (mut far_end, near_end) = TTYPort::pair().unwrap();
    let mut script = command(root().join("tests/board"));
    script.arg(near_end.name().unwrap()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut script = script.spawn().unwrap();

    let mut session = Terminal::booted().session;
    let (mut decoder, mut body, mut byte) = (Decoder::new(), Vec::new(), [0]);
    while script.try_wait().unwrap().is_none() {
        let Ok(1) = far_end.read(&mut byte) else { continue };
        match decoder.push(byte[0]) {
            _ if byte == [START] => (decoder, body) = (Decoder::new(), Vec::new()),
            Step::Body(byte) => body.push(byte),
            Step::Intact => {
                let request = frame(String::from_utf8_lossy(&body).replace(" --last", "").as_bytes());
                let mut rest = &request[..];
                while !rest.is_empty() || !session.output().is_empty() {
                    rest = &rest[session.receive(rest, 0)..];
                    session.sent(far_end.write(session.output()).unwrap());
                }
            }
            Step::More | Step::Damaged => {}
        }
    }
    let run = Outcome::from(script.wait_with_output().unwrap());
    assert_eq!(run.status, Some(1));
    assert!(run.stdout.contains("4512") && run.stdout.contains("1924"), "{}", run.stdout);
    assert!(run.stdout.lines().last().unwrap().starts_with("FAIL: "));
}
