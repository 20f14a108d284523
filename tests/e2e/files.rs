//! Several files in one call, and `--json`.

use raak_tests::commands::{Outcome, command, executable, run_with_input, sample};
use raak_tests::documents::{self, grid};

/// Runs a command in a folder that holds `files`.
pub fn among(files: &[(&str, &str)], line: &str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    let mut words = line.split(' ');
    run_with_input(command(executable(words.next().unwrap())).args(words).current_dir(&folder), "5")
}

#[test]
fn a_file_with_an_error_does_not_stop_the_rest() {
    for program in ["raak trebuchet", "trebuchet"] {
        let outcome = among(&[("a", "x\n1"), ("b", "x"), ("c", "2")], &format!("{program} a b missing c -"));
        assert_eq!((outcome.status, &*outcome.stdout), (Some(1), "a: 11\nc: 22\n<stdin>: 55\n"));
        let starts: Vec<&str> = outcome.stderr.lines().filter_map(|line| line.get(..12)).collect();
        assert!(
            ["warning: a: ", "error: b:1:2", "error: canno"].iter().all(|start| starts.contains(start)),
            "{starts:?}"
        );
    }
    let boards = sample("boards01.txt");
    let outcome = among(&[("a", &boards), ("b", &boards)], "raak bingo a --last b");
    assert_eq!((outcome.status, &*outcome.stdout), (Some(0), "a: 1924\nb: 1924\n"));
}

#[test]
fn a_later_argument_of_zeeslag_is_a_coordinate_or_else_a_file() {
    let files = [("a", &*(grid() + "B9")), ("b", &(grid() + "C9"))];
    assert_eq!(among(&files, "raak zeeslag a b").stdout, "a: Raak\nb: Water\n");
    assert_eq!(among(&files, "raak zeeslag a A1 b B1").stdout, "a: Water\na: Raak\nb: Water\nb: Raak\n");
    let outcome = among(&files, "raak zeeslag a 0000000000");
    assert_eq!((outcome.status, &*outcome.stdout), (Some(2), ""));
    assert!(outcome.stderr.contains("neither a file nor a coordinate: found half a coordinate"));
}

#[test]
fn a_coordinate_that_is_also_the_name_of_a_file_is_a_usage_error() {
    let files = [("g1", &*(grid() + "B9")), ("g2", &(grid() + "B9")), ("g-3", "")];
    for (line, ways_out) in
        [("g1 g2", ["write ./g2\n", "such as G-2\n"]), ("g1 g-3", ["./g-3\n", "such as G3\n"])]
    {
        let outcome = among(&files, &format!("raak zeeslag {line}"));
        assert_eq!((outcome.status, &*outcome.stdout), (Some(2), ""));
        assert!(ways_out.iter().all(|way_out| outcome.stderr.contains(way_out)), "{outcome:?}");
    }
    assert_eq!(among(&files, "raak zeeslag g1 G-2").stdout, "Water\n");
    let as_advised = among(&files, "raak zeeslag g1 ./g2");
    assert_eq!((&*as_advised.stdout, &*as_advised.stderr), ("g1: Raak\n./g2: Raak\n", ""));
}

#[test]
fn json_has_an_object_for_each_answer_warning_and_error() {
    let outcome = among(&[("a", "x\n1"), ("b", "\n1\0")], "trebuchet --json a b c");
    assert_eq!((outcome.status, &*outcome.stderr), (Some(1), ""));
    assert_eq!(
        outcome.stdout,
        r#"{"file":"a","answer":11}
{"file":"a","warning":"1 line has no digit and adds nothing: line 1"}
{"file":"b","error":"found a NUL byte, expected text","line":2,"column":2,"help":"this is not a plain text file; save it as plain text (.txt) in the encoding UTF-8"}
{"file":"c","error":"cannot read c: No such file or directory (os error 2)","help":"check the name, and the folder that you are in"}
"#
    );
    let help = r#"adds nothing: line 2","help":"if digits are spelled out"#;
    assert!(among(&[("a", "1\none")], "trebuchet --json --any-text a").stdout.contains(help));
    let shots = among(&[("g", &documents::zeeslag())], "raak zeeslag --json --referee g").stdout;
    assert!(
        shots.starts_with("{\"file\":\"g\",\"shot\":\"A1\",\"answer\":\"Water\"}\n")
            && shots.lines().count() == 100
    );
    assert!(
        shots.contains(r#"{"file":"g","shot":"E9","answer":"Raak","sunk":"onderzeeër","all_sunk":true}"#)
    );
}

#[test]
fn a_name_or_argument_stays_text_wherever_it_is_shown() {
    let name = "é\"\x1b[2J\u{9b}\u{202e}";
    for line in [
        "trebuchet @ @",
        "raak bingo @",
        "raak zeeslag - x@",
        "raak bingo --@",
        "raak @",
        "raak play @",
        "raak fleet --seed @",
    ] {
        let outcome = among(&[(name, "x\n1")], &line.replace('@', name));
        let shown = outcome.stdout + &outcome.stderr;
        assert!(
            shown.contains(r#"é"\u{1b}[2J\u{9b}\u{202e}"#) && !shown.contains(['\x1b', '\u{9b}', '\u{202e}']),
            "{shown}"
        );
    }
    let json = among(&[(name, "1")], &format!("trebuchet --json {name}")).stdout;
    assert_eq!(json, "{\"file\":\"é\\\"\\u001b[2J\\u009b\\u202e\",\"answer\":11}\n");
}

#[test]
fn each_board_has_a_line_before_the_answer() {
    // The 7 is drawn twice, which makes every later turn one higher.
    let boards = format!("7,{}\n{}", sample("boards01.txt"), "99 99 99 99 99\n".repeat(5));
    let outcome = among(&[("a", &boards)], "raak bingo --each --last a");
    assert_eq!(
        outcome.stdout,
        "Board 1 wins on draw 15, the number 16, with the score 2192
Board 2 wins on draw 16, the number 13, with the score 1924
Board 3 wins on draw 13, the number 24, with the score 4512
Board 4 never wins
1924
"
    );
    let json = among(&[("a", &boards)], "raak bingo --each --json --strict a").stdout;
    assert!(json.ends_with(
        r#"{"file":"a","board":3,"turn":13,"draw":24,"score":4512}
{"file":"a","board":4,"turn":null,"draw":null,"score":null}
{"file":"a","answer":4512}
"#
    ));
    let both = among(&[("a", &boards)], "raak bingo --each --explain a a").stdout;
    assert!(both.contains("a: Board 4 never wins\nBoard 3 wins on draw 13, the number 24, with row 1:\n"));
}
