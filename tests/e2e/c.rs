//! The header, the functions behind it, and the example firmware in C.

use raak_tests::commands::{command, program_path, root, run_with_input, sample, stdout_of};
use raak_tests::emulator::{Board, Emulator};
use raak_tests::footprint::{c_firmware, symbols};

const WARNINGS: [&str; 6] = ["-Wall", "-Wextra", "-Wundef", "-pedantic", "-Werror", "-Icore/c/include"];

#[test]
fn the_header_is_what_the_code_gives() {
    let folder = root().join("core/c");
    let config = cbindgen::Config::from_file(folder.join("cbindgen.toml")).unwrap();
    let bindings =
        cbindgen::Builder::new().with_config(config).with_src(folder.join("src/lib.rs")).generate().unwrap();
    let header = folder.join("include/raak.h");
    if std::env::var_os("RAAK_BLESS").is_some() {
        bindings.write_to_file(&header);
    }
    let mut generated = Vec::new();
    bindings.write(&mut generated);
    assert!(
        generated == std::fs::read(header).unwrap(),
        "run this test with RAAK_BLESS=1, and read the change"
    );
}

#[test]
fn the_header_is_clean_c99_and_cpp_and_refuses_packed_structs() {
    let compile = |compiler: &str, options: &str, prelude: &str| {
        let mut compiler = command(compiler);
        compiler.args(WARNINGS).args(options.split(' ')).args(["-ffreestanding", "-fsyntax-only", "-"]);
        run_with_input(&mut compiler, format!("{prelude}#include \"raak.h\"\n"))
    };
    let cross = program_path("arm-none-eabi-gcc");
    for (compiler, options) in
        [("cc", "-std=c99 -xc"), (&cross, "-std=c99 -xc"), (&cross, "-std=c++11 -xc++")]
    {
        let outcome = compile(compiler, options, "");
        assert_eq!((outcome.status, &*outcome.stderr), (Some(0), ""), "{compiler} {options}");
        for (option, prelude) in [(" -fpack-struct", ""), (" -fpack-struct=4", ""), ("", "#pragma pack(4)\n")]
        {
            let refusal = compile(compiler, &format!("{options}{option}"), prelude);
            assert!(
                refusal.stderr.contains("must_not_be_packed"),
                "{options}{option} {prelude}: {refusal:?}"
            );
        }
    }
}

/// The tests have no 16-bit compiler, so this gives gcc the `size_t` of one.
#[test]
fn a_16_bit_target_gets_one_plain_error() {
    let mut gcc = command(program_path("arm-none-eabi-gcc"));
    gcc.args(["-U__SIZE_TYPE__", "-D__SIZE_TYPE__=__UINT16_TYPE__"]);
    gcc.args(["-U__SIZE_MAX__", "-D__SIZE_MAX__=__UINT16_MAX__"]);
    // Such a chip also aligns a `uint64_t` as a packed struct does.
    gcc.args(["-fpack-struct=2", "-Icore/c/include", "-ffreestanding", "-fsyntax-only", "-xc", "-"]);
    let outcome = run_with_input(&mut gcc, "#include \"raak.h\"\n".repeat(2));
    let errors: Vec<_> =
        outcome.stderr.lines().filter_map(|line| Some(line.split_once("error: ")?.1)).collect();
    assert_eq!(errors, ["#error \"raak needs a 32-bit or 64-bit target\""]);
}

#[test]
fn the_whole_interface_holds_under_the_sanitizers() {
    let folder = tempfile::TempDir::new().unwrap();
    let program = folder.path().join("program");
    for (parsers, option) in [("lenient", None), ("strict", Some("--strict"))] {
        let archive = stdout_of(command(root().join("core/c/build")).args(option));
        let mut compiler = command("cc");
        compiler.args(WARNINGS).args(["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]);
        stdout_of(compiler.args(["tests/c/interface.c", archive.trim_end(), "-lm", "-o"]).arg(&program));
        assert_eq!(stdout_of(command(&program).arg(parsers)), "all held\n");
    }
}

#[test]
fn the_example_firmware_answers_on_the_microbit() {
    for (parsers, without_digit) in [
        ("", "11\r\nwarning: no digit at line 1"),
        ("--strict", "error: found a line without a digit, expected one in each, at line 1"),
    ] {
        let mut board = Emulator::start(Board::Microbit.qemu().arg("-kernel").arg(c_firmware(parsers)));
        for (puzzle, document, expected) in [
            ('b', sample("boards01.txt"), "4512"),
            ('t', sample("data.txt"), "142"),
            ('z', sample("rooster.txt"), "Raak"),
            ('t', "x\n1".into(), without_digit),
            ('b', "1,256".into(), "error: found too large a number, expected at most 255, at line 1"),
        ] {
            board.write(format!("{puzzle}{document}\x04"));
            assert_eq!(board.read_until("\n> "), format!("{expected}\r\n\r\n> "));
        }
    }
}

#[test]
fn a_program_links_only_what_it_calls() {
    let puzzles = ["bingo", "trebuchet", "zeeslag"];
    let extras = ["Array", "raak_zeeslag_grid", "Display"];
    for used in puzzles {
        let elf = c_firmware(&format!("tests/c/{used}.c"));
        for part in puzzles.into_iter().chain(extras) {
            assert_eq!(symbols(&elf, part).is_empty(), part != used, "{part} in {used}");
        }
    }
    // This shows that the searches above find these symbols when they are linked.
    let elf = c_firmware("tests/c/extras.c");
    assert_eq!(extras.map(|part| symbols(&elf, part).is_empty()), [false; 3]);
}

#[test]
fn the_strict_library_has_no_lenient_code() {
    assert_eq!(
        ["", "--strict"].map(|parsers| symbols(&c_firmware(parsers), "lenient").is_empty()),
        [false, true]
    );
}

#[test]
fn a_header_from_another_release_does_not_link() {
    let folder = tempfile::TempDir::new().unwrap();
    let archive = stdout_of(&mut command(root().join("core/c/build")));
    let header = std::fs::read_to_string(root().join("core/c/include/raak.h")).unwrap();
    let ending = format!("##_{}", env!("CARGO_PKG_VERSION").replace('.', "_"));
    let inits: Vec<&str> = header
        .split(['(', ' '])
        .filter(|word| word.starts_with("raak_") && word.contains("_init") && !word.contains(['\n', ')']))
        .collect();
    assert!(inits.contains(&"raak_zeeslag_init_grid"));
    // Neither a name without a version nor one with another version may link.
    for (other, links) in [(&*ending, true), ("", false), ("##_0_0_1", false)] {
        let uses: String = inits.iter().map(|name| format!("(void (*)(void)){name},")).collect();
        let program = format!(
            "{}void (*all[])(void) = {{{uses}}};\nint main(void) {{}}\n",
            header.replace(&ending, other)
        );
        let mut compiler = command("cc");
        compiler.args(["-xc", "-", "-xnone", archive.trim_end(), "-o"]).arg(folder.path().join("program"));
        let outcome = run_with_input(&mut compiler, program);
        assert_eq!(outcome.status == Some(0), links, "{outcome:?}");
        assert!(links || inits.iter().all(|name| outcome.stderr.contains(name)), "{outcome:?}");
    }
}
