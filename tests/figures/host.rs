//! Speed on the host, as a whole process and in memory.

use raak_core::{Parse, bingo, trebuchet};
use raak_tests::commands::{command, executable, stdout_of};
use raak_tests::documents;
use std::hint::black_box;
use std::time::{Duration, Instant};

const RUNS: usize = 9;
const BOARDS: usize = 1_250_000;
const LINES: usize = 3_500_000;

pub fn report(peers: &[&str]) {
    println!("\n| job | file | MB | ms | `wc -l` ms | times `wc -l` |\n|---|---|---|---|---|---|");
    for (job, generate, count) in [
        ("bingo", documents::bingo as fn(u64, usize) -> String, BOARDS),
        ("trebuchet", documents::trebuchet, LINES),
        ("words", documents::trebuchet, LINES),
    ] {
        let peers: Vec<&str> =
            peers.iter().filter_map(|peer| peer.strip_prefix(job)?.strip_prefix('=')).collect();
        let text = generate(1, count);
        time_file(job, "a tenth", &generate(1, count / 10), &[]);
        time_file(job, "usual layout", &text, &peers);
        time_file(&format!("{job} --strict"), "usual layout", &text, &[]);
        time_file(job, "CRLF", &text.replace('\n', "\r\n"), &peers);
        if job == "bingo" {
            let board = documents::bingo(1, 1);
            time_file(job, "CSV", &text.replace("\n ", "\n").replace("  ", " ").replace(' ', ","), &peers);
            time_file(job, "one huge line", &(text.replace('\n', " ") + &board).replace(',', " "), &peers);
        } else {
            time_file(job, "non-ASCII", &text.replace('\n', "é\n"), &peers);
            time_file(&format!("{job} --any-text"), "one huge line", &text.replace('\n', " "), &peers);
        }
    }

    println!("\n| one real-sized input, in memory | µs |\n|---|---|");
    let (boards, lines) = (documents::bingo(1, 100), documents::trebuchet(1, 1000));
    let scorer = || bingo::Scorer::<256>::new(bingo::Pick::First);
    time_in_memory("bingo", &boards, || bingo::Parser::new(scorer()));
    time_in_memory("bingo --strict", &boards, || bingo::StrictParser::new(scorer()));
    for (job, digits) in
        [("trebuchet", trebuchet::Digits::Ascii), ("words", trebuchet::Digits::AsciiAndWords)]
    {
        let sum = trebuchet::Sum::new;
        time_in_memory(job, &lines, || trebuchet::Parser::new(black_box(digits), sum()));
        let job = format!("{job} --strict");
        time_in_memory(&job, &lines, || trebuchet::StrictParser::new(black_box(digits), sum()));
    }
}

fn time_file(job: &str, shape: &str, text: &str, peers: &[&str]) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let ours = format!("{} {}", executable("raak").display(), job.replace("words", "trebuchet --words"));
    let lines: Vec<&str> = ["wc -l", &ours].into_iter().chain(peers.iter().copied()).collect();

    // The commands take turns, so that a busy moment on the machine slows all of them alike.
    let mut times = vec![Vec::new(); lines.len()];
    for _ in 0..RUNS {
        for (line, times) in lines.iter().zip(&mut times) {
            let mut words = line.split(' ');
            let start = Instant::now();
            stdout_of(command(words.next().unwrap()).args(words).arg(file.path()));
            times.push(start.elapsed());
        }
    }
    let ms: Vec<f64> = times.into_iter().map(|times| median(times).as_secs_f64() * 1e3).collect();
    for (name, time) in [job].iter().chain(peers).zip(&ms[1..]) {
        println!(
            "| {name} | {shape} | {:.1} | {time:.1} | {:.1} | {:.1} |",
            text.len() as f64 / 1e6,
            ms[0],
            time / ms[0]
        );
    }
}

fn time_in_memory<P: Parse>(job: &str, text: &str, parser: impl Fn() -> P) {
    let time = |_| {
        let start = Instant::now();
        assert!(black_box(parser().parse(black_box(text.as_bytes()))).is_ok());
        start.elapsed()
    };
    println!("| {job} | {:.1} |", median((0..2001).map(time).collect()).as_secs_f64() * 1e6);
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
