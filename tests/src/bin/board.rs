//! Checks the board on a serial port. `tests/board` says how to call it.

use raak::link::{Client, Progress, Wire, open_port};
use raak_core::link::Command;
use raak_core::trebuchet::Digits;
use raak_tests::commands::raak;
use raak_tests::line::Line;
use raak_tests::{checks, documents};
use std::io::Write;
use std::time::Duration;

const BAUD: u32 = 115_200;
/// This is long because a read that times out ends the `Line`. The `Line` has a shorter limit of its own.
const READ_TIMEOUT: Duration = Duration::from_secs(600);
const WRITE_TIMEOUT: Duration = Duration::from_secs(60);

fn main() {
    let device = std::env::args().nth(1).expect("tests/board gives the device");
    let name = device.escape_debug().to_string();
    let board_is_broken = format!("the board on {name} does not work as it should");
    // A check fails by panicking. The board is then in an unknown state, so no further check is run.
    std::panic::set_hook(Box::new(move |panic| {
        fail(panic.payload_as_str().unwrap_or_default(), &board_is_broken)
    }));

    step("a raak console answers", || {
        let run = raak(&format!("trebuchet --port {device}"), "7");
        if run.stderr.starts_with("error: cannot open ") {
            fail(&run.stderr, &format!("the port {name} could not be opened"));
        }
        assert!(run.status == Some(0), "{}", run.stderr);
    });
    step("raak --port answers as a local run does", || {
        checks::port_answers_as_a_local_run_does(&device, || {});
    });
    let mut client = step("the port opens for typing", || Client::new(open(&device), BAUD, 0));
    for (claim, check) in checks::CONSOLE {
        step(claim, || check(&mut client.wire));
    }
    let bytes_per_second = step("a long transfer needs no second try", || transfer_rate(&mut client));
    println!("\ntransfer rate: {:.1} KB/s", bytes_per_second / 1000.0);
    println!("PASS: the board on {name} works");
}

fn fail(details: &str, conclusion: &str) -> ! {
    println!("FAILED\n\n{}\n\nFAIL: {conclusion}", details.trim_end());
    std::process::exit(1)
}

fn step<T>(claim: &str, check: impl FnOnce() -> T) -> T {
    print!("{claim} ... ");
    let _ = std::io::stdout().flush();
    let result = check();
    println!("ok");
    result
}

/// Opens the port, and discards any old output of the board by reading up to the end of a fresh `help`.
fn open(device: &str) -> Line {
    let mut writer = open_port(device, BAUD).unwrap_or_else(|error| panic!("{error}"));
    let mut reader = writer.try_clone().unwrap();
    writer.set_timeout(WRITE_TIMEOUT).unwrap();
    reader.set_timeout(READ_TIMEOUT).unwrap();
    let mut line = Line::new(reader, writer);
    line.write("\x03help\n");
    line.read_until("abandons it.\r\n> ");
    line
}

fn transfer_rate(client: &mut Client<Line>) -> f64 {
    let document = documents::trebuchet(1, 1000);
    let start = client.wire.now();
    let reply = client.transfer(
        Command::Trebuchet { digits: Digits::Ascii, any_text: false },
        document.as_bytes(),
        &mut |progress| {
            assert!(!matches!(progress, Progress::Retry(_)), "the transfer was damaged; check the cable");
        },
    );
    let seconds = (client.wire.now() - start).as_secs_f64();
    assert_eq!(reply.unwrap().trim_start_matches('+'), format!("={}", raak("trebuchet", &document).stdout));
    document.len() as f64 / seconds
}
