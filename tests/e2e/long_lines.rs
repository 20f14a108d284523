//! Long lines that are pasted into a terminal. In line mode, Linux keeps only 4095 bytes of each.

use raak_tests::commands::{Outcome, command, executable, raak, stdout_of};
use serialport::{SerialPort, TTYPort};
use std::io::Write;
use std::process::Stdio;

const LINE_MODE: &str = "icanon";
const RAW_MODE: &str = "-icanon";

/// Runs `raak` with a terminal in `mode` as its standard input, and pastes `keys` into that terminal.
fn pasted(mode: &str, arguments: &str, keys: &str) -> Outcome {
    let (mut keyboard, terminal) = TTYPort::pair().unwrap();
    let path = terminal.name().unwrap();
    stdout_of(command("stty").args(["-F", &path, "sane", "-echo", mode]));
    let mut raak = command("timeout");
    raak.args(["--foreground", "20"]).arg(executable("raak")).args(arguments.split(' '));
    raak.stdin(std::fs::File::open(path).unwrap()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let child = raak.spawn().unwrap();
    keyboard.set_timeout(std::time::Duration::from_secs(20)).unwrap();
    keyboard.write_all(keys.as_bytes()).unwrap();
    child.wait_with_output().unwrap().into()
}

/// A trebuchet line whose value is 12, or 11 if its end is cut off.
fn line_of(bytes: usize) -> String {
    format!("1{}2", "x".repeat(bytes - 2))
}

#[track_caller]
fn assert_refused(run: Outcome) {
    assert_eq!((run.status, &*run.stdout), (Some(1), ""), "{}", run.stderr);
    assert!(run.stderr.contains("1000 bytes") && run.stderr.contains("a file or a pipe"), "{}", run.stderr);
}

#[test]
fn a_line_that_may_be_cut_is_refused_wherever_it_stands_and_however_it_ends() {
    for bytes in [1000, 4095, 6000] {
        let line = line_of(bytes);
        for keys in [format!("{line}\n\x04"), format!("7\n34\n{line}\n5\n\x04"), format!("{line}\x04\x04")] {
            assert_refused(pasted(LINE_MODE, "trebuchet --any-text", &keys));
        }
    }
}

#[test]
fn a_line_that_was_cut_and_then_shortened_with_backspace_is_refused() {
    assert_refused(pasted(LINE_MODE, "trebuchet --any-text", &format!("{}x\x7f\x7f\n\x04", line_of(5000))));
}

#[test]
fn cut_draws_are_refused_by_every_way_of_reading_a_terminal() {
    // The cut leaves a valid line of draws, in which the 5 is missing.
    let keys = format!("{}5\n\n1 1 1 1 5\n{}\x04", "1,".repeat(3000), "2 3 4 6 7\n".repeat(4));
    for arguments in ["bingo", "bingo --strict", "bingo --port tests/no-such-port", "bingo /dev/stdin"] {
        assert_refused(pasted(LINE_MODE, arguments, &keys));
    }
    assert_refused(pasted(LINE_MODE, "play --fleet -", &format!("#{keys}")));
}

#[test]
fn a_line_that_arrives_whole_is_read() {
    assert_eq!(pasted(LINE_MODE, "trebuchet --any-text", &(line_of(999) + "\n\x04")).stdout, "12\n");
    assert_eq!(raak("trebuchet --any-text", line_of(6000)).stdout, "12\n");

    // Ctrl-D hands over the part that is typed so far, which makes room for the next part.
    let in_two_parts = format!("1{0}\x04{0}2\n\x04", "x".repeat(900));
    assert_eq!(pasted(LINE_MODE, "trebuchet --any-text", &in_two_parts).stdout, "12\n");

    // Raw mode has no key that ends the input, so an error at a known column ends this run.
    let run = pasted(RAW_MODE, "bingo", &format!("{}?\n", "1,".repeat(5000)));
    assert!(run.stderr.contains("<stdin>:1:10001: found '?'"), "{}", run.stderr);
}

/// Pastes `keys` while a shell has the terminal in raw mode, and then starts raak in line mode.
fn pasted_with_the_command(keys: &str) -> Outcome {
    let (mut keyboard, terminal) = TTYPort::pair().unwrap();
    let path = terminal.name().unwrap();
    stdout_of(command("stty").args(["-F", &path, "sane", "-echo", "-icrnl", RAW_MODE]));
    keyboard.write_all(keys.as_bytes()).unwrap();
    while (terminal.bytes_to_read().unwrap() as usize) < keys.len().min(4095) {}
    stdout_of(command("stty").args(["-F", &path, "icrnl", LINE_MODE]));
    keyboard.write_all(b"\x04").unwrap();
    let mut raak = command(executable("raak"));
    raak.args(["trebuchet", "--any-text"]).stdin(std::fs::File::open(path).unwrap()).output().unwrap().into()
}

#[test]
fn short_lines_that_arrive_in_one_read_are_not_one_long_line() {
    for line in ["1abc2\r", "1abc2\n"] {
        assert_eq!(pasted_with_the_command(&line.repeat(300)).stdout, "3600\n");
    }
    assert_refused(pasted_with_the_command(&format!("7\r{}\r7\r", line_of(1000))));
}

/// Linux holds back what does not fit in the terminal's buffer of 4095 bytes.
#[test]
fn a_paste_that_fills_the_terminals_buffer_is_read_whole() {
    for line in ["1abc2\r", "1abc2\n"] {
        assert_eq!(pasted_with_the_command(&line.repeat(1500)).stdout, "18000\n");
        assert_refused(pasted_with_the_command(&format!("{}{}\n", line.repeat(1000), line_of(1000))));
    }
}
