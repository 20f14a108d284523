//! The archive for C, from the script and from CMake. It must hold only raak's code, and replace none
//! of the C library's functions.

use object::read::archive::ArchiveFile;
use object::{Object, ObjectSymbol};
use raak_tests::commands::{command, program_path, root, run_with_input, stdout_of};
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

const M4: &str = "thumbv7em-none-eabihf";

/// Asserts that the archive is one object without panic code, which defines only raak's names and
/// needs only memory functions and 64-bit arithmetic.
fn assert_clean(archive: &Path) {
    let bytes = std::fs::read(archive).unwrap();
    let members: Vec<_> = ArchiveFile::parse(&*bytes).unwrap().members().map(Result::unwrap).collect();
    assert_eq!(members.len(), 1, "{archive:?}");
    let object = object::File::parse(members[0].data(&*bytes).unwrap()).unwrap();
    assert!(object.symbol_by_name("raak_is_geraakt").is_some());
    for symbol in object.symbols() {
        let name = symbol.name().unwrap();
        let allowed: &[&str] = match symbol {
            _ if symbol.is_undefined() => &["mem", "__aeabi_mem", "__aeabi_l"],
            _ if symbol.is_global() => &["raak_"],
            _ => &[""],
        };
        let is_allowed = allowed.iter().any(|prefix| name.starts_with(prefix)) && !name.contains("panic");
        assert!(is_allowed, "{name} in {archive:?}");
    }
}

fn setup(arguments: &[&str]) -> String {
    stdout_of(command(root().join("demo-embedded/setup")).args(arguments)).trim_end().into()
}

/// The archive of a plain `cargo build`, which brings Rust's compiler builtins.
fn cargo_archive(options: &str) -> String {
    let arguments = format!("build --locked -p raak-c --message-format=json {options}");
    let messages = stdout_of(command("cargo").args(arguments.split(' ')));
    messages.split('"').find(|part| part.ends_with("libraak_c.a")).unwrap().into()
}

/// Configures a project in `tests/c`. It is a debug build, because raak must be optimised even then.
fn configure(project: &str, folder: &TempDir) -> Command {
    let mut cmake = command(program_path("cmake"));
    cmake.args([
        "-G",
        "Unix Makefiles",
        "-DCMAKE_BUILD_TYPE=Debug",
        "-S",
        &format!("tests/c/{project}"),
        "-B",
    ]);
    cmake.arg(folder.path()).arg(format!("-DCMAKE_MAKE_PROGRAM={}", program_path("make")));
    cmake
}

fn configure_m4(folder: &TempDir) -> Command {
    let mut cmake = configure("m4", folder);
    cmake.env("CC", program_path("arm-none-eabi-gcc")).env("CFLAGS", setup(&["newlib"]));
    cmake.arg("-DCMAKE_TOOLCHAIN_FILE=toolchain.cmake");
    cmake
}

fn build(folder: &TempDir) {
    stdout_of(command(program_path("cmake")).arg("--build").arg(folder.path()));
}

#[test]
fn the_script_gives_only_raaks_own_code() {
    let script = || command(root().join("core/c/build"));
    for arguments in ["thumbv6m-none-eabi", "--strict thumbv6m-none-eabi", "riscv32imac-unknown-none-elf", ""]
    {
        assert_clean(stdout_of(script().args(arguments.split_whitespace())).trim_end().as_ref());
    }
    let refusal = run_with_input(script().arg("cortex-m4"), "");
    assert!(refusal.status == Some(1) && refusal.stderr.contains("no target cortex-m4"), "{refusal:?}");
}

/// Like Apple's `ar`, this one cannot list the members of Cargo's archive by name. With
/// `modifier` `S` it also writes no usable index and still succeeds, as Apple's does for a chip.
fn limited_ar(folder: &TempDir, modifier: char) -> PathBuf {
    let path = folder.path().join(format!("ar-{modifier}"));
    let script = format!("#!/bin/sh\n[ $1 = t ] && echo /0 && exit\nshift\nexec ar rc{modifier} \"$@\"\n");
    std::fs::write(&path, script).unwrap();
    stdout_of(command("chmod").arg("+x").arg(&path));
    path
}

#[test]
fn the_script_needs_ar_only_to_write_an_index_and_says_so_if_it_cannot() {
    let folder = TempDir::with_prefix("a comma, and spaces").unwrap();
    let run = |modifier| {
        let mut script = command(root().join("core/c/build"));
        script.env("CARGO_TARGET_DIR", folder.path()).env("AR", limited_ar(&folder, modifier));
        run_with_input(script.args(["--strict", "thumbv6m-none-eabi"]), "")
    };
    let success = run('s');
    assert_eq!(success.status, Some(0), "{success:?}");
    assert_clean(success.stdout.trim_end().as_ref());

    let refusal = run('S');
    assert!(refusal.status == Some(1) && refusal.stderr.contains("set AR to"), "{refusal:?}");
}

#[test]
fn a_cmake_program_on_the_host_holds_under_the_sanitizers() {
    let folder = TempDir::with_prefix("a comma, and spaces").unwrap();
    let run = |program, parsers| stdout_of(command(folder.path().join(program)).arg(parsers));
    stdout_of(configure("host", &folder).arg(format!("-DCARGO_ARCHIVE={}", cargo_archive("--release"))));
    build(&folder);
    assert_clean(&folder.path().join("_deps/raak-build/libraak.a"));
    assert_eq!([run("program", "lenient"), run("on_cargo_archive", "lenient")], ["all held\n"; 2]);

    stdout_of(configure("host", &folder).arg("-DRAAK_STRICT=ON"));
    build(&folder);
    assert_eq!(run("program", "strict"), "all held\n");
}

#[test]
fn a_cmake_firmware_on_newlib_keeps_its_own_sinf_and_memcpy() {
    let folder = TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name);
    setup(&["target", M4]);
    let rustc = format!("--edition 2024 --crate-type staticlib --target {M4} tests/c/m4/neighbour.rs -o");
    stdout_of(command("rustc").args(rustc.split(' ')).arg(path("libneighbour.a")));
    stdout_of(configure_m4(&folder).args([
        format!("-DCARGO_ARCHIVE={}", cargo_archive(&format!("--profile firmware --target {M4}"))),
        format!("-DNEIGHBOUR={}", path("libneighbour.a").display()),
    ]));
    build(&folder);
    assert_clean(&path("raak/libraak.a"));
    for firmware in ["program", "on_cargo_archive", "with_neighbour"] {
        let mut qemu = command(program_path("qemu-system-arm"));
        qemu.args("-M mps2-an386 -display none -monitor none -serial none -semihosting -kernel".split(' '));
        assert_eq!(stdout_of(qemu.arg(path(firmware))), "all held\n", "{firmware}");
    }

    // In the map's cross references, a name is followed by `folder/archive(object)` that defines it.
    let archives = |map: &str| {
        let map = std::fs::read_to_string(path(map)).unwrap();
        ["sinf", "memcpy"].map(|name| {
            let (_, entry) = map.rsplit_once(&format!("\n{name} ")).unwrap();
            entry.split('(').next().unwrap().rsplit('/').next().unwrap().to_owned()
        })
    };
    // libg is newlib's libc for a debug build.
    assert_eq!(archives("program.map"), ["libm.a", "libg.a"]);
    assert_eq!(archives("on_cargo_archive.map"), ["libraak_c.a"; 2]);
}
