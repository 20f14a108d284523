//! What the commands say about bad input and wrong usage.

use raak_tests::commands::{command, executable, raak, run_with_input};
use raak_tests::documents::{self, grid};

#[track_caller]
fn error(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let run = raak(arguments, input);
    assert_eq!((run.status, &*run.stdout), (Some(1), ""));
    run.stderr
}

#[test]
fn an_error_shows_its_line_with_a_caret_and_counts_characters() {
    assert_eq!(
        error("bingo", "# één\r\n1\r\n1 2 3 4 2O 7\r\n"),
        "error: <stdin>:3:10: found 'O', expected a digit or a separator
  |
3 | 1 2 3 4 2O 7
  |          ^
  |
  = help: that is the letter O, not a zero
"
    );
    assert!(
        error("trebuchet", "é€1\0")
            .contains("<stdin>:1:4: found a NUL byte, expected text\n  |\n1 | é€1\\0\n  |    ^^\n")
    );
    assert!(error("bingo tests/samples/data.txt", "").starts_with("error: tests/samples/data.txt:1:2: "));
}

#[test]
fn control_characters_are_escaped_in_lines_and_names() {
    for message in
        [error("bingo", "1,\x1b[2J\x07\u{9b}\u{202e}"), error("bingo \x1b[2J\x07\u{9b}\u{202e}", "")]
    {
        assert!(message.contains(r"\u{1b}[2J\u{7}\u{9b}\u{202e}"), "{message}");
    }
}

#[test]
fn a_huge_line_is_shown_cut_wherever_the_reads_fall() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for pairs in [32_760, 32_767, 32_768, 65_535, 65_536, 500_000] {
        std::fs::write(&file, format!("{}x{}", "1,".repeat(pairs), ",2".repeat(5000))).unwrap();
        let message = error(&format!("bingo {}", file.path().display()), "");
        assert!(message.contains(&format!(":1:{}: found 'x'", 2 * pairs + 1)));
        assert!(
            message.contains(&format!("1 | ...{}x{}...\n", "1,".repeat(30), ",2".repeat(20))),
            "{message}"
        );
    }
}

#[test]
fn an_error_late_in_a_large_file_has_its_line() {
    let message = error("bingo", documents::bingo(1, 5000).replace('\n', "\r\n") + "\r\n1 2 3\r\n");
    assert!(message.contains("<stdin>:30003:6: ") && message.contains("30003 | 1 2 3\n"), "{message}");
}

#[test]
fn only_the_referee_and_the_game_need_a_legal_fleet() {
    let bent = grid().replacen("0 0 1\n", "0 1 1\n", 1) + "B9";
    assert_eq!(raak("zeeslag", &bent).stdout, "Raak\n");
    for arguments in ["zeeslag --referee", "zeeslag --referee - A1", "play --fleet -"] {
        let message = error(arguments, &bent);
        assert!(
            message.contains("<stdin>:10:20: found a ship that is bent at J1") && !message.contains("10 |")
        );
        assert!(message.contains("\n 1  .  #  #  #  #  #  #  .  # [#]\n"), "{message}");
    }
    assert!(error("zeeslag --referee --letter-is-row", &bent).contains("bent at A10"));
}

#[test]
fn the_first_error_ends_the_file_and_earlier_answers_stay() {
    let run = raak("zeeslag", grid() + "B9\nK1\nB9\n");
    assert_eq!((run.status, &*run.stdout, run.stderr.matches("error").count()), (Some(1), "Raak\n", 1));
}

#[test]
fn colour_is_for_terminals_and_no_color_wins() {
    let is_coloured = |variables: &[&str], arguments: [&str; 2]| {
        let mut raak = command(executable("raak"));
        let run = run_with_input(raak.args(arguments).envs(variables.iter().map(|name| (name, "1"))), "1x");
        (run.stdout + &run.stderr).contains('\x1b')
    };
    for arguments in [["bingo", "-"], ["trebuchet", "--explain"]] {
        assert!(!is_coloured(&[], arguments));
        assert!(is_coloured(&["CLICOLOR_FORCE"], arguments));
        assert!(!is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"], arguments));
    }
}

#[test]
fn wrong_usage_is_status_2() {
    for arguments in [
        "",
        "chess",
        "bingo --words",
        "trebuchet --any-text --strict",
        "bingo --json --explain",
        "zeeslag - K1",
        "bingo --baud 9600",
        "bingo --explain --port x",
        "bingo --each --port x",
    ] {
        let run = raak(arguments, "");
        assert_eq!((run.status, &*run.stdout), (Some(2), ""), "{arguments}");
    }
}

#[test]
fn an_unknown_part_is_not_corrected_to_another_option() {
    for arguments in ["bingo --part1", "trebuchet --part 2", "zeeslag --part2"] {
        let run = raak(arguments, "");
        assert_eq!(run.status, Some(2));
        assert!(run.stderr.contains("part 1 needs no option") && !run.stderr.contains("similar"), "{run:?}");
    }
}

#[test]
fn a_full_disk_or_a_read_only_output_is_an_error() {
    for stdout in [std::fs::File::create("/dev/full"), std::fs::File::open("/dev/null")] {
        let mut raak = command(executable("raak"));
        let output =
            raak.args(["bingo", "tests/samples/boards01.txt"]).stdout(stdout.unwrap()).output().unwrap();
        assert!(
            output.status.code() == Some(1) && output.stderr.starts_with(b"error: cannot write the answer")
        );
    }
}

#[test]
fn the_executable_trebuchet_names_the_command_that_has_a_port() {
    let run = run_with_input(command(executable("trebuchet")).args(["--port", "auto"]), "");
    assert_eq!(run.status, Some(2));
    assert!(run.stderr.contains("raak trebuchet --port") && !run.stderr.contains("--part2"), "{run:?}");
}
