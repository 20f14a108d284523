//! Tests the script `demo-embedded/run`, with its input from a pipe.

use raak_tests::commands::{command, raak, root, run_with_input};
use raak_tests::documents;
use raak_tests::line::replies;

#[test]
fn run_prints_the_replies_and_stops_by_itself() {
    let document = documents::trebuchet(4, 4000);
    let expected = format!("= {}", raak("trebuchet", &document).stdout.trim_end());
    for board in [&[][..], &["hifive1"], &["pico"]] {
        let run = run_with_input(
            command(root().join("demo-embedded/run")).args(board),
            format!("trebuchet\n{document}.\n"),
        );
        assert_eq!((run.status, replies(&run.stdout)), (Some(0), vec![expected.clone()]), "{}", run.stderr);
        assert!(run.stdout.starts_with("raak "));
    }
}

#[test]
fn an_unknown_board_is_refused() {
    let run = run_with_input(command(root().join("demo-embedded/run")).arg("uno"), "");
    assert!(run.status == Some(2) && run.stderr.contains("microbit or hifive1"));
}
