//! Peak stack on the micro:bit's chip: fills the RAM with a pattern, runs an image, and sees how much
//! of the pattern is left.

use crate::debugger::Debugger;
use crate::documents;
use crate::emulator::{Board, Emulator};
use crate::footprint::{probe_input, symbols};
use raak::link::Client;
use raak_core::link;
use std::ops::Range;
use std::os::unix::net::UnixListener;
use std::path::Path;
use std::process::{Command, Stdio};
use tempfile::NamedTempFile;

pub const RAM: Range<u64> = 0x2000_0000..0x2000_4000;
const PAINT: u8 = 0xA5;

/// The RAM that an image leaves for its stack.
pub fn room(elf: &Path) -> Range<u64> {
    symbols(elf, "__sheap")[0].start..symbols(elf, "_stack_start")[0].start
}

/// A QEMU command that fills the stack's RAM with the pattern, and the file that it loads the pattern from.
fn painted(elf: &Path) -> (Command, NamedTempFile) {
    let (paint, room) = (NamedTempFile::new().unwrap(), room(elf));
    std::fs::write(&paint, vec![PAINT; room.clone().count()]).unwrap();
    let mut qemu = Board::Microbit.qemu();
    qemu.args([
        "-device",
        &format!("loader,file={},addr={},force-raw=on", paint.path().display(), room.start),
    ]);
    qemu.arg("-kernel").arg(elf);
    (qemu, paint)
}

fn peak(elf: &Path, debugger: &mut Debugger) -> u64 {
    let room = room(elf);
    let memory = debugger.read(room.start, room.end - room.start);
    memory.iter().skip_while(|&&byte| byte == PAINT).count() as u64
}

pub fn of_probe(elf: &Path, document: &str) -> u64 {
    let folder = tempfile::tempdir().unwrap();
    let socket = folder.path().join("gdb");
    let listener = UnixListener::bind(&socket).unwrap();
    let ((mut qemu, _paint), (loader, _input)) = (painted(elf), probe_input(document.as_bytes()));
    // A probe resets the chip when it is done. With these options, QEMU halts instead, and keeps the RAM.
    qemu.args(["-S", "-no-reboot", "-no-shutdown", "-serial", "none", "-device", &loader]);
    qemu.args(["-chardev", &format!("socket,id=gdb,path={}", socket.display()), "-gdb", "chardev:gdb"]);
    let mut process = qemu.stdin(Stdio::null()).spawn().unwrap();
    let bytes = peak(elf, &mut Debugger::run_to_halt(listener.accept().unwrap().0));
    process.kill().unwrap();
    process.wait().unwrap();
    bytes
}

/// Every puzzle's document, and some that give errors and warnings.
fn texts() -> [String; 6] {
    let tie = format!("1\n\n1 1 1 1 1{}\n\n1 1 1 1 1{}", "\n2 2 2 2 2".repeat(4), "\n3 3 3 3 3".repeat(4));
    let broken_fleet = documents::zeeslag().replacen('1', "0", 1);
    let (boards, lines) = (documents::bingo(1, 100), documents::trebuchet(1, 100));
    [boards, lines, documents::zeeslag(), tie, broken_fleet, "é\n1\n".into()]
}

pub fn of_tiny() -> u64 {
    let elf = Board::Tiny.elf();
    let (mut qemu, _paint) = painted(elf);
    let mut device = Emulator::without_prompt(&mut qemu);
    for line in ["bingo --last", "trebuchet --words", "zeeslag"] {
        for text in texts() {
            device.write(format!("{line}\n{text}\x04?\n"));
            assert!(device.read_until("unknown command").lines().count() > 1);
            device.read_until("\n");
        }
    }
    peak(elf, &mut device.debugger())
}

pub fn of_microbit() -> u64 {
    let elf = Board::Microbit.elf();
    let (mut qemu, _paint) = painted(elf);
    let mut client = Client::new(Emulator::start(&mut qemu), 115_200, 0);
    for line in ["bingo", "bingo --last", "trebuchet", "trebuchet --words", "zeeslag", "zeeslag --referee"] {
        for text in texts() {
            assert!(!client.wire.ask(line, &text).is_empty());
            let command = link::Command::parse(line.as_bytes()).unwrap();
            client.transfer(command, text.as_bytes(), &mut |_| {}).unwrap();
            client.wire.write("help\n");
            client.wire.read_until("abandons it.\r\n> ");
        }
    }
    let game = documents::squares().fold("play --seed 1\n".to_string(), |keys, at| keys + &format!("{at}\n"));
    client.wire.write(game);
    client.wire.read_until("Alle schepen zijn gezonken.");
    peak(elf, &mut client.wire.debugger())
}
