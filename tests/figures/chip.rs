//! Instructions on the Cortex-M0, counted in QEMU.

use crate::trace::Trace;
use object::{Object, ObjectSection};
use raak_firmware::ReceiveQueue;
use raak_tests::commands::{sample, stdout_of};
use raak_tests::documents;
use raak_tests::emulator::{Board, Emulator};
use raak_tests::footprint::{probe, probe_input, symbols};
use raak_tests::frames::request;
use raak_tests::simulation::Simulation;
use std::time::Duration;

const CYCLES_PER_BYTE: usize = 1389;
/// A load or store takes two cycles and a taken branch three, so this errs on the slow side.
const CYCLES_PER_INSTRUCTION: usize = 2;
const BYTES_PER_TICK: usize = 11;
const WFI: [u8; 2] = [0x30, 0xBF];

pub fn report() {
    let calibration = documents::trebuchet(1, 1000);
    let jobs = [
        ("bingo", "bingo-score", documents::bingo(1, 100)),
        ("trebuchet", "trebuchet-sum", format!("0{calibration}")),
        ("trebuchet --words", "trebuchet-sum", format!("w{calibration}")),
        ("zeeslag", "zeeslag-lookup", sample("rooster.txt")),
        ("zeeslag", "zeeslag-lookup", documents::zeeslag()),
    ];
    println!(
        "\n| instructions per byte | bytes | strict | lenient | framed transfer |\n|---|---|---|---|---|"
    );
    let mut longest = 0;
    for (command, name, document) in &jobs {
        let strict = format!("{}-strict", name.split_once('-').unwrap().0);
        let [strict, lenient] = [&strict, *name].map(|name| run_probe(name, document.as_bytes()).len());
        let wake_ups = wake_ups(&request(command, document));
        let per_byte = |count: usize| count as f64 / document.len() as f64;
        let transfer = per_byte(wake_ups.iter().map(Vec::len).sum());
        let (strict, lenient) = (per_byte(strict), per_byte(lenient));
        println!("| {command} | {} | {strict:.0} | {lenient:.0} | {transfer:.0} |", document.len());
        longest = longest.max(longest_between_reads(&wake_ups));
    }

    let pastes = [("zeeslag --referee", documents::zeeslag()), ("trebuchet --words", calibration)];
    let pastes = pastes.map(|(command, document)| format!("{command}\n{document}.\n"));
    let (mut waiting, mut board) = (0, Simulation::booted());
    for paste in &pastes {
        longest = longest.max(longest_between_reads(&wake_ups(&paste.as_bytes()[..paste.len().min(2000)])));
        board.paste(paste);
        waiting = waiting.max(board.longest_unread());
    }
    let computing = (longest * CYCLES_PER_INSTRUCTION).div_ceil(CYCLES_PER_BYTE) + BYTES_PER_TICK;
    println!("\nlongest stretch without reading the queue, which holds {} bytes:", ReceiveQueue::CAPACITY);
    println!("- computing: {longest} instructions, or {computing} byte times with the wait for a tick");
    println!("- waiting for the transmitter: {waiting} byte times");
    println!(
        "slowest move of the opponent in three games: {} instructions",
        (0..3).map(slowest_move).max().unwrap()
    );
}

fn run_probe(name: &str, input: &[u8]) -> Vec<u32> {
    let (loader, _file) = probe_input(input);
    let (trace, mut qemu) = Trace::start();
    qemu.args(["-no-reboot", "-device", &loader]);
    stdout_of(qemu.arg("-kernel").arg(probe(name)));
    trace.addresses()
}

fn slowest_move(seed: usize) -> usize {
    let landmark = symbols(&probe("opponent"), "between_moves")[0].start;
    let addresses = run_probe("opponent", &vec![0; seed]);
    addresses.split(|&address| u64::from(address) == landmark).skip(1).map(<[u32]>::len).max().unwrap()
}

/// The longest wake-up is an upper bound, because the queue is read at least once in every wake-up.
///
/// The bound varies between runs. If the host delays QEMU, input piles up and lengthens one wake-up.
fn longest_between_reads(wake_ups: &[Vec<u32>]) -> usize {
    wake_ups.iter().map(Vec::len).max().unwrap()
}

/// The instructions from each waking to the next sleep, without the ticks that find nothing to do.
///
/// Tracing is slow, so the bytes of each millisecond on a real line are followed by a pause.
fn wake_ups(input: &[u8]) -> Vec<Vec<u32>> {
    let elf = Board::Microbit.elf();
    let (trace, mut qemu) = Trace::start();
    let mut board = Emulator::start(qemu.arg("-kernel").arg(elf));
    // The short inputs are those with many replies.
    let pause_ms = if input.len() <= 2000 { 100 } else { 15 };
    for bytes in input.chunks(BYTES_PER_TICK) {
        board.write(bytes);
        std::thread::sleep(Duration::from_millis(pause_ms));
    }
    std::thread::sleep(Duration::from_millis(300));
    drop(board);

    let bytes = std::fs::read(elf).unwrap();
    let file = object::File::parse(&*bytes).unwrap();
    let text = file.section_by_name(".text").unwrap();
    let is_sleep = |address: &u32| text.data_range((*address).into(), 2).unwrap() == Some(&WFI);
    let addresses = trace.addresses();
    let wake_ups: Vec<&[u32]> = addresses.split_inclusive(is_sleep).skip(1).collect();
    // The trace ends in idle ticks, of which the last may be cut off. One byte takes twice as long.
    let idle_length = wake_ups[wake_ups.len() - 2].len();
    let handler = symbols(elf, "UART0")[0].start as u32;
    let has_work = |awake: &&[u32]| awake.contains(&handler) || awake.len() > idle_length * 3 / 2;
    let wake_ups: Vec<Vec<u32>> = wake_ups.into_iter().filter(has_work).map(Vec::from).collect();
    assert!(wake_ups.len() >= input.len() / BYTES_PER_TICK, "the emulator did not keep up");
    wake_ups
}
