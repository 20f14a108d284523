//! The Pico against a USB host that holds back full packets, stalls, closes the port and resets the bus.
//!
//! In every test that host also echoes what comes too soon after the port first opens, and refuses a
//! packet that is too long for erratum RP2040-E15.

use raak::link::Client;
use raak_core::link::Command;
use raak_tests::documents::{self, grid};
use raak_tests::emulator::{Board, Emulator, replies};
use raak_tests::frames::request;
use raak_tests::terminal::Terminal;

#[test]
fn output_of_every_length_arrives_without_more_to_push_it() {
    let mut board = Board::Pico.boot();
    let mut model = Terminal::booted();
    for length in 1..=200 {
        // Echo of that length, and then a reply with that many verdicts.
        let keys = "x".repeat(length - 1) + "y";
        board.write(&keys);
        assert_eq!(board.read_until("y"), model.paste(&keys));
        let bytes = [b"\x03".to_vec(), request("zeeslag", &(grid() + &"B9\n".repeat(length)))].concat();
        // With the host's reading stalled, the reply piles up and leaves in one go.
        board.debugger().monitor("stall");
        board.write(&bytes);
        board.let_run(5);
        board.debugger().monitor("read");
        let expected = model.paste(&bytes);
        assert_eq!(board.read_until("\n> ") + &board.read_until("\n> "), expected, "{length}");
    }
}

#[test]
fn a_host_that_reads_gets_all_of_its_echo() {
    let paste = format!("trebuchet\n{}.\n", documents::trebuchet(1, 1000));
    let mut board = Board::Pico.boot();
    board.write(&paste);
    assert_eq!(board.read_until("\n> "), Terminal::booted().paste(&paste));
}

#[test]
fn a_reader_that_stalls_loses_echo_but_no_reply() {
    let mut board = Board::Pico.boot();
    board.debugger().monitor("stall");
    board.write(format!(
        "trebuchet\n{}.\nzeeslag\n{}{}.\n",
        "12\n".repeat(2000),
        grid(),
        "B9\nC9\n".repeat(200)
    ));
    board.let_run(1500);
    board.debugger().monitor("read");
    let first = board.read_until("\n> ");
    assert!(first.len() < 200 && replies(&first) == ["= 24000"], "{first:?}");
    assert_eq!(replies(&board.read_until("\n> ")), ["= Raak", "= Water"].repeat(200));
}

fn close_for(board: &Emulator, milliseconds: u64) {
    board.debugger().monitor("close");
    board.let_run(milliseconds);
    board.debugger().monitor("open");
}

#[test]
fn a_document_goes_on_when_the_port_is_opened_again() {
    let mut board = Board::Pico.boot();
    board.write("trebuchet\n12\n3");
    board.read_until("\n3");
    close_for(&board, 1200);
    board.write("4\n.\n");
    assert_eq!(replies(&board.read_until("\n> ")), ["= 46"]);
}

#[test]
fn a_request_survives_a_short_close_and_is_void_after_a_long_one() {
    let bytes = request("trebuchet", &"12\n".repeat(200));
    let mut board = Board::Pico.boot();
    for (milliseconds, end) in [(20, "=2400\x10J\x17"), (1200, "D\x17")] {
        board.write(&bytes[..400]);
        board.read_until("+");
        close_for(&board, milliseconds);
        board.write(&bytes[400..]);
        assert!(board.read_until("\n> ").contains(end), "{milliseconds} ms");
    }
    let reply =
        Client::new(board, 115_200, 7).transfer(Command::parse(b"trebuchet").unwrap(), b"7", &mut |_| {});
    assert_eq!(reply.unwrap(), "=77\n");
}

/// Has the host do something, and gives it the time for that.
fn host_does(board: &Emulator, command: &str) {
    board.debugger().monitor(command);
    board.let_run(5);
}

#[test]
fn the_first_command_is_not_spoilt_by_an_echo_of_the_banner() {
    let mut board = Board::Pico.boot();
    board.write("ping\n");
    assert_eq!(board.read_until("\n> "), "ping\r\n> ");
}

#[test]
fn a_host_that_leaves_dtr_low_is_answered() {
    let mut board = Board::Pico.boot();
    board.debugger().monitor("no-dtr");
    host_does(&board, "system_reset");
    board.write("trebuchet\n7\n.\n");
    assert_eq!(board.read_until("\n> "), board.banner);
    assert_eq!(replies(&board.read_until("\n> ")), ["= 77"]);
}

#[test]
fn a_bus_reset_is_lost_input() {
    let mut board = Board::Pico.boot();
    // The second reset finds the device in a control transfer.
    for before in ["read", "abandon-write"] {
        board.write("trebuchet\n12\n3");
        board.read_until("\n3");
        host_does(&board, before);
        host_does(&board, "bus-reset");
        board.write("4\n.\n");
        let answers = replies(&board.read_until("\n> "));
        assert!(answers.len() == 1 && answers[0].contains("line 2, column 2: input was lost"), "{answers:?}");
    }
    assert_eq!(board.ask("trebuchet", "7"), ["= 77"]);
}

#[test]
fn an_empty_packet_does_not_block_a_host_that_only_writes() {
    let mut board = Board::Pico.boot();
    board.debugger().monitor("stall");
    board.write(format!("trebuchet\n{}", "12\n".repeat(20)));
    board.let_run(200);
    host_does(&board, "empty-packet");
    board.write("12\n".repeat(200) + ".\n");
    board.let_run(700);
    board.debugger().monitor("read");
    // The echo is dropped only if the board has taken the document meanwhile.
    let screen = board.read_until("\n> ");
    assert!(screen.len() < 200 && replies(&screen) == ["= 2640"], "{screen:?}");
}

#[test]
fn an_abandoned_control_request_does_not_jam_the_next() {
    let mut board = Board::Pico.boot();
    for command in ["abandon-status", "abandon-write", "abandon-read"] {
        host_does(&board, command);
        close_for(&board, 5);
        assert_eq!(board.ask("trebuchet", "7"), ["= 77"], "{command}");
    }
}

#[test]
fn clearing_a_halt_loses_no_packet() {
    let mut board = Board::Pico.boot();
    let mut model = Terminal::booted();
    // With each data toggle, and with the buffers of both directions empty and full.
    for keys in ["a", "b", "c", &"d".repeat(300), &"e".repeat(380)] {
        board.debugger().monitor("stall");
        board.write(keys);
        board.let_run(30);
        host_does(&board, "clear-halts");
        board.debugger().monitor("read");
        board.write("!");
        assert_eq!(board.read_until("!"), model.paste(format!("{keys}!")));
        host_does(&board, "clear-halts");
    }
}

#[test]
fn the_core_sleeps_while_nothing_happens() {
    let mut board = Board::Pico.boot();
    assert_eq!(board.ask("trebuchet", "7"), ["= 77"]);
    board.let_run(600);
    let wake_ups = board.debugger().counter("wake-ups");
    board.let_run(1500);
    assert!(wake_ups > 0 && board.debugger().counter("wake-ups") == wake_ups);
}
