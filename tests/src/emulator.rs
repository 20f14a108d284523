//! A board's release image in its emulator, with its serial port on pipes.

use crate::commands::{command, program_path, root, stdout_of};
use crate::debugger::Debugger;
use raak::link::Wire;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// How long a test waits before it calls the board hung.
const HUNG: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Board {
    Microbit,
    Hifive1,
    Pico,
    /// The micro:bit with the smallest image, which has no prompt.
    Tiny,
}

impl Board {
    pub fn name(self) -> &'static str {
        ["microbit", "hifive1", "pico", "tiny"][self as usize]
    }

    /// The image that a user flashes.
    pub fn elf(self) -> &'static PathBuf {
        static BUILT: [OnceLock<PathBuf>; 4] = [const { OnceLock::new() }; 4];
        BUILT[self as usize].get_or_init(|| {
            let output = stdout_of(command(root().join("demo-embedded/build")).arg(self.name()));
            output.lines().last().unwrap().into()
        })
    }

    /// QEMU for this board, with no image yet.
    pub fn qemu(self) -> Command {
        let (program, machine) = match self {
            Self::Microbit | Self::Tiny => ("qemu-system-arm", "microbit"),
            Self::Hifive1 => ("qemu-system-riscv32", "sifive_e,revb=true"),
            Self::Pico => panic!("QEMU has no Pico"),
        };
        let mut qemu = command(program_path(program));
        qemu.args(["-M", machine, "-display", "none", "-monitor", "none"]);
        qemu
    }

    /// Boots the image, up to its first prompt.
    pub fn boot(self) -> Emulator {
        if self != Self::Pico {
            return Emulator::start(self.qemu().arg("-kernel").arg(self.elf()));
        }
        let folder = TempDir::new().unwrap();
        let mut node = command("node");
        node.arg(program_path("rp2040js")).arg("--gdb").arg(folder.path().join("gdb"));
        Emulator::spawn(node.arg(self.elf().with_extension("uf2")), folder).prompted()
    }
}

pub struct Emulator {
    process: Child,
    output: Receiver<Vec<u8>>,
    unread: Vec<u8>,
    folder: TempDir,
    started: Instant,
    /// What came before the first prompt.
    pub banner: String,
}

impl Emulator {
    /// Runs up to the first prompt.
    pub fn start(qemu: &mut Command) -> Self {
        Self::without_prompt(qemu).prompted()
    }

    pub fn without_prompt(qemu: &mut Command) -> Self {
        let folder = TempDir::new().unwrap();
        let socket = format!("socket,id=gdb,server=on,wait=off,path={}", folder.path().join("gdb").display());
        qemu.args(["-serial", "stdio", "-chardev", &socket, "-gdb", "chardev:gdb"]);
        Self::spawn(qemu, folder)
    }

    /// `emulator` has its debugger's socket in `folder`.
    fn spawn(emulator: &mut Command, folder: TempDir) -> Self {
        let mut process = emulator.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut stdout, (sender, output)) = (process.stdout.take().unwrap(), channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = stdout.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        Self { process, output, unread: Vec::new(), folder, started: Instant::now(), banner: String::new() }
    }

    fn prompted(mut self) -> Self {
        self.banner = self.read_until("\n> ");
        self
    }

    pub fn write(&mut self, bytes: impl AsRef<[u8]>) {
        self.send(bytes.as_ref()).unwrap();
    }

    /// Everything up to and including the first of `ends` to come.
    pub fn read_until_any(&mut self, ends: &[&str]) -> String {
        let deadline = Instant::now() + HUNG;
        let mut searched: usize = 0;
        loop {
            let is_end =
                |length: &usize| ends.iter().any(|end| self.unread[..*length].ends_with(end.as_bytes()));
            if let Some(length) = (searched..=self.unread.len()).find(is_end) {
                return String::from_utf8_lossy(self.unread.drain(..length).as_slice()).into();
            }
            searched = self.unread.len();
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(bytes) => self.unread.extend(bytes),
                Err(error) => {
                    panic!("no {ends:?} ({error}) after {:?}", String::from_utf8_lossy(&self.unread))
                }
            }
        }
    }

    pub fn read_until(&mut self, end: &str) -> String {
        self.read_until_any(&[end])
    }

    /// Pastes a command and its document, and returns the replies.
    pub fn ask(&mut self, command: &str, document: impl AsRef<[u8]>) -> Vec<String> {
        self.write([command.as_bytes(), b"\n", document.as_ref(), b"\x04"].concat());
        replies(&self.read_until("\n> "))
    }

    /// Lets the emulated Pico run for this much of its own time.
    pub fn let_run(&self, milliseconds: u64) {
        let end = self.debugger().counter("milliseconds") + milliseconds;
        while self.debugger().counter("milliseconds") < end {
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    /// Halts the board until the debugger is dropped.
    pub fn debugger(&self) -> Debugger {
        Debugger::attach(&self.folder.path().join("gdb"))
    }
}

/// The lines of a typed conversation that are replies, not echo.
pub fn replies(text: &str) -> Vec<String> {
    let is_reply = |line: &&str| ["= ", "warning: ", "error: "].iter().any(|label| line.starts_with(label));
    text.split("\r\n").filter(is_reply).map(String::from).collect()
}

impl Wire for Emulator {
    fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.process.stdin.as_mut().unwrap().write_all(bytes)
    }

    fn receive(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.is_empty() {
            self.unread.extend(self.output.recv_timeout(Duration::from_millis(20)).unwrap_or_default());
        }
        let count = self.unread.as_slice().read(buffer)?;
        self.unread.drain(..count);
        Ok(count)
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }
}

impl Drop for Emulator {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
