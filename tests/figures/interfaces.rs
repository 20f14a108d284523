//! The interfaces that users call. Each function takes a job such as `bingo --last`, and returns a [`Timer`].

use raak_core::zeeslag::{Axes, Coordinate};
use raak_core::{Parse, bingo, trebuchet, zeeslag};
use raak_tests::commands::{self, executable, root, stdout_of};
use raak_tests::frames::request;
use raak_tests::terminal::Terminal;
use serialport::{SerialPort, TTYPort};
use std::hint::black_box;
use std::io::{Read, Write};
use std::process::Stdio;
use std::time::{Duration, Instant};
use tempfile::{NamedTempFile, TempDir};

/// Runs a job on a document, checks that it has an answer, and returns the time that it took.
pub type Timer = Box<dyn Fn(&str) -> Duration>;

fn time(run: impl FnOnce()) -> Duration {
    let start = Instant::now();
    run();
    start.elapsed()
}

fn file_with(document: &str) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, document).unwrap();
    file
}

/// The whole process, with the document's file named `copies` times. The output is discarded.
pub fn command(job: &str, copies: usize) -> Timer {
    let job = job.to_owned();
    Box::new(move |document| {
        let file = file_with(document);
        let mut raak = commands::command(executable("raak"));
        raak.args(job.split(' ')).args(vec![file.path(); copies]).stdout(Stdio::null()).stderr(Stdio::null());
        time(|| assert!(raak.status().unwrap().success(), "{job}"))
    })
}

/// `raak --port`, with the console at the other end of a pseudo-terminal. That line has no baud rate.
pub fn port(job: &str) -> Timer {
    let (mut device, host) = TTYPort::pair().unwrap();
    let timer = command(&format!("{job} --port {}", host.name().unwrap()), 1);
    device.set_timeout(Duration::from_secs(60)).unwrap();
    // The thread ends when the timer is dropped, because that closes the pseudo-terminal.
    std::thread::spawn(move || {
        let (mut terminal, mut buffer) = (Terminal::booted(), [0; 4096]);
        while let Ok(count) = device.read(&mut buffer) {
            device.write_all(&terminal.exchange(&buffer[..count])).unwrap();
        }
    });
    Box::new(move |document| {
        let _keep_open = &host;
        timer(document)
    })
}

/// The console on this computer, with a pasted document.
pub fn interactive(job: &str) -> Timer {
    let job = job.to_owned();
    Box::new(move |document| time_console(format!("{job}\n{document}\x04").as_bytes()))
}

/// The console on this computer, with one request.
pub fn framed(job: &str) -> Timer {
    let job = job.to_owned();
    Box::new(move |document| time_console(&request(&job, document)))
}

fn time_console(input: &[u8]) -> Duration {
    let mut output = Vec::new();
    let time = time(|| output = Terminal::default().exchange(input));
    assert!(!String::from_utf8_lossy(&output).contains("expected"));
    time
}

/// The crate `raak-core` with the feature `simd`, fed from memory.
pub fn rust(job: &str, chunk: usize) -> Timer {
    let digits =
        if job.contains("--words") { trebuchet::Digits::AsciiAndWords } else { trebuchet::Digits::Ascii };
    let (scorer, sum) = (bingo::Scorer::<256>::default, trebuchet::Sum::new());
    let shot = |at: Coordinate, is_hit: bool| _ = black_box((at, is_hit));
    match (job.split(' ').next(), job.contains("--strict")) {
        (Some("bingo"), false) => feed(chunk, move || bingo::Parser::new(scorer())),
        (Some("bingo"), true) => feed(chunk, move || bingo::StrictParser::new(scorer())),
        (Some("trebuchet"), false) => feed(chunk, move || trebuchet::Parser::new(digits, sum)),
        (Some("trebuchet"), true) => feed(chunk, move || trebuchet::StrictParser::new(digits, sum)),
        (_, false) => feed(chunk, move || zeeslag::Parser::new(Axes::LetterIsColumn, shot)),
        (_, true) => feed(chunk, move || zeeslag::StrictParser::new(Axes::LetterIsColumn, shot)),
    }
}

fn feed<P: Parse>(chunk: usize, new: impl Fn() -> P + 'static) -> Timer {
    Box::new(move |document| {
        time(|| {
            let mut parser = new();
            document.as_bytes().chunks(chunk).for_each(|bytes| parser.feed(bytes).unwrap());
            assert!(black_box(parser.finish()).is_ok());
        })
    })
}

/// The C library, fed from memory by `tests/c/speed.c`, which reports the time itself.
pub fn c(job: &str, chunk: usize) -> Timer {
    let folder = TempDir::new().unwrap();
    let archive = stdout_of(
        commands::command(root().join("core/c/build")).args(job.split(' ').find(|&word| word == "--strict")),
    );
    let mut compiler = commands::command("cc");
    compiler.args(["-O2", "-Icore/c/include", "tests/c/speed.c", archive.trim_end(), "-o"]);
    stdout_of(compiler.arg(folder.path().join("speed")));
    let job = job.to_owned();
    Box::new(move |document| {
        let file = file_with(document);
        let mut speed = commands::command(folder.path().join("speed"));
        let nanoseconds = stdout_of(speed.args([&job, &chunk.to_string()]).stdin(file.reopen().unwrap()));
        Duration::from_nanos(nanoseconds.trim_end().parse().unwrap())
    })
}
