//! Tests the Pico against the model of a USB host in `demo-embedded/rp2040js`. Monitor commands make that
//! host stop reading ("stall"), close the port, abandon a request, or suspend or reset the bus.
//!
//! In every test, the host checks the device's address, that an endpoint is enabled, the data toggles, and
//! that no packet is too long for erratum RP2040-E15. Like Linux, it holds back a full packet until a
//! short one follows. At each opening, it echoes output that was waiting or that comes too soon. Like Linux,
//! it also reads before it raises DTR, and transfers data for a moment after it drops DTR.

use raak::link::{Client, Wire};
use raak_core::link::Command;
use raak_tests::documents::{self, grid};
use raak_tests::emulator::{Board, Emulator};
use raak_tests::frames::request;
use raak_tests::line::replies;
use raak_tests::terminal::Terminal;

#[test]
fn output_of_every_length_arrives_without_waiting_for_later_output() {
    let mut board = Board::Pico.boot();
    let mut model = Terminal::booted();
    for length in 1..=200 {
        // First comes an echo of `length` bytes, and then a reply with `length` verdicts.
        let keys = "x".repeat(length - 1) + "y";
        board.write(&keys);
        assert_eq!(board.read_until("y"), model.paste(&keys));
        let bytes = [b"\x03".to_vec(), request("zeeslag", &(grid() + &"B9\n".repeat(length)))].concat();
        // While the host does not read, the reply collects on the device, which then sends it in one burst.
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

#[track_caller]
fn assert_is_lost_at(position: &str, board: &mut Emulator) {
    let answers = replies(&board.read_until("\n> "));
    assert!(answers.len() == 1 && answers[0].contains(&format!("{position}: input was lost")), "{answers:?}");
}

#[test]
fn closing_the_port_inside_a_typed_document_is_lost_input() {
    let mut board = Board::Pico.boot();
    for milliseconds in [5, 1200] {
        board.write("trebuchet\n12\n3");
        board.read_until("\n3");
        close_for(&board, milliseconds);
        board.write("4\n.\n");
        assert_is_lost_at("line 2, column 2", &mut board);
        assert_eq!(board.ask("trebuchet", "7"), ["= 77"]);
    }
}

/// Starts a document, and closes the port while the device waits for its echo to be read. The device then
/// still holds `in_device`, and `in_endpoint` waits in the next packet.
fn close_with_input_waiting(board: &mut Emulator, in_device: &str, in_endpoint: &str) {
    board.write("trebuchet\n");
    board.read_until("a dot\r\n");
    board.debugger().monitor("stall");
    // The echo of Ctrl-U fills the transmit buffer.
    for packet in [&format!("{}\x15{in_device}", "x".repeat(50)), in_endpoint] {
        board.write(packet);
        board.let_run(20);
    }
    close_for(board, 10);
}

/// A shell closes the port as soon as `cat` has written the end of the document. That is no loss, and the
/// answer is not for the next program.
#[test]
fn input_from_before_a_close_is_handled_before_that_close() {
    let mut board = Board::Pico.boot();
    for (in_device, in_endpoint) in [("12\n34\x04", ""), ("12\n", "34\x04")] {
        close_with_input_waiting(&mut board, in_device, in_endpoint);
        board.debugger().monitor("read");
        assert_eq!(board.ask("trebuchet", "7"), ["= 77"]);
    }
}

#[test]
fn a_reply_that_was_not_read_does_not_reach_the_next_program() {
    let mut board = Board::Pico.boot();
    // The short reply waits in the endpoint, and most of the long one in the session.
    for (document, end) in
        [("trebuchet\n12".into(), "\x04"), (format!("zeeslag\n{}B9", grid()), &*"\nB9".repeat(40))]
    {
        board.write(format!("\x03{document}"));
        board.read_until(&document[document.len() - 2..]);
        board.debugger().monitor("stall");
        board.write(end);
        board.let_run(20);
        close_for(&board, 5);
        board.debugger().monitor("read");
        assert_no_reply_is_left(&mut board);
    }
}

#[track_caller]
fn assert_no_reply_is_left(board: &mut Emulator) {
    board.let_run(20);
    board.write("\x03version\n");
    assert_eq!(board.read_until("version\r\n").trim_start(), "> version\r\n");
    board.read_until("\n> ");
}

#[test]
fn a_reply_to_input_that_arrives_after_a_close_does_not_reach_the_next_program() {
    let mut board = Board::Pico.boot();
    for milliseconds in [20, 200] {
        // The unread prompts hold up the input, so the host still has some to send when it drops DTR.
        board.debugger().monitor("stall");
        board.write("ping\n".repeat(500));
        board.let_run(20);
        close_for(&board, milliseconds);
        board.debugger().monitor("read");
        assert_no_reply_is_left(&mut board);
    }
}

/// Linux and macOS raise DTR at every opening. .NET lowers it again by default.
#[test]
fn a_program_that_lowers_dtr_after_opening_is_answered_at_once() {
    let mut board = Board::Pico.boot();
    let bytes = [b"\x03".to_vec(), request("trebuchet", "1abc2")].concat();
    // The first program before it has used the port with DTR high, and the others with DTR low.
    for _ in 0..5 {
        board.debugger().monitor("close");
        board.let_run(10);
        board.write(&bytes);
        board.let_run(5);
        board.debugger().monitor("drop-dtr");
        board.debugger().monitor("open");
        let output = board.read_until("\n> ") + &board.read_until("\n> ");
        assert!(output.contains("=12"), "{output:?}");
    }
}

/// picocom and pyserial discard what waits when they open a port, so the note must come after that.
#[test]
fn the_note_about_a_closed_port_waits_for_the_first_key() {
    let mut board = Board::Pico.boot();
    board.write("bin");
    board.read_until("bin");
    close_for(&board, 5);
    board.let_run(200);
    assert_eq!(board.receive(&mut [0; 64]).unwrap(), 0);
    board.write("\r");
    assert!(board.read_until("press Ctrl-C for the prompt").contains("lost to a closed port"));
}

#[test]
fn input_from_after_a_close_is_handled_after_that_close() {
    let mut board = Board::Pico.boot();
    for (in_device, in_endpoint) in [("12\n34\n", ""), ("12\n", "34\n")] {
        close_with_input_waiting(&mut board, in_device, in_endpoint);
        board.write("56\n.\n");
        board.let_run(20);
        board.debugger().monitor("read");
        assert_is_lost_at("line 3, column 1", &mut board);
    }
}

/// Linux drops DTR first, and cancels its unsent packets only after that.
#[test]
fn a_document_that_starts_while_the_port_is_closing_is_not_continued() {
    let mut board = Board::Pico.boot();
    host_does(&board, "drop-dtr");
    board.write("trebuchet\n12\n3");
    board.let_run(20);
    close_for(&board, 5);
    board.write("4\n.\n");
    assert_is_lost_at("line 2, column 2", &mut board);
}

#[test]
fn a_game_goes_on_when_the_port_is_opened_again() {
    let (mut board, mut model) = (Board::Pico.boot(), Terminal::booted());
    for line in ["play --seed 1\n", "A1\n"] {
        board.write(line);
        assert_eq!(board.read_until("Jouw schot: "), model.paste(line));
        close_for(&board, 5);
    }
}

#[test]
fn closing_the_port_inside_a_request_is_lost_input() {
    let bytes = request("trebuchet", &"12\n".repeat(200));
    let mut board = Board::Pico.boot();
    board.write(&bytes[..400]);
    board.read_until("+");
    close_for(&board, 20);
    board.write([&bytes[400..], b"\x03"].concat());
    assert_is_lost_at("line 1, column 1", &mut board);
    let reply =
        Client::new(board, 115_200, 7).transfer(Command::parse(b"trebuchet").unwrap(), b"7", &mut |_| {});
    assert_eq!(reply.unwrap(), "=77\n");
}

/// Gives the host a monitor command, and runs the emulator long enough for the host to act on it.
fn host_does(board: &Emulator, command: &str) {
    board.debugger().monitor(command);
    board.let_run(5);
}

#[test]
fn the_first_command_is_not_corrupted_by_an_echo_of_the_banner() {
    let mut board = Board::Pico.boot();
    board.write("ping\n");
    assert_eq!(board.read_until("\n> "), "ping\r\n> ");
}

/// Restarts the Pico, and waits until the host has enumerated it. No program has opened the port yet.
fn plug_in(board: &Emulator) {
    host_does(board, "close");
    board.debugger().monitor("system_reset");
    board.let_run(200);
}

#[track_caller]
fn assert_first_command_is_answered(board: &mut Emulator) {
    board.write("trebuchet\n7\n.\n");
    assert_eq!(board.read_until("\n> "), board.banner);
    assert_eq!(board.read_until("\n> "), Terminal::booted().paste("trebuchet\n7\n.\n"));
}

/// A banner that is sent after `stty` has closed the port would wait in the endpoint, and be echoed.
#[test]
fn a_short_opening_does_not_corrupt_the_first_command() {
    let mut board = Board::Pico.boot();
    for openings in 1..=2 {
        plug_in(&board);
        for _ in 0..openings {
            board.debugger().monitor("short-opening");
            board.let_run(200);
        }
        board.debugger().monitor("open");
        assert_first_command_is_answered(&mut board);
    }
}

#[test]
fn a_terminal_gets_the_banner_without_a_key_after_a_short_opening() {
    let mut board = Board::Pico.boot();
    plug_in(&board);
    host_does(&board, "short-opening");
    board.debugger().monitor("open");
    assert_eq!(board.read_until("\n> "), board.banner);
    board.write("ping\n");
    assert_eq!(board.read_until("\n> "), "ping\r\n> ");
}

#[test]
fn a_first_program_that_lowers_dtr_is_answered() {
    let mut board = Board::Pico.boot();
    for milliseconds_to_first_write in [0, 300] {
        plug_in(&board);
        board.debugger().monitor("drop-dtr");
        board.debugger().monitor("open");
        board.let_run(milliseconds_to_first_write);
        assert_first_command_is_answered(&mut board);
    }
}

#[test]
fn a_host_that_leaves_dtr_low_is_answered() {
    let mut board = Board::Pico.boot();
    board.debugger().monitor("no-dtr");
    host_does(&board, "system_reset");
    assert_first_command_is_answered(&mut board);
}

#[test]
fn a_bus_reset_is_lost_input() {
    let mut board = Board::Pico.boot();
    // The command "read" changes nothing here. After "abandon-write", the reset interrupts a control
    // transfer.
    for before in ["read", "abandon-write"] {
        board.write("trebuchet\n12\n3");
        board.read_until("\n3");
        host_does(&board, before);
        host_does(&board, "bus-reset");
        board.write("4\n.\n");
        assert_is_lost_at("line 2, column 2", &mut board);
    }
    assert_eq!(board.ask("trebuchet", "7"), ["= 77"]);
}

#[test]
fn a_request_that_empties_the_endpoints_is_lost_input() {
    let mut board = Board::Pico.boot();
    for request in ["set-interface", "set-configuration"] {
        board.write("trebuchet\n");
        board.read_until("trebuchet\r\n");
        // The device stops reading when its echo backs up, so a packet is left in the OUT endpoint. That
        // packet holds 16 whole lines, so the document would still be valid without it.
        board.debugger().monitor("stall");
        board.write("123\n".repeat(400));
        board.let_run(30);
        host_does(&board, request);
        board.debugger().monitor("read");
        board.write(".\n");
        let answers = replies(&board.read_until("\n> "));
        assert!(answers.len() == 1 && answers[0].contains("input was lost"), "{request}: {answers:?}");
        assert_eq!(board.ask("trebuchet", "7"), ["= 77"], "{request}");
    }
}

#[test]
fn a_document_goes_on_after_a_suspend() {
    let mut board = Board::Pico.boot();
    board.write("trebuchet\n12\n3");
    board.read_until("\n3");
    host_does(&board, "suspend");
    host_does(&board, "resume");
    board.write("4\n.\n");
    assert_eq!(replies(&board.read_until("\n> ")), ["= 46"]);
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
    // A short screen shows that the device dropped its echo, so it kept reading while the host did not.
    let screen = board.read_until("\n> ");
    assert!(screen.len() < 200 && replies(&screen) == ["= 2640"], "{screen:?}");
}

/// The emulator stops with an error unless the device stalls this request (USB 2.0, section 9.6.2).
#[test]
fn a_request_for_the_device_qualifier_is_stalled() {
    let mut board = Board::Pico.boot();
    host_does(&board, "get-device-qualifier");
    host_does(&board, "get-line-coding");
    assert_eq!(board.ask("trebuchet", "7"), ["= 77"]);
}

const ABANDONED_TRANSFERS: [&str; 3] = ["abandon-status", "abandon-write", "abandon-read"];

#[test]
fn an_abandoned_control_transfer_does_not_block_the_next() {
    let mut board = Board::Pico.boot();
    for command in ABANDONED_TRANSFERS {
        host_does(&board, command);
        close_for(&board, 5);
        assert_eq!(board.ask("trebuchet", "7"), ["= 77"], "{command}");
    }
}

#[test]
fn control_transfers_work_after_a_suspend_and_a_resume() {
    let mut board = Board::Pico.boot();
    for command in ABANDONED_TRANSFERS {
        for step in [command, "suspend", "resume", "get-line-coding"] {
            host_does(&board, step);
        }
        // The host sends this document only after the device has answered GET_LINE_CODING.
        assert_eq!(board.ask("trebuchet", "7"), ["= 77"], "{command}");
    }
}

#[test]
fn control_transfers_work_after_a_suspend_and_a_bus_reset() {
    let mut board = Board::Pico.boot();
    for command in ABANDONED_TRANSFERS {
        for step in [command, "suspend", "bus-reset"] {
            host_does(&board, step);
        }
        // The reset counts as lost input, so the console skips what follows until Ctrl-C.
        board.write("\x03");
        board.read_until("\n> ");
        assert_eq!(board.ask("trebuchet", "7"), ["= 77"], "{command}");
    }
}

#[test]
fn clearing_a_halt_loses_no_packet() {
    let mut board = Board::Pico.boot();
    let mut model = Terminal::booted();
    // These lengths cover both data toggles, and both an empty and a full buffer in each direction.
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

fn assert_sleeps_for(board: &Emulator, milliseconds: u64) {
    let wake_ups = board.debugger().counter("wake-ups");
    board.let_run(milliseconds);
    assert!(wake_ups > 0 && board.debugger().counter("wake-ups") == wake_ups);
    // A core that never goes to sleep has no wake-ups either.
    assert_eq!(board.debugger().counter("sleeping-cores"), 1);
}

#[test]
fn the_core_sleeps_while_nothing_happens() {
    let mut board = Board::Pico.boot();
    assert_eq!(board.ask("trebuchet", "7"), ["= 77"]);
    board.let_run(600);
    assert_sleeps_for(&board, 1500);
}

#[test]
fn the_core_sleeps_while_the_bus_is_suspended() {
    let board = Board::Pico.boot();
    host_does(&board, "suspend");
    assert_sleeps_for(&board, 300);
}
