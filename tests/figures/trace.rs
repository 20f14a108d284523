//! Has QEMU log every instruction that the emulated micro:bit runs.

use raak_tests::commands::stdout_of;
use raak_tests::emulator::Board;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::Command;
use tempfile::NamedTempFile;

pub struct Trace(NamedTempFile);

impl Trace {
    pub fn start() -> (Self, Command) {
        let (log, mut qemu) = (NamedTempFile::new().unwrap(), Board::Microbit.qemu());
        let is_old = stdout_of(Board::Microbit.qemu().arg("-help")).contains("\n-singlestep");
        qemu.args(if is_old { &["-singlestep"][..] } else { &["-accel", "tcg,one-insn-per-tb=on"] });
        // The board's clock follows its instructions, at two cycles each, however slow tracing is.
        qemu.args(["-icount", "shift=7"]);
        qemu.args(["-d", "exec,nochain", "-D"]).arg(log.path());
        (Self(log), qemu)
    }

    /// The address of each instruction, from lines like `Trace 0: 0x7f… [00800400/000001c4/…] main`.
    pub fn addresses(&self) -> Vec<u32> {
        let mut addresses = Vec::new();
        for line in BufReader::new(File::open(&self.0).unwrap()).lines().map(Result::unwrap) {
            if line.starts_with("Stopped") || line.starts_with("cpu_io_recompile") {
                // QEMU did not run the instruction that it has just logged, and will log it again.
                addresses.pop();
            } else if line.starts_with("Trace") {
                addresses
                    .extend(line.split('/').nth(1).and_then(|address| u32::from_str_radix(address, 16).ok()));
            }
        }
        addresses
    }
}
