//! Times every feature through every interface, on a real-sized input and on a large one.

use crate::host::median;
use crate::interfaces::{self, Timer};
use oorandom::Rand32;
use raak_tests::documents;
use std::time::{Duration, SystemTime};

/// A large input is about this many bytes. The slow interfaces get a smaller one.
const LARGE: usize = 8_000_000;
const CHUNKS: [usize; 3] = [1, 64, 4096];
const JOBS: [&str; 7] = [
    "bingo",
    "bingo --last",
    "trebuchet",
    "trebuchet --words",
    "trebuchet --any-text",
    "zeeslag",
    "zeeslag --referee",
];
/// The jobs that both libraries have, with both kinds of parser.
const PARSERS: [&str; 4] = ["bingo", "trebuchet", "trebuchet --words", "zeeslag"];

/// Changes a document in the puzzle's exact format into another layout.
type Layout = fn(&str) -> String;

const EXACT: Layout = str::to_owned;
const LAYOUTS: [(&str, &str, Layout); 10] = [
    ("bingo", "CRLF", |text| text.replace('\n', "\r\n")),
    ("bingo", "single spaces", single_spaces),
    ("bingo", "commas", |text| single_spaces(text).replace(' ', ",")),
    ("bingo", "tabs", |text| single_spaces(text).replace(' ', "\t")),
    ("bingo", "titles", |text| text.replace("\n\n", "\n\nBoard 12\n")),
    ("trebuchet", "CRLF", |text| text.replace('\n', "\r\n")),
    ("trebuchet", "quotes", |text| text.lines().map(|line| format!("\"{line}\",\n")).collect()),
    ("trebuchet", "a space at each line's end", |text| text.replace('\n', " \n")),
    ("trebuchet", "an é in each line", |text| text.replace('\n', "é\n")),
    ("trebuchet --any-text", "one line", |text| text.replace('\n', " ")),
];

pub fn report() {
    // Each run has a new seed, so that no change can be tuned to the inputs.
    let table = Table { seed: SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() };
    println!(
        "\nThe seed is {}. The growth is 1.0 if ten times the input takes ten times as long.",
        table.seed
    );
    println!("\n| interface | job | real-sized, µs | large, MB/s | growth |\n|---|---|---|---|---|");

    for job in JOBS {
        table.row("command", job, LARGE, EXACT, interfaces::command(job, 1));
    }
    for job in ["bingo", "trebuchet", "zeeslag"] {
        for option in ["--strict", "--json", "--explain"] {
            let job = format!("{job} {option}");
            // Each coordinate of three bytes gets a picture of 360 bytes.
            let large = if job == "zeeslag --explain" { LARGE / 20 } else { LARGE };
            table.row("command", &job, large, EXACT, interfaces::command(&job, 1));
        }
        let timer = interfaces::command(job, 1000);
        let document = table.document(job, 1);
        let time = median_time(|| timer(&document));
        println!("| command, each of 1,000 files | {job} | {:.1} | | |", time.as_secs_f64() * 1e3);
    }
    for job in ["bingo --each", "bingo --each --json", "zeeslag --referee --json"] {
        table.row("command", job, LARGE, EXACT, interfaces::command(job, 1));
    }
    for (job, name, layout) in LAYOUTS {
        table.row(&format!("command, {name}"), job, LARGE, layout, interfaces::command(job, 1));
    }

    for job in PARSERS.into_iter().flat_map(|job| [job.into(), format!("{job} --strict")]) {
        for chunk in CHUNKS {
            table.row(
                &format!("Rust, chunks of {chunk}"),
                &job,
                LARGE / 4,
                EXACT,
                interfaces::rust(&job, chunk),
            );
            table.row(&format!("C, chunks of {chunk}"), &job, LARGE / 4, EXACT, interfaces::c(&job, chunk));
        }
    }
    for job in JOBS {
        table.row("console, interactive", job, LARGE / 8, EXACT, interfaces::interactive(job));
        table.row("console, framed", job, LARGE / 8, EXACT, interfaces::framed(job));
        table.row("--port", job, LARGE / 8, EXACT, interfaces::port(job));
    }
}

struct Table {
    seed: u64,
}

impl Table {
    fn row(&self, interface: &str, job: &str, large_bytes: usize, layout: Layout, timer: Timer) {
        let tenth = large_bytes / 10 / self.document(job, 1).len();
        let [(_, real), (tenth_bytes, tenth), (bytes, large)] = [1, tenth, 10 * tenth].map(|scale| {
            let document = layout(&self.document(job, scale));
            (document.len() as f64, median_time(|| timer(&document)).as_secs_f64())
        });
        let growth = (large / bytes) / (tenth / tenth_bytes);
        println!("| {interface} | {job} | {:.1} | {:.1} | {growth:.1} |", real * 1e6, bytes / large / 1e6);
    }

    /// A document that is `scale` times as long as a real one.
    fn document(&self, job: &str, scale: usize) -> String {
        match job.split(' ').next() {
            Some("bingo") => documents::bingo(self.seed, 100 * scale),
            Some("trebuchet") => documents::trebuchet(self.seed, 1000 * scale),
            _ => {
                let squares: Vec<String> = documents::squares().map(|at| format!("{at}\n")).collect();
                let mut random = Rand32::new(self.seed);
                let mut text = documents::grid();
                text.extend((0..100 * scale).map(|_| &*squares[random.rand_range(0..100) as usize]));
                text
            }
        }
    }
}

fn single_spaces(text: &str) -> String {
    text.replace("\n ", "\n").replace("  ", " ")
}

/// The median of at least three runs, and of as many more as fit in a tenth of a second.
fn median_time(run: impl Fn() -> Duration) -> Duration {
    let (start, mut times) = (std::time::Instant::now(), Vec::new());
    while times.len() < 3 || start.elapsed() < Duration::from_millis(100) {
        times.push(run());
    }
    median(times)
}
