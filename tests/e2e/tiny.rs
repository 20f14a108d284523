//! The image `tiny`, in its emulator.

use crate::port::PtyBoard;
use raak_tests::commands::{command, raak, root, run_with_input, sample};
use raak_tests::documents;
use raak_tests::emulator::Board;
use std::io::{BufRead, BufReader, Write};

fn run(script: &str) -> String {
    let run = run_with_input(command(root().join("demo-embedded/run")).arg("tiny"), script);
    assert_eq!(run.status, Some(0), "{}", run.stderr);
    run.stdout
}

#[test]
fn it_answers_as_the_command_does_and_says_nothing_else() {
    let (mut script, mut expected) = (String::new(), String::new());
    for (line, document) in [
        ("bingo", documents::bingo(1, 100)),
        ("bingo --last", documents::bingo(1, 100)),
        ("trebuchet", documents::trebuchet(1, 1000)),
        ("trebuchet --words", documents::trebuchet(1, 1000)),
        ("zeeslag --letter-is-row", documents::zeeslag()),
    ] {
        script += &format!("{line}\n{document}.\n");
        expected.extend(raak(line, document).stdout.lines().map(|answer| format!("= {answer}\r\n")));
    }
    assert_eq!(run(&script), expected + "\n");
    assert_eq!(run("trebuchet\n1\x03"), "\n");
}

#[test]
fn it_answers_on_a_pseudo_terminal() {
    let device = PtyBoard::start(Board::Tiny);
    let mut port =
        serialport::new(&device.path, 115_200).timeout(std::time::Duration::from_secs(60)).open().unwrap();
    write!(port, "zeeslag\n{}\x04", sample("rooster.txt")).unwrap();
    assert_eq!(BufReader::new(port).lines().next().unwrap().unwrap(), "= Raak");
}

#[test]
fn port_names_it_as_a_reason_for_no_answer() {
    let device = PtyBoard::start(Board::Tiny);
    let run = raak(&format!("trebuchet --port {}", device.path), "7");
    assert!(run.status == Some(3) && run.stderr.contains("the image tiny"), "{}", run.stderr);
}
