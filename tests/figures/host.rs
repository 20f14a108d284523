//! Times the command on very large files, beside `wc -l` and any other solver.

use raak_tests::commands::{command, executable, stdout_of};
use raak_tests::documents;
use std::time::{Duration, Instant};

const RUNS: usize = 9;
const BOARDS: usize = 1_250_000;
const LINES: usize = 3_500_000;

pub fn report(peers: &[&str]) {
    println!("\n| job | MB | ms | `wc -l` ms | times `wc -l` |\n|---|---|---|---|---|");
    for (job, generate, count) in [
        ("bingo", documents::bingo as fn(u64, usize) -> String, BOARDS),
        ("trebuchet", documents::trebuchet, LINES),
        ("words", documents::trebuchet, LINES),
    ] {
        let peers: Vec<&str> =
            peers.iter().filter_map(|peer| peer.strip_prefix(job)?.strip_prefix('=')).collect();
        time_file(job, &generate(1, count), &peers);
    }
}

fn time_file(job: &str, text: &str, peers: &[&str]) {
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
            "| {name} | {:.1} | {time:.1} | {:.1} | {:.1} |",
            text.len() as f64 / 1e6,
            ms[0],
            time / ms[0]
        );
    }
}

pub fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
