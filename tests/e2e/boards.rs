//! The release images in their emulators. All boards run the same tests.

use defmt_decoder::Table;
use object::Object;
use raak::link::Client;
use raak_tests::checks;
use raak_tests::commands::sample;
use raak_tests::debugger::Debugger;
use raak_tests::documents::grid;
use raak_tests::emulator::{Board, Emulator};
use raak_tests::footprint::symbols;
use raak_tests::line::replies;
use raak_tests::lossy::{Lossy, stress};

macro_rules! on_boards {
    ($boards:tt: $($test:ident),* $(,)?) => {
        $(on_boards!($test $boards);)*
    };
    ($test:ident [$($name:ident = $board:ident),*]) => {
        mod $test {
            $(#[test]
            fn $name() {
                super::$test(super::Board::$board);
            })*
        }
    };
}

// The Pico's emulator has no hard faults.
on_boards!([microbit = Microbit, hifive1 = Hifive1]: a_hard_fault_is_logged_and_resets_the_board);

on_boards!(
    [pico = Pico, microbit = Microbit, hifive1 = Hifive1]:
    the_console_passes_the_checks_for_any_board,
    games_without_a_seed_differ,
    the_led_follows_raak_and_water,
    the_log_can_be_read_and_decoded,
    a_lossy_line_gives_no_wrong_answer,
);

fn the_console_passes_the_checks_for_any_board(board: Board) {
    let mut board = board.boot();
    assert!(board.banner.starts_with("raak ") && board.banner.lines().count() == 2);
    for (_, check) in checks::CONSOLE {
        check(&mut board);
    }
}

fn games_without_a_seed_differ(board: Board) {
    let first_screen = || {
        let mut board = board.boot();
        board.write("play\n");
        board.read_until("Jouw schot: ")
    };
    assert_ne!(first_screen(), first_screen());
}

fn the_led_follows_raak_and_water(board: Board) {
    let is_lit = |emulator: &Emulator| {
        let mut probe = emulator.debugger();
        let mut bit = |register, pin: u32| probe.read_word(register) >> pin & 1 == 1;
        match board {
            // OUT and DIR: the row is driven high and the column low.
            Board::Microbit | Board::Tiny => {
                bit(0x5000_0504, 14) && !bit(0x5000_0504, 6) && bit(0x5000_0514, 14) && bit(0x5000_0514, 6)
            }
            // The output and its enable.
            Board::Pico => bit(0xD000_0010, 25) && bit(0xD000_0020, 25),
            // Value, inversion and enable: the pin is driven low.
            Board::Hifive1 => bit(0x1001_200C, 19) == bit(0x1001_2040, 19) && bit(0x1001_2008, 19),
        }
    };
    let mut emulator = board.boot();
    assert!(!is_lit(&emulator));
    for (shot, lit) in [("B9", true), ("C9", false), ("A9", true)] {
        emulator.ask("zeeslag", grid() + shot);
        assert_eq!(is_lit(&emulator), lit, "{shot}");
    }
}

/// Reads the RTT buffer out of RAM, as a probe does.
fn log(board: Board, probe: &mut Debugger) -> Vec<String> {
    let channel = symbols(board.elf(), "_SEGGER_RTT")[0].start + 24;
    let (buffer, written) = (probe.read_word(channel + 4), probe.read_word(channel + 12));
    let table = Table::parse(&std::fs::read(board.elf()).unwrap()).unwrap().unwrap();
    let mut decoder = table.new_stream_decoder();
    decoder.received(&probe.read(buffer, written));
    std::iter::from_fn(|| decoder.decode().ok().map(|frame| frame.display_message().to_string())).collect()
}

fn the_log_can_be_read_and_decoded(board: Board) {
    let mut emulator = board.boot();
    emulator.ask("bingo --last", sample("boards01.txt"));
    emulator.ask("trebuchet", "1\n2\0");
    let started = format!("raak {} started", env!("CARGO_PKG_VERSION"));
    let expected =
        [&started, "reading a document", "answer 1924", "reading a document", "error at line 2, column 2"];
    assert_eq!(log(board, &mut emulator.debugger()), expected);
}

fn a_hard_fault_is_logged_and_resets_the_board(board: Board) {
    let mut emulator = board.boot();
    let elf = std::fs::read(board.elf()).unwrap();
    let entry = object::File::parse(&*elf).unwrap().entry() & !1;
    let mut probe = emulator.debugger();
    // Nothing is mapped there on either chip. At the entry point the log is not cleared yet.
    probe.run_between(0x6000_0000, entry);
    assert_eq!(log(board, &mut probe)[1], "hard fault at 0x60000000");
    drop(probe);
    assert_eq!(emulator.read_until("\n> "), emulator.banner);
    assert_eq!(emulator.ask("trebuchet", "7"), ["= 77"]);
}

fn a_lossy_line_gives_no_wrong_answer(board: Board) {
    let mut client = Client::new(Lossy::new(board.boot(), 2), 115_200, 0);
    let answered = stress(&mut client, 60, 1000);
    println!(
        "{answered} of 60 answered, through {} damaged bytes and {} resets",
        client.wire.damaged_bytes, client.wire.resets
    );
    assert!(answered >= 57 && client.wire.damaged_bytes > 10 && client.wire.resets > 3);
}

#[test]
fn the_microbit_notices_a_break_on_the_line() {
    let mut board = Board::Microbit.boot();
    board.write("trebuchet\n12\n3");
    board.read_until("\n3");
    board.debugger().monitor("chardev-send-break serial0");
    assert!(board.read_until("send it again").contains("error: line 2, column 2: input was lost to "));
    board.write("4\n.\n");
    assert!(replies(&board.read_until("\n> ")).is_empty());
    assert_eq!(board.ask("trebuchet", "7"), ["= 77"]);
}

/// The UART's FIFO holds eight bytes, and a real one drops a ninth without a sign. This QEMU gets no mark,
/// so the image acts as it does on a board.
#[test]
fn the_hifive1_takes_a_full_fifo_for_lost_input() {
    let mut board = Emulator::start(Board::Hifive1.qemu().arg("-kernel").arg(Board::Hifive1.elf()));
    let lost = "error: line 1, column 1: input was lost to an overrun; press Ctrl-C and send it again";
    for (burst, expected) in [("1abcde2", "= 12"), ("1abcdef2", lost), ("3abcde4", "= 34")] {
        for key in "trebuchet\n".split_inclusive(|_| true) {
            board.write(key);
            board.read_until(key);
        }
        let mut probe = board.debugger();
        board.write(burst);
        // The chip is halted. QEMU moves a byte into the FIFO at least once for each request that it serves.
        for _ in 0..2 * burst.len() {
            probe.read_word(0x8000_0000);
        }
        drop(probe);
        let screen = board.read_until_any(&[burst, "send it again"]);
        board.write("\x04");
        assert_eq!(replies(&(screen + &board.read_until("\n> "))), [expected]);
    }
}

#[test]
fn the_hex_file_boots() {
    let loader = format!("loader,file={}.hex", Board::Microbit.elf().display());
    let mut board = Emulator::start(Board::Microbit.qemu().args(["-device", &loader]));
    assert_eq!(board.ask("bingo", sample("boards01.txt")), ["= 4512"]);
}

/// A boot loader's drive writes flash, and may refuse a file that holds anything else.
#[test]
fn the_hex_files_hold_only_flash() {
    for (board, flash) in [(Board::Microbit, 0x0000), (Board::Hifive1, 0x2001)] {
        let hex = std::fs::read_to_string(board.elf().with_extension("hex")).unwrap();
        // These records give the upper half of the addresses that follow. It starts at 0.
        let bases = hex.lines().filter_map(|record| record.strip_prefix(":02000004"));
        let bases: Vec<u16> = bases.map(|rest| u16::from_str_radix(&rest[..4], 16).unwrap()).collect();
        assert_eq!(bases.last().copied().unwrap_or(0), flash);
        assert!(bases.len() <= 1, "{bases:x?}");
    }
}

/// A NUL at the prompt has no echo, so the receive queue fills up while the UART sends nothing.
#[test]
fn the_hifive1_still_listens_after_a_burst_without_echo() {
    let mut board = Board::Hifive1.boot();
    board.write([0; 20_000]);
    assert_eq!(board.ask("trebuchet", "7"), ["= 77"]);
}
