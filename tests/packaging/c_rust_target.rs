//! How the CMake build derives the Rust target from `CMAKE_C_FLAGS`, and how raak.h checks the target.

use raak_tests::commands::{Outcome, command, program_path, root, run_with_input, stdout_of};
use tempfile::TempDir;

const PICO: &str = "-mcpu=cortex-m0plus -mthumb";
const PICO_2: &str = "-mcpu=cortex-m33 -mthumb -march=armv8-m.main+fp+dsp -mfloat-abi=softfp -mcmse";

/// The variables of `chip/CMakeLists.txt` that hold flags. The second one goes to `add_compile_options`, and
/// the third to `target_compile_options`.
const PLACES: [&str; 3] = ["CMAKE_C_FLAGS", "DIRECTORY_FLAGS", "TARGET_FLAGS"];
const WRONG_CHIP: &str = "#error \"this chip cannot run raak's Rust target";
const WRONG_FLOAT_ABI: &str = "#error \"raak's Rust target has another float ABI";

/// A cross build of the project in `chip`. Every call of `configure` uses the same build folder.
struct Project(TempDir);

impl Project {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Takes flags for each of the `PLACES`. An empty `target` leaves the choice to raak.
    fn configure(&self, flags: [&str; 3], target: &str) -> Outcome {
        let mut cmake = command(program_path("cmake"));
        cmake.env("CC", program_path("arm-none-eabi-gcc"));
        cmake.args(["-G", "Unix Makefiles", "-S", "tests/packaging/chip", "-B"]).arg(self.0.path());
        cmake.args(["-DCMAKE_SYSTEM_NAME=Generic", "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY"]);
        cmake.arg(format!("-DCMAKE_MAKE_PROGRAM={}", program_path("make")));
        cmake.arg(format!("-DCMAKE_OBJCOPY={}", binutil("objcopy")));
        cmake.arg(format!("-DRAAK_RUST_TARGET={target}"));
        for (place, flags) in PLACES.iter().zip(flags) {
            cmake.arg(format!("-D{place}={}", imitate_riscv(flags)));
        }
        let mut outcome = run_with_input(&mut cmake, "");
        // CMake wraps its messages.
        outcome.stderr = outcome.stderr.split_whitespace().collect::<Vec<_>>().join(" ");
        outcome
    }

    fn assert_derives(&self, flags: &str, expected: &str) {
        let outcome = self.configure([flags, "", ""], "");
        assert_eq!((outcome.status, &*outcome.stderr), (Some(0), ""), "{flags}");
        assert!(outcome.stdout.contains(&format!("of raak: {expected}\n")), "{flags}: {outcome:?}");
    }

    /// Compiles the project's C file afresh. The Make target `app/fast` does not build the library first.
    fn compile(&self, flags: [&str; 3], target: &str) -> Outcome {
        let outcome = self.configure(flags, target);
        assert_eq!((outcome.status, &*outcome.stderr), (Some(0), ""), "{flags:?} {target}");
        let mut cmake = command(program_path("cmake"));
        cmake.arg("--build").arg(self.0.path()).args(["--target", "app/fast", "--", "--always-make"]);
        run_with_input(&mut cmake, "")
    }

    fn assert_refuses(&self, flags: [&str; 3], target: &str, error: &str) {
        let outcome = self.compile(flags, target);
        assert!(
            outcome.status != Some(0) && outcome.stderr.contains(error),
            "{flags:?} {target}: {outcome:?}"
        );
    }

    /// Builds the library, and returns the ARM attributes of its object, which name the architecture.
    fn build(&self) -> String {
        stdout_of(command(program_path("cmake")).arg("--build").arg(self.0.path()));
        stdout_of(command(binutil("readelf")).arg("-A").arg(self.0.path().join("raak/libraak.a")))
    }
}

/// The same flags in each of the `PLACES` in turn.
fn in_each_place(flags: &str) -> [[&str; 3]; 3] {
    [[flags, "", ""], ["", flags, ""], ["", "", flags]]
}

fn binutil(name: &str) -> String {
    let option = format!("-print-prog-name={name}");
    stdout_of(command(program_path("arm-none-eabi-gcc")).arg(option)).trim_end().into()
}

/// The tests have no RISC-V compiler. For flags such as `-march=rv32imc -mabi=ilp32`, this makes the
/// ARM compiler define the macros that the RISC-V C API specifies. Other flags stay as they are.
fn imitate_riscv(flags: &str) -> String {
    let Some((isa, abi)) = flags.strip_prefix("-march=rv").and_then(|rest| rest.split_once(" -mabi=")) else {
        return flags.into();
    };
    let (isa, has_zca) = isa.strip_suffix("_zca").map_or((isa, false), |isa| (isa, true));
    let (bits, extensions) = isa.split_at(2);
    let float_abi = if abi.ends_with('f') { "single" } else { "soft" };
    // ARMv4 has no Thumb instructions, so no ARM target fits it.
    let mut flags = format!("-march=armv4 -D__riscv_xlen={bits} -D__riscv_float_abi_{float_abi}");
    for (extension, name) in [('e', "32e"), ('m', "muldiv"), ('a', "atomic"), ('c', "compressed")] {
        if extensions.contains(extension) {
            flags += &format!(" -D__riscv_{name}");
        }
    }
    if has_zca { flags + " -D__riscv_zca" } else { flags }
}

/// Clang defines only `__riscv_zca` for the Pico SDK's options for the RP2350.
#[test]
fn zca_counts_as_compressed_instructions() {
    let project = Project::new();
    project.assert_derives("-march=rv32ima_zca -mabi=ilp32", "riscv32imac-unknown-none-elf");
    project.assert_derives("-march=rv32im_zca -mabi=ilp32", "riscv32imc-unknown-none-elf");
}

#[test]
fn every_row_of_the_manuals_table_is_derived() {
    let project = Project::new();
    let page = std::fs::read_to_string(root().join("docs/c.md")).unwrap();
    let rows: Vec<&str> = page.lines().filter(|line| line.starts_with("| `-m")).collect();
    assert_eq!(rows.len(), 6);
    for row in rows {
        let cells: Vec<Vec<&str>> =
            row.split('|').map(|cell| cell.split('`').skip(1).step_by(2).collect()).collect();
        for flags in &cells[1] {
            project.assert_derives(flags, cells[2][0]);
            if let Some(hard_float_target) = cells[3].first() {
                project.assert_derives(&format!("{flags} -mfloat-abi=softfp"), cells[2][0]);
                project.assert_derives(&format!("{flags} -mfloat-abi=hard"), hard_float_target);
            }
        }
    }
}

#[test]
fn another_cortex_m_gets_the_newest_target_that_it_can_run() {
    let project = Project::new();
    project.assert_derives("-mcpu=cortex-m23", "thumbv6m-none-eabi");
    project.assert_derives("-mcpu=cortex-m55 -mfloat-abi=hard", "thumbv8m.main-none-eabihf");
    project.assert_derives("-march=armv7e-m", "thumbv7em-none-eabi");
}

/// Such a project gives its header folders later, for example with `include_directories`.
#[test]
fn the_target_is_derived_even_if_the_flags_hide_the_standard_headers() {
    Project::new().assert_derives("-mcpu=cortex-m3 -nostdinc -Wunused-macros -Werror", "thumbv7m-none-eabi");
}

#[test]
fn any_other_cross_build_must_set_the_target() {
    let project = Project::new();
    for flags in [
        "",
        "-mcpu=cortex-a7",
        "-mcpu=cortex-r5 -mthumb",
        "-march=rv32im -mabi=ilp32",
        "-march=rv32emc -mabi=ilp32e",
        "-march=rv32imafc -mabi=ilp32f",
        "-march=rv64imac -mabi=lp64",
    ] {
        let refusal = project.configure([flags, "", ""], "");
        assert_eq!(refusal.status, Some(1), "{flags}");
        assert!(refusal.stderr.contains("must set RAAK_RUST_TARGET"), "{refusal:?}");
    }
}

#[test]
fn a_wrong_target_is_refused_wherever_the_flags_are() {
    let project = Project::new();
    // ESP-IDF passes its flags in a response file.
    let response_file = project.0.path().join("flags");
    std::fs::write(&response_file, PICO).unwrap();
    for flags in [PICO, &format!("@{}", response_file.display())].into_iter().flat_map(in_each_place) {
        project.assert_refuses(flags, "thumbv7em-none-eabi", WRONG_CHIP);
        assert_eq!(project.compile(flags, "thumbv6m-none-eabi").status, Some(0), "{flags:?}");
    }
}

#[test]
fn a_derived_target_is_refused_if_later_flags_name_an_older_chip() {
    Project::new().assert_refuses(["-mcpu=cortex-m4", "", PICO], "", WRONG_CHIP);
}

#[test]
fn a_target_that_the_chip_cannot_run_is_refused() {
    let project = Project::new();
    for (flags, target) in [
        ("-mcpu=cortex-m0plus", "thumbv8m.main-none-eabi"),
        ("-mcpu=cortex-m0plus", "thumbv8m.base-none-eabi"),
        ("-mcpu=cortex-m0plus", "riscv32imac-unknown-none-elf"),
        ("-mcpu=cortex-m0", "thumbv7m-none-eabi"),
        ("-mcpu=cortex-m23", "thumbv7m-none-eabi"),
        ("-mcpu=cortex-m23", "thumbv8m.main-none-eabi"),
        ("-mcpu=cortex-m3", "thumbv7em-none-eabi"),
        ("-mcpu=cortex-m33+nodsp", "thumbv7em-none-eabi"),
        ("-mcpu=cortex-m7", "thumbv8m.main-none-eabi"),
        ("-mcpu=arm7tdmi", "thumbv6m-none-eabi"),
        ("-march=rv32imc -mabi=ilp32", "riscv32imac-unknown-none-elf"),
        ("-march=rv32imc -mabi=ilp32", "riscv32ima-unknown-none-elf"),
        ("-march=rv32im -mabi=ilp32", "riscv32imc-unknown-none-elf"),
        ("-march=rv32ic -mabi=ilp32", "riscv32im-unknown-none-elf"),
        ("-march=rv32imaf -mabi=ilp32f", "riscv32imafc-unknown-none-elf"),
        ("-march=rv32imac -mabi=ilp32", "thumbv6m-none-eabi"),
    ] {
        project.assert_refuses(["", "", flags], target, WRONG_CHIP);
    }
}

#[test]
fn a_target_with_another_float_abi_is_refused() {
    let project = Project::new();
    for (flags, target) in [
        (PICO_2, "thumbv8m.main-none-eabihf"),
        ("-mcpu=cortex-m4 -mfloat-abi=soft", "thumbv7em-none-eabihf"),
        ("-mcpu=cortex-m4 -mfloat-abi=hard", "thumbv7em-none-eabi"),
        ("-march=rv32imafc -mabi=ilp32f", "riscv32imac-unknown-none-elf"),
    ] {
        project.assert_refuses(["", "", flags], target, WRONG_FLOAT_ABI);
    }
}

#[test]
fn a_target_that_the_chip_can_run_is_kept() {
    let project = Project::new();
    for (flags, target) in [
        ([PICO_2, "", ""], "thumbv6m-none-eabi"),
        ([PICO_2, "", ""], "thumbv7em-none-eabi"),
        (["", PICO_2, ""], "thumbv8m.main-none-eabi"),
        (["", "", "-mcpu=cortex-m4"], "thumbv7m-none-eabi"),
        (["-mcpu=cortex-m4", "", "-mfloat-abi=hard"], "thumbv7em-none-eabihf"),
        ([PICO, "", "-mcpu=cortex-m4"], "thumbv7em-none-eabi"),
        (["-mcpu=cortex-m23", "", ""], "thumbv8m.base-none-eabi"),
        (["-mcpu=cortex-a7", "", ""], "armv7a-none-eabi"),
        (["-march=rv32imac -mabi=ilp32", "", ""], "riscv32imc-unknown-none-elf"),
        (["-march=rv32imafc -mabi=ilp32f", "", ""], "riscv32imafc-unknown-none-elf"),
        // Another compiler than gcc or Clang may not describe the chip in its macros.
        (["", "", "-U__GNUC__"], "thumbv7em-none-eabihf"),
    ] {
        let outcome = project.compile(flags, target);
        assert_eq!((outcome.status, &*outcome.stderr), (Some(0), ""), "{flags:?} {target}");
    }
}

#[test]
fn going_back_from_a_pico_2_to_a_pico_builds_the_library_again() {
    let project = Project::new();
    project.assert_derives(PICO_2, "thumbv8m.main-none-eabi");
    assert!(project.build().contains("Tag_CPU_arch: v8-M.mainline"));
    project.assert_derives(PICO, "thumbv6m-none-eabi");
    assert!(project.build().contains("Tag_CPU_arch: v6S-M"));
}
