//! The end-to-end checks that need no emulator. The tests and `tests/board` both run them.

use crate::commands::{raak, sample};
use crate::documents::{self, grid};
use crate::line::Line;
use crate::line::replies;

/// A check starts and ends at the prompt. It panics if the device fails it.
type Check = fn(&mut Line);

pub const CONSOLE: [(&str, Check); 5] = [
    ("the typed samples give their answers", the_samples_give_their_answers),
    (
        "documents larger than RAM can be pasted back to back",
        documents_larger_than_ram_are_pasted_back_to_back,
    ),
    ("a good document is answered after one with an error", a_good_document_is_answered_after_an_error),
    ("a whole game is the one that the host plays", a_whole_game_is_the_one_that_the_host_plays),
    ("a request that is cut off ends by itself", a_cut_off_request_ends_by_itself),
];

fn the_samples_give_their_answers(device: &mut Line) {
    assert_eq!(device.ask("bingo", sample("boards01.txt")), ["= 4512"]);
    assert_eq!(device.ask("bingo --last", sample("boards01.txt")), ["= 1924"]);
    assert_eq!(device.ask("trebuchet", sample("data.txt")), ["= 142"]);
    assert_eq!(device.ask("trebuchet --any-text --part2", "Page one of 4"), ["= 14"]);
    assert_eq!(device.ask("bingo --part2", sample("boards01.txt")), ["= 1924"]);
    assert_eq!(device.ask("zeeslag", sample("rooster.txt")), ["= Raak"]);
    assert_eq!(device.ask("zeeslag --letter-is-row", sample("rooster.txt")), ["= Water"]);
}

fn documents_larger_than_ram_are_pasted_back_to_back(device: &mut Line) {
    let (boards, lines) = (documents::bingo(2, 250), documents::trebuchet(2, 1050));
    let (mut paste, mut expected) = (String::new(), Vec::new());
    for (command, document) in [
        ("bingo", &boards),
        ("bingo --last", &boards),
        ("trebuchet", &lines),
        ("trebuchet --words", &lines),
        ("zeeslag --referee", &documents::zeeslag()),
    ] {
        paste += &format!("{command}\n{document}.\n");
        let host = raak(command, document);
        expected.extend(
            host.stdout.lines().map(|line| format!("= {line}")).chain(host.stderr.lines().map(String::from)),
        );
    }
    device.write(paste + "help\n");
    assert_eq!(replies(&device.read_until("abandons it.\r\n> ")), expected);
}

fn a_good_document_is_answered_after_an_error(device: &mut Line) {
    let error = "error: line 4, column 5: found 'x', expected a digit or a separator";
    assert_eq!(device.ask("bingo", sample("boards01.txt").replacen(" 8  2", " 8  x", 1)), [error]);
    assert_eq!(device.ask("bingo", sample("boards01.txt")), ["= 4512"]);
}

fn a_whole_game_is_the_one_that_the_host_plays(device: &mut Line) {
    let shots: String = documents::squares().map(|at| format!("{at}\n")).collect();
    let mut screens = String::new();
    for line in format!("play --seed 12345678901234567890\n{shots}").lines() {
        device.write(format!("{line}\r"));
        let screen = device.read_until_any(&["Jouw schot: ", "\n> "]);
        screens += &screen.strip_prefix(line).unwrap().replace("\r\n", "\n");
        if screen.ends_with("\n> ") {
            break;
        }
    }
    assert_eq!(screens, format!("\n{}> ", raak("play --seed 12345678901234567890", shots).stdout));
    assert_eq!(device.ask("trebuchet", "7"), ["= 77"]);
}

fn a_cut_off_request_ends_by_itself(device: &mut Line) {
    device.write("\x021 bingo\x10J1,2");
    assert!(device.read_until("\n> ").contains("D\x17"));
    assert_eq!(device.ask("trebuchet", "7"), ["= 77"]);
}

/// Runs many commands with and without `--port`, and compares their output and exit status.
pub fn port_answers_as_a_local_run_does(device: &str, mut before_each_run: impl FnMut()) {
    let tie = format!("1\n1 1 1 1 1{}\n1 1 1 1 1{}", "\n2 2 2 2 2".repeat(4), "\n3 3 3 3 3".repeat(4));
    let every_byte: Vec<u8> = (1..=255).chain(*b"\n.\n12").collect();
    let cases: [(&str, Vec<u8>); _] = [
        ("bingo --last tests/samples/boards01.txt", vec![]),
        ("bingo", tie.into()),
        ("bingo tests/samples/data.txt missing tests/samples/boards01.txt", vec![]),
        ("zeeslag --json --referee - tests/samples/rooster.txt", documents::zeeslag().into()),
        ("bingo", sample("boards01.txt").replacen("24,", "24,\n", 1).into()),
        ("bingo", vec![]),
        ("bingo", format!("Getrokken: 1,2,\n{}", sample("boards01.txt")).into()),
        ("trebuchet", "503 Try again\none\n".into()),
        ("trebuchet --words", documents::trebuchet(3, 1050).into()),
        ("trebuchet --any-text", "503 Try again\n# 5\none\n".into()),
        ("trebuchet", "Title\n# 5\n12\n".into()),
        ("trebuchet --any-text", every_byte),
        ("trebuchet", b"\xFF\xFE1\0x\0\x32\x01".into()),
        ("trebuchet", "one\n".into()),
        ("bingo --strict tests/samples/boards01.txt -", format!("Title\n{}", sample("boards01.txt")).into()),
        ("zeeslag --strict - B9", (grid() + "9B").into()),
        ("zeeslag --referee", documents::zeeslag().into()),
        ("zeeslag --letter-is-row - I2 B9", grid().into()),
        ("zeeslag", (grid() + "B9\nK1\nB9").into()),
        ("zeeslag --referee", documents::zeeslag().replacen('1', "0", 1).into()),
    ];
    for (arguments, input) in &cases {
        before_each_run();
        let (there, here) = (raak(&format!("{arguments} --port {device}"), input), raak(arguments, input));
        assert_eq!(there, here, "`raak {arguments}` differs with --port (left) and without");
    }
    let run = raak(&format!("bingo --port {device}"), "1,256");
    assert!(
        run.status == Some(1)
            && run.stderr.contains("<stdin>:1:3: found too large a number, expected at most 255")
    );
}
