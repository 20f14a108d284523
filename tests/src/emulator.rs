//! A board's release image in its emulator, with its serial port on pipes.

use crate::commands::{command, program_path, root, stdout_of};
use crate::debugger::Debugger;
use crate::line::Line;
use raak::link::Wire;
use std::io;
use std::ops::{Deref, DerefMut};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;
use std::time::Duration;
use tempfile::TempDir;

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
            let mut qemu = self.qemu();
            if self == Self::Hifive1 {
                // `has_flow_control` in the board's source explains this mark.
                qemu.args([
                    "-device",
                    "loader,file=demo-embedded/hifive1/qemu-mark,addr=0x20000000,force-raw=on",
                ]);
            }
            return Emulator::start(qemu.arg("-kernel").arg(self.elf()));
        }
        let folder = TempDir::new().unwrap();
        let mut node = command("node");
        node.arg(program_path("rp2040js")).arg("--gdb").arg(folder.path().join("gdb"));
        Emulator::spawn(node.arg(self.elf().with_extension("uf2")), folder).prompted()
    }
}

pub struct Emulator {
    process: Child,
    line: Line,
    folder: TempDir,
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

    /// Starts `emulator`, which must put its debugger's socket in `folder`.
    fn spawn(emulator: &mut Command, folder: TempDir) -> Self {
        let mut process = emulator.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let line = Line::new(process.stdout.take().unwrap(), process.stdin.take().unwrap());
        Self { process, line, folder, banner: String::new() }
    }

    fn prompted(mut self) -> Self {
        self.banner = self.read_until("\n> ");
        self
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

impl Deref for Emulator {
    type Target = Line;

    fn deref(&self) -> &Line {
        &self.line
    }
}

impl DerefMut for Emulator {
    fn deref_mut(&mut self) -> &mut Line {
        &mut self.line
    }
}

impl Wire for Emulator {
    fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.line.send(bytes)
    }

    fn receive(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.line.receive(buffer)
    }

    fn now(&self) -> Duration {
        self.line.now()
    }
}

impl Drop for Emulator {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
