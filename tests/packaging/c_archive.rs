//! The archive for C, from the script and from CMake. It must hold only raak's code, replace none of the
//! C library's functions, and make no unaligned access.

use object::read::archive::ArchiveFile;
use object::{Object, ObjectSymbol};
use raak_tests::commands::{Outcome, command, program_path, root, run_with_input, stdout_of};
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
            _ if symbol.is_undefined() => &["mem", "__aeabi_memclr", "__aeabi_memset", "__aeabi_l"],
            _ if symbol.is_global() => &["raak_"],
            _ => &[""],
        };
        let is_allowed = allowed.iter().any(|prefix| name.starts_with(prefix)) && !name.contains("panic");
        assert!(is_allowed, "{name} in {archive:?}");
        // newlib's `memcpy` makes unaligned accesses on ARM, so the library has its own there.
        let is_arm = object.architecture() == object::Architecture::Arm;
        assert!(!(is_arm && symbol.is_undefined() && name.contains("memcpy")), "{name} in {archive:?}");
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

fn build(folder: &TempDir) {
    stdout_of(command(program_path("cmake")).arg("--build").arg(folder.path()));
}

/// Builds every firmware of `tests/c/m4`, and returns the build folder.
fn build_m4() -> TempDir {
    let folder = TempDir::new().unwrap();
    let neighbour = folder.path().join("libneighbour.a");
    setup(&["target", M4]);
    let rustc = format!("--edition 2024 --crate-type staticlib --target {M4} tests/c/m4/neighbour.rs -o");
    stdout_of(command("rustc").args(rustc.split(' ')).arg(&neighbour));

    let mut cmake = configure("m4", &folder);
    cmake.env("CC", program_path("arm-none-eabi-gcc")).env("CFLAGS", setup(&["newlib"]));
    stdout_of(cmake.args([
        "-DCMAKE_TOOLCHAIN_FILE=toolchain.cmake".into(),
        format!("-DCARGO_ARCHIVE={}", cargo_archive(&format!("--profile firmware --target {M4}"))),
        format!("-DSCRIPT_ARCHIVE={}", stdout_of(command(root().join("core/c/build")).arg(M4)).trim_end()),
        format!("-DNEIGHBOUR={}", neighbour.display()),
    ]));
    build(&folder);
    folder
}

/// Runs a firmware on an emulated Cortex-M4, which logs its exceptions to standard error.
fn run_m4(firmware: &Path) -> Outcome {
    let options = "-M mps2-an386 -display none -monitor none -serial none -semihosting -d int -kernel";
    run_with_input(command(program_path("qemu-system-arm")).args(options.split(' ')).arg(firmware), "")
}

fn assert_holds_on_m4(firmware: &Path) {
    let run = run_m4(firmware);
    assert_eq!((run.status, &*run.stdout), (Some(0), "all held\n"), "{firmware:?}: {}", run.stderr);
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
    let folder = build_m4();
    let path = |name: &str| folder.path().join(name);
    assert_clean(&path("raak/libraak.a"));
    for firmware in ["program", "on_cargo_archive", "with_neighbour"] {
        assert_holds_on_m4(&path(firmware));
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

#[test]
fn a_firmware_runs_on_a_chip_that_traps_unaligned_accesses() {
    let folder = build_m4();
    assert_holds_on_m4(&folder.path().join("trapping"));
    assert_holds_on_m4(&folder.path().join("trapping_on_script_archive"));

    // A plain `cargo build` allows unaligned accesses, so its archive shows that the trap is on.
    let crash = run_m4(&folder.path().join("trapping_on_cargo_archive"));
    assert!(crash.status == Some(1) && crash.stderr.contains("UFSR.UNALIGNED"), "{crash:?}");
}

/// This covers the code that the firmware above does not reach. A function of Rust's precompiled `core`
/// keeps the options that it was compiled with, so the library must not come to depend on more of them.
#[test]
fn every_function_but_one_is_compiled_without_unaligned_accesses() {
    for option in [None, Some("--strict")] {
        let folder = TempDir::new().unwrap();
        let mut script = command(root().join("core/c/build"));
        script.env("CARGO_TARGET_DIR", folder.path()).env("RUSTFLAGS", "--emit=llvm-ir");
        stdout_of(script.args(option).arg(M4));
        let find = ["-name", "raak_c-*.ll", "-exec", "cat", "{}", "+"];
        let code = stdout_of(command("find").arg(folder.path()).args(find));

        // The line `define ... @name(...) #3 ... {` takes its options from the line `attributes #3 = ...`.
        let aligned_groups: Vec<&str> = code
            .lines()
            .filter(|line| line.contains("+strict-align"))
            .filter_map(|line| line.strip_prefix("attributes ")?.split(' ').next())
            .collect();
        let others: Vec<&str> = code
            .lines()
            .filter(|line| line.starts_with("define "))
            .filter(|line| !line.split(' ').any(|word| aligned_groups.contains(&word)))
            .collect();
        // `core::fmt::write` reads unaligned data only from a format string that has options, as in `{:4}`,
        // or a long text. The library's only format string is `{}`.
        assert!(matches!(others[..], [only] if only.contains("4core3fmt5write")), "{others:#?}");
    }
}
