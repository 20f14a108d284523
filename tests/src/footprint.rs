//! Sizes on the Cortex-M0, and their ceilings. The tests enforce the ceilings, and the benchmark prints them.
//!
//! Most ceilings are about a tenth above the measured size, so that a new version of Rust does not fail the
//! tests.

use crate::commands::{build, command, root, stdout_of};
use crate::emulator::Board;
use crate::{documents, stack};
use object::{Object, ObjectSection, ObjectSymbol, SectionFlags, elf};
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use tempfile::NamedTempFile;

pub struct Size {
    pub what: String,
    pub bytes: u64,
    pub ceiling: u64,
}

/// Installs the probes' target, and returns the arguments of `cargo build` for one probe.
pub fn probe_arguments(name: &str) -> String {
    stdout_of(command(root().join("demo-embedded/setup")).args(["target", "thumbv6m-none-eabi"]));
    format!("--profile firmware --target thumbv6m-none-eabi -p raak-probes --features board --bin {name}")
}

pub fn probe(name: &str) -> PathBuf {
    build(&probe_arguments(name)).join(name)
}

/// Builds C for the micro:bit, with these arguments for the script of the example in `core/c`.
pub fn c_firmware(arguments: &str) -> PathBuf {
    // Two tests may want the same file.
    static BUILT: Mutex<BTreeMap<String, PathBuf>> = Mutex::new(BTreeMap::new());
    let script = root().join("core/c/examples/microbit/build");
    let build = || stdout_of(command(script).args(arguments.split_whitespace())).trim_end().into();
    BUILT.lock().unwrap().entry(arguments.into()).or_insert_with(build).clone()
}

/// The addresses of every symbol with `part` in its name.
pub fn symbols(elf: &Path, part: &str) -> Vec<Range<u64>> {
    let bytes = std::fs::read(elf).unwrap();
    let file = object::File::parse(&*bytes).unwrap();
    let named = file.symbols().filter(|symbol| symbol.name().unwrap().contains(part));
    // The lowest bit of a Thumb function's address is a flag.
    named
        .map(|symbol| (symbol.address() & !1, symbol.size()))
        .map(|(start, size)| start..start + size)
        .collect()
}

pub fn flash(elf: &Path) -> u64 {
    let bytes = std::fs::read(elf).unwrap();
    let file = object::File::parse(&*bytes).unwrap();
    let is_loaded =
        |flags| matches!(flags, SectionFlags::Elf { sh_flags } if sh_flags & u64::from(elf::SHF_ALLOC) != 0);
    file.sections()
        .filter(|section| is_loaded(section.flags()))
        .map(|section| section.data().unwrap().len() as u64)
        .sum()
}

pub fn sizes() -> Vec<Size> {
    let size = |what: &str, bytes, ceiling| Size { what: what.into(), bytes, ceiling };
    let empty = flash(&probe("empty"));
    let mut sizes = Vec::new();
    for (name, [flash_ceiling, state_ceiling, stack_ceiling], document) in [
        ("trebuchet-strict", [1500, 88, 360], format!("w{}", documents::trebuchet(1, 100))),
        ("zeeslag-strict", [1400, 64, 310], documents::zeeslag()),
        ("bingo-strict", [2250, 750, 1075], documents::bingo(1, 100)),
        ("trebuchet-sum", [4600, 192, 640], "wé1\n# x\n\t1".into()),
        (
            "zeeslag-lookup",
            [9100, 440, 1400],
            format!("é\nA B C D E F G H I J\ngrid: {}", documents::zeeslag()),
        ),
        ("bingo-score", [9100, 1050, 1800], format!("é\nDraws: {}", documents::bingo(1, 100))),
    ] {
        let elf = probe(name);
        let state = symbols(&elf, "STATE")[0].clone().count() as u64;
        sizes.push(size(&format!("flash added by {name}"), flash(&elf) - empty, flash_ceiling));
        sizes.push(size(&format!("state of {name}"), state, state_ceiling));
        sizes.push(size(
            &format!("stack of {name}, with that state"),
            stack::of_probe(&elf, &document),
            stack_ceiling,
        ));
    }
    let empty = flash(&c_firmware("tests/c/empty.c"));
    for (name, lenient_ceiling, strict_ceiling) in
        [("trebuchet", 4600, 2050), ("zeeslag", 8700, 1900), ("bingo", 8800, 2850)]
    {
        let bytes = flash(&c_firmware(&format!("tests/c/{name}.c"))) - empty;
        sizes.push(size(&format!("flash added by {name} to a C program"), bytes, lenient_ceiling));
        let bytes = flash(&c_firmware(&format!("--strict tests/c/{name}.c"))) - empty;
        sizes.push(size(&format!("flash added by strict {name} to a C program"), bytes, strict_ceiling));
    }
    sizes.push(size("flash of the C example", flash(&c_firmware("")), 24_800));
    sizes.push(size("flash of the strict C example", flash(&c_firmware("--strict")), 13_700));
    for (board, flash_ceiling, stack, ram_ceiling) in
        [(Board::Tiny, 14_600, stack::of_tiny(), 1450), (Board::Microbit, 45_000, stack::of_microbit(), 4300)]
    {
        let fixed = stack::room(board.elf()).start - stack::RAM.start;
        sizes.push(size(&format!("flash of the image {}", board.name()), flash(board.elf()), flash_ceiling));
        sizes.push(size(&format!("its RAM: {fixed} static + {stack} stack"), fixed + stack, ram_ceiling));
    }
    sizes
}

/// Returns the QEMU option that loads `input` at the address that a probe reads, and the temporary
/// file that the option names.
pub fn probe_input(input: &[u8]) -> (String, NamedTempFile) {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, [&(input.len() as u32).to_le_bytes(), input].concat()).unwrap();
    (format!("loader,file={},addr=0x10000,force-raw=on", file.path().display()), file)
}
