//! Measures the Pico's transfer rate in emulated time, its wake-ups while idle, and its flash and RAM.

use raak_tests::documents;
use raak_tests::emulator::Board;
use raak_tests::footprint::{flash, symbols};
use raak_tests::frames::request;

const RAM_START: u64 = 0x2000_0000;
const RAM_END: u64 = RAM_START + 256 * 1024;
const STACK_SEARCH_BYTES: u64 = 32 * 1024;

pub fn report() {
    let mut board = Board::Pico.boot();
    println!("\n| Pico, framed transfer | bytes | KB/s |\n|---|---|---|");
    let calibration = documents::trebuchet(1, 1000);
    for (command, document) in [
        ("bingo", &documents::bingo(1, 100)),
        ("trebuchet", &calibration),
        ("trebuchet --words", &calibration),
    ] {
        // The chip is halted while the request is written, so that the speed of the pipe to the emulator
        // is not measured. Reading the counter resets it.
        let mut halt = board.debugger();
        halt.counter("traffic-microseconds");
        board.write(request(command, document));
        drop(halt);
        assert!(board.read_until("\n> ").contains("+="));
        let microseconds = board.debugger().counter("traffic-microseconds");
        println!("| {command} | {} | {} |", document.len(), document.len() as u64 * 1000 / microseconds);
    }

    // The referee and a whole game run too, so that the stack measured below includes them.
    board.ask("zeeslag --referee", documents::zeeslag());
    board.write(
        documents::squares().fold("play --seed 1\n".to_string(), |keys, at| keys + &format!("{at}\n")),
    );
    board.read_until("Alle schepen zijn gezonken.");
    board.let_run(2000);
    let wake_ups = board.debugger().counter("wake-ups");
    board.let_run(10_000);
    println!("\nwake-ups in ten idle seconds: {}", board.debugger().counter("wake-ups") - wake_ups);

    // The emulator's RAM starts as zeros, so the lowest byte that is not zero marks the deepest stack. The
    // second boot stage does not disturb this, because it runs above the 256 KiB that the image uses.
    let top = board.debugger().read(RAM_END - STACK_SEARCH_BYTES, STACK_SEARCH_BYTES);
    let stack = top.iter().skip_while(|&&byte| byte == 0).count();
    let fixed = symbols(Board::Pico.elf(), "__sheap")[0].start - RAM_START;
    println!("flash: {} bytes; RAM: {fixed} static + {stack} stack", flash(Board::Pico.elf()));
}
