//! Input of any size in fixed memory, and output as soon as it is known.

use raak_tests::commands::{Outcome, command, executable, peak_kib};
use raak_tests::documents::{self, grid};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

fn start(arguments: &str) -> Child {
    let mut raak = command(executable("raak"));
    raak.args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// Pipes in `head`, about `megabytes` of `middle`, and `tail`. Returns the last line of output.
#[track_caller]
fn in_little_memory(arguments: &str, megabytes: usize, [head, middle, tail]: [&str; 3]) -> String {
    let mut child = start(arguments);
    let stdout = BufReader::new(child.stdout.take().unwrap());
    let last_line = std::thread::spawn(|| stdout.lines().map(Result::unwrap).reduce(|_, line| line));
    let (mut stdin, megabyte) = (child.stdin.take().unwrap(), middle.repeat(1_000_000 / middle.len()));
    for chunk in [head].into_iter().chain(std::iter::repeat_n(&*megabyte, megabytes)).chain([tail]) {
        stdin.write_all(chunk.as_bytes()).unwrap();
    }
    let peak_kib = peak_kib(&child);
    println!("{arguments}: {peak_kib} KiB");
    assert!(peak_kib < 8 * 1024, "{arguments} took {peak_kib} KiB");
    drop(stdin);
    assert!(child.wait().unwrap().success());
    last_line.join().unwrap().unwrap()
}

#[test]
fn two_hundred_megabytes_take_under_8_mib() {
    let board = format!("1 1 1 1 1\n{}", "2 2 2 2 2\n".repeat(4));
    assert_eq!(in_little_memory("trebuchet", 200, ["", "9abc\n", ""]), "3960000000");
    assert_eq!(in_little_memory("trebuchet --words --any-text", 200, ["one", "x", "2"]), "12");
    assert_eq!(in_little_memory("bingo --last", 200, ["1\n", &board, ""]), "40");
    assert_eq!(in_little_memory("bingo", 200, ["", "3,", &format!("1\n{board}")]), "40");
    assert_eq!(in_little_memory("zeeslag", 200, [&grid(), " ", "B9"]), "Raak");
}

#[test]
fn a_strict_check_takes_under_8_mib() {
    let board = format!("\n1 1 1 1 1\n{}", "2 2 2 2 2\n".repeat(4));
    assert_eq!(in_little_memory("trebuchet --strict", 20, ["", "9abc\n", ""]), "396000000");
    assert_eq!(in_little_memory("bingo --strict", 20, ["1\n", &board, ""]), "40");
    assert_eq!(in_little_memory("zeeslag --strict - B9", 20, [&grid(), "A1\n", ""]), "Raak");
}

#[test]
fn many_answers_and_pictures_take_under_8_mib() {
    assert_eq!(in_little_memory("zeeslag", 20, [&grid(), "A1\n", "B9"]), "Raak");
    assert_eq!(in_little_memory("bingo --each", 20, ["1\n", &"1 2 2 2 2\n".repeat(5), ""]), "40");
    assert_eq!(in_little_memory("trebuchet --explain --any-text", 20, ["", "12", ""]), "12");
    assert_eq!(
        in_little_memory("bingo --explain", 20, ["", " ", &raak_tests::commands::sample("boards01.txt")]),
        "4512"
    );
}

#[test]
fn a_coordinate_is_answered_before_the_next_one_comes() {
    let mut child = start("zeeslag");
    let (mut stdin, mut lines) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (text, expected) in [(grid() + "B9\n", "Raak"), ("C9\r".into(), "Water")] {
        stdin.write_all(text.as_bytes()).unwrap();
        assert_eq!(lines.next().unwrap().unwrap(), expected);
    }
    // An error ends the command, although its input is still open.
    stdin.write_all(b"K1\n").unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_coordinate_is_answered_at_once_in_json() {
    let mut child = start("zeeslag --json");
    child.stdin.as_ref().unwrap().write_all((grid() + "b9\n").as_bytes()).unwrap();
    let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(line, r#"{"file":"<stdin>","shot":"B9","answer":"Raak"}"#);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = start("zeeslag");
    drop(child.stdout.take());
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(documents::zeeslag().as_bytes()).unwrap();
    let run = Outcome::from(child.wait_with_output().unwrap());
    assert_eq!((run.status, &*run.stderr), (Some(0), ""));
}

#[test]
fn a_closed_pipe_keeps_the_status_of_an_error() {
    for (arguments, input) in
        [("zeeslag - tests/samples/rooster.txt", "?\n".into()), ("zeeslag", grid() + "B9\nK1\n")]
    {
        let mut child = start(arguments);
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let run = Outcome::from(child.wait_with_output().unwrap());
        assert_eq!((run.status, run.stderr.matches("error").count()), (Some(1), 1), "{run:?}");
    }
}
