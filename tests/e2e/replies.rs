//! `raak --port`, against a fake device that sends intact replies of our choosing.

use raak_core::link::{Decoder, START, Step};
use raak_tests::commands::{Outcome, command, executable};
use raak_tests::documents::grid;
use raak_tests::frames::frame;
use serialport::{SerialPort, TTYPort};
use std::io::{Read, Write};
use std::process::Stdio;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Sends `document` to a device that replies with `records`. Also returns the command's peak memory in KiB.
fn answered_with(arguments: &str, document: &str, records: &str) -> (Outcome, u64) {
    run_against(arguments, document, |port| {
        while serve_request(port, &format!("V{VERSION}\n"), records) == "version" {}
    })
}

fn run_against(arguments: &str, document: &str, device: impl Fn(&mut TTYPort)) -> (Outcome, u64) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, document).unwrap();
    let (mut port, terminal) = TTYPort::pair().unwrap();
    port.set_timeout(std::time::Duration::from_secs(20)).unwrap();
    let mut raak = command(executable("raak"));
    raak.args(arguments.split(' ')).arg(file.path()).args(["--port", &terminal.name().unwrap()]);
    let mut child = raak.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    device(&mut port);

    // A long answer fills the pipe, so the command is still there when its first byte comes.
    let mut first = Vec::new();
    child.stdout.as_mut().unwrap().take(1).read_to_end(&mut first).unwrap();
    let peak_kib = if document.len() > 100_000 { raak_tests::commands::peak_kib(&child) } else { 0 };
    let mut output = child.wait_with_output().unwrap();
    output.stdout.splice(..0, first);
    (output.into(), peak_kib)
}

/// Replies with `version` to that command, and with `records` to any other. Returns the command.
fn serve_request(port: &mut TTYPort, version: &str, records: &str) -> String {
    let mut sender = port.try_clone_native().unwrap();
    let mut send = |bytes: &[u8]| sender.write_all(bytes).unwrap();
    let mut bytes =
        std::io::BufReader::new(port).bytes().map(Result::unwrap).skip_while(|&byte| byte != START).skip(1);
    let mut decoder = Decoder::new();
    let mut body = std::iter::from_fn(|| Some(decoder.push(bytes.next()?)))
        .take_while(|&step| step != Step::Intact)
        .filter_map(|step| if let Step::Body(byte) = step { Some(byte) } else { None });
    let header: String = body.by_ref().take_while(|&byte| byte != b'\n').map(char::from).collect();
    let (id, command) = header.split_once(' ').unwrap();

    let mut reply = format!("#{id}\n");
    let opening = frame(reply.as_bytes());
    let mut sent = opening.iter().position(|&byte| byte == 0x17).unwrap();
    send(&opening[..sent]);
    for _ in body.skip(255).step_by(256) {
        send(b"+");
        reply += "+";
        sent += 1;
    }
    send(&frame((reply + if command == "version" { version } else { records }).as_bytes())[sent..]);
    command.into()
}

#[test]
fn firmware_of_another_release_is_refused() {
    for (reply, theirs) in
        [("U", "0.2.0 or older"), ("V0.30.0\n", "0.30.0"), ("V9.3.0\x1b\n", r"9.3.0\u{1b}")]
    {
        let (outcome, _) = run_against("trebuchet", "1", |port| _ = serve_request(port, reply, ""));
        assert_eq!((outcome.status, &*outcome.stdout), (Some(3), ""), "{reply:?}");
        let message = format!("runs raak {theirs}, but this is raak {VERSION}; flash the device again");
        assert!(outcome.stderr.contains(&message), "{}", outcome.stderr);
    }
    let later_patch = format!("V{}.99\n", VERSION.rsplit_once('.').unwrap().0);
    let device = |port: &mut TTYPort| while serve_request(port, &later_patch, "=11\n") == "version" {};
    assert_eq!(run_against("trebuchet", "1", device).0.stdout, "11\n");
}

#[test]
fn a_reply_of_the_wrong_shape_is_a_failed_link() {
    let shots = grid() + "A1\nA2\n";
    for (arguments, document, records) in [
        ("trebuchet", "1", "RW"),
        ("trebuchet", "1", ""),
        ("trebuchet", "1", "?only a warning\n"),
        ("trebuchet", "1", "=11\n=11\n"),
        ("trebuchet", "1", "=11\n!1:1:x\n"),
        ("bingo", "1", "=11\n~"),
        ("zeeslag", &shots, "R"),
        ("zeeslag", &shots, "RWR"),
        ("zeeslag", &shots, "=1\n"),
        ("zeeslag", &shots, "R2"),
        ("zeeslag --referee", &shots, "RW*"),
        ("zeeslag", &shots, "!1:1:x\nRW"),
    ] {
        let (outcome, _) = answered_with(arguments, document, records);
        assert_eq!((outcome.status, &*outcome.stdout), (Some(3), ""), "{records:?}");
        assert!(outcome.stderr.contains("does not fit the request"), "{}", outcome.stderr);
    }
    assert_eq!(answered_with("zeeslag", &shots, "RW").0.stdout, "Raak\nWater\n");
}

#[test]
fn many_coordinates_stay_within_the_stated_memory() {
    for (bytes, most_kib) in [(450_000, 8 * 1024), (4 << 20, 16 * 1024)] {
        let count = (bytes - grid().len()) / 3;
        let (outcome, peak_kib) =
            answered_with("zeeslag", &(grid() + &"A1\n".repeat(count)), &"W".repeat(count));
        println!("{bytes} bytes: {peak_kib} KiB");
        assert_eq!((outcome.status, outcome.stdout.lines().count()), (Some(0), count));
        assert!((1..most_kib).contains(&peak_kib), "{bytes} bytes took {peak_kib} KiB");
    }
}
