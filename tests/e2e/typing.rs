//! The commands with a terminal as their standard input.

use raak_tests::commands::{Outcome, command, executable, raak, stdout_of};
use raak_tests::documents::grid;
use raak_tests::line::replies;
use raak_tests::terminal::Terminal;
use serialport::{SerialPort, TTYPort};
use std::io::Write;

/// The terminal stays open, so a command that reads on after the keys is stopped with status 124.
fn typed(arguments: &str, keys: &str) -> Outcome {
    let (mut keyboard, terminal) = TTYPort::pair().unwrap();
    let path = terminal.name().unwrap();
    stdout_of(command("stty").args(["-F", &path, "sane", "iutf8", "-echo"]));
    keyboard.write_all(keys.as_bytes()).unwrap();
    let mut raak = command("timeout");
    raak.args(["--foreground", "20"]).arg(executable("raak")).args(arguments.split(' '));
    raak.stdin(std::fs::File::open(path).unwrap()).output().unwrap().into()
}

#[test]
fn one_ctrl_d_ends_input_of_any_length() {
    for (keys, status, answer) in [("\x04", 1, ""), ("7\n\x04", 0, "77\n"), ("1abc2\n\x04", 0, "12\n")] {
        let outcome = typed("trebuchet", keys);
        assert_eq!((outcome.status, &*outcome.stdout), (Some(status), answer), "{keys:?}");
    }
}

#[test]
fn only_a_person_is_told_what_to_type() {
    for (arguments, start) in
        [("bingo", "Type the draws"), ("trebuchet", "Type lines"), ("zeeslag - A1", "Type ten")]
    {
        let told = typed(arguments, "\x04").stderr;
        assert!(told.starts_with(start) && told.contains("End with Ctrl-D.\n"), "{told}");
        assert!(raak(arguments, "").stderr.starts_with("error: "));
    }
}

#[test]
fn zeeslag_says_what_to_type_and_lets_a_coordinate_be_typed_again() {
    let outcome = typed("zeeslag", &(grid() + "B9\nK1\nC9\n\x04"));
    assert_eq!((outcome.status, &*outcome.stdout), (Some(0), "Raak\nWater\n"));
    assert!(
        outcome.stderr.starts_with("Type ten rows") && outcome.stderr.contains("<stdin>:12:1: found 'K'")
    );
    assert_eq!(typed("zeeslag", &(grid() + "0000000000\n")).status, Some(1));
}

#[test]
fn a_dot_leaves_the_game_only_on_a_terminal() {
    let outcome = typed("play --seed 1", "A1\n.\n");
    assert!(outcome.status == Some(0) && outcome.stdout.ends_with("Jouw schot: \nTot ziens!\n"));
    assert!(raak("play --seed 1", ".\n").stdout.contains("Dat is geen vak"));
}

#[test]
fn the_console_erases_what_the_terminal_of_the_host_erases() {
    for keys in
        ["9xx9\x151abc2", "1,2,39\x17", "1,2, \x17", "1 2_3 \x17", "1-2-3\x17\x17", "1 2é3\x17", "1 2€3\x17"]
    {
        let answer =
            format!("= {}", typed("trebuchet --any-text", &format!("{keys}\n\x04")).stdout.trim_end());
        assert_eq!(
            replies(&Terminal::booted().paste(format!("trebuchet --any-text\n{keys}\n\x04")))[0],
            answer,
            "{keys:?}"
        );
    }
}
