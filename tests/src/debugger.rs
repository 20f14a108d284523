//! Just enough of the gdb remote protocol to do what a debug probe would.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::time::Duration;

pub struct Debugger {
    socket: BufReader<UnixStream>,
}

impl Debugger {
    pub(crate) fn attach(path: &Path) -> Self {
        let mut debugger = Self::on(UnixStream::connect(path).unwrap());
        // Connecting halts the device, and the emulator says so.
        assert!(debugger.receive().starts_with('T'));
        debugger
    }

    /// Lets a device that was started halted run until it halts by itself.
    pub(crate) fn run_to_halt(socket: UnixStream) -> Self {
        let mut debugger = Self::on(socket);
        debugger.send("c");
        assert!(debugger.receive().starts_with('T'));
        debugger
    }

    fn on(socket: UnixStream) -> Self {
        socket.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        Self { socket: BufReader::new(socket) }
    }

    pub fn read(&mut self, address: u64, length: u64) -> Vec<u8> {
        let mut bytes = Vec::new();
        for start in (0..length).step_by(1024) {
            self.send(&format!("m{:x},{:x}", address + start, (length - start).min(1024)));
            bytes.extend(from_hex(&self.receive()));
        }
        bytes
    }

    pub fn read_word(&mut self, address: u64) -> u64 {
        u32::from_le_bytes(self.read(address, 4).try_into().unwrap()).into()
    }

    /// Runs a command of the emulator's monitor that prints nothing.
    pub fn monitor(&mut self, command: &str) {
        assert_eq!(self.ask_monitor(command), "OK");
    }

    /// Reads a counter from the monitor of the emulated Pico.
    pub fn counter(&mut self, name: &str) -> u64 {
        String::from_utf8(from_hex(&self.ask_monitor(name))).unwrap().parse().unwrap()
    }

    fn ask_monitor(&mut self, command: &str) -> String {
        let hex: String = command.bytes().map(|byte| format!("{byte:02x}")).collect();
        self.send(&format!("qRcmd,{hex}"));
        self.receive()
    }

    /// Lets the device run from one address, and halts it again at another.
    pub fn run_between(&mut self, from: u64, to: u64) {
        self.send(&format!("Z0,{to:x},2"));
        assert_eq!(self.receive(), "OK");
        self.send(&format!("c{from:x}"));
        assert!(self.receive().starts_with('T'));
        self.send(&format!("z0,{to:x},2"));
        assert_eq!(self.receive(), "OK");
    }

    fn send(&mut self, packet: &str) {
        let sum = packet.bytes().fold(0, u8::wrapping_add);
        write!(self.socket.get_mut(), "+${packet}#{sum:02x}").unwrap();
    }

    fn receive(&mut self) -> String {
        let mut packet = Vec::new();
        self.socket.skip_until(b'$').unwrap();
        self.socket.read_until(b'#', &mut packet).unwrap();
        packet.pop();
        String::from_utf8(packet).unwrap()
    }
}

fn from_hex(hex: &str) -> Vec<u8> {
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
}

impl Drop for Debugger {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.send("c");
            self.socket.skip_until(b'+').unwrap();
        }
    }
}
