//! How the CMake build derives the Rust target from `CMAKE_C_FLAGS`, and checks one that is set.

use raak_tests::commands::{Outcome, command, program_path, root, run_with_input, stdout_of};
use tempfile::TempDir;

const PICO: &str = "-mcpu=cortex-m0plus -mthumb";
const PICO_2: &str = "-mcpu=cortex-m33 -mthumb -march=armv8-m.main+fp+dsp -mfloat-abi=softfp -mcmse";

/// A cross build of `core/c` alone. Every call of `configure` uses the same build folder.
struct Project(TempDir);

impl Project {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// An empty `target` leaves `RAAK_RUST_TARGET` unset.
    fn configure(&self, flags: &str, target: &str) -> Outcome {
        let mut cmake = command(program_path("cmake"));
        cmake.env("CC", program_path("arm-none-eabi-gcc"));
        cmake.args(["-G", "Unix Makefiles", "-S", "core/c", "-B"]).arg(self.0.path());
        cmake.args(["-DCMAKE_SYSTEM_NAME=Generic", "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY"]);
        cmake.arg(format!("-DCMAKE_MAKE_PROGRAM={}", program_path("make")));
        cmake.arg(format!("-DCMAKE_OBJCOPY={}", binutil("objcopy")));
        cmake.arg(format!("-DCMAKE_C_FLAGS={}", imitate_riscv(flags)));
        if !target.is_empty() {
            cmake.arg(format!("-DRAAK_RUST_TARGET={target}"));
        }
        let mut outcome = run_with_input(&mut cmake, "");
        // CMake wraps its messages.
        outcome.stderr = outcome.stderr.split_whitespace().collect::<Vec<_>>().join(" ");
        outcome
    }

    fn assert_chooses(&self, flags: &str, target: &str, expected: &str) {
        let outcome = self.configure(flags, target);
        assert_eq!((outcome.status, &*outcome.stderr), (Some(0), ""), "{flags}");
        assert!(outcome.stdout.contains(&format!("of raak: {expected}\n")), "{flags}: {outcome:?}");
    }

    /// Builds the library, and returns the ARM attributes of its object, which name the architecture.
    fn build(&self) -> String {
        stdout_of(command(program_path("cmake")).arg("--build").arg(self.0.path()));
        stdout_of(command(binutil("readelf")).arg("-A").arg(self.0.path().join("libraak.a")))
    }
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
    let (bits, extensions) = isa.split_at(2);
    let float_abi = if abi.ends_with('f') { "single" } else { "soft" };
    // ARMv4 has no Thumb instructions, so no ARM target fits it.
    let mut flags = format!("-march=armv4 -D__riscv_xlen={bits} -D__riscv_float_abi_{float_abi}");
    for (extension, name) in [('e', "32e"), ('m', "muldiv"), ('a', "atomic"), ('c', "compressed")] {
        if extensions.contains(extension) {
            flags += &format!(" -D__riscv_{name}");
        }
    }
    flags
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
            project.assert_chooses(flags, "", cells[2][0]);
            if let Some(hard_float_target) = cells[3].first() {
                project.assert_chooses(&format!("{flags} -mfloat-abi=softfp"), "", cells[2][0]);
                project.assert_chooses(&format!("{flags} -mfloat-abi=hard"), "", hard_float_target);
            }
        }
    }
}

#[test]
fn another_cortex_m_gets_the_newest_target_that_it_can_run() {
    let project = Project::new();
    project.assert_chooses("-mcpu=cortex-m23", "", "thumbv6m-none-eabi");
    project.assert_chooses("-mcpu=cortex-m55 -mfloat-abi=hard", "", "thumbv8m.main-none-eabihf");
    project.assert_chooses("-march=armv7e-m", "", "thumbv7em-none-eabi");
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
        let refusal = project.configure(flags, "");
        assert_eq!(refusal.status, Some(1), "{flags}");
        assert!(refusal.stderr.contains("must set RAAK_RUST_TARGET"), "{refusal:?}");
    }
}

#[test]
fn a_target_that_the_chip_cannot_run_is_refused_with_both_names() {
    let project = Project::new();
    for (flags, target) in [
        ("-mcpu=cortex-m0plus", "thumbv8m.main-none-eabi"),
        ("-mcpu=cortex-m0plus", "thumbv8m.base-none-eabi"),
        ("-mcpu=cortex-m0plus", "riscv32imac-unknown-none-elf"),
        ("-mcpu=cortex-m0", "thumbv7m-none-eabi"),
        ("-mcpu=cortex-m23", "thumbv7m-none-eabi"),
        ("-mcpu=cortex-m3", "thumbv7em-none-eabi"),
        ("-mcpu=cortex-m33+nodsp", "thumbv7em-none-eabi"),
        ("-mcpu=cortex-m7", "thumbv8m.main-none-eabi"),
        ("-mcpu=cortex-m4 -mfloat-abi=soft", "thumbv7em-none-eabihf"),
        ("-march=rv32imc -mabi=ilp32", "riscv32imac-unknown-none-elf"),
        ("-march=rv32im -mabi=ilp32", "riscv32imc-unknown-none-elf"),
        ("-march=rv32imac -mabi=ilp32", "thumbv6m-none-eabi"),
    ] {
        let refusal = project.configure(flags, target);
        let chip = imitate_riscv(flags).split(" -D").next().unwrap().to_owned();
        let expected = format!("is {target}, but the chip in CMAKE_C_FLAGS ({chip}) cannot run");
        assert!(refusal.status == Some(1) && refusal.stderr.contains(&expected), "{flags}: {refusal:?}");
    }
}

#[test]
fn a_target_that_the_chip_may_run_is_kept() {
    let project = Project::new();
    for (flags, target) in [
        (PICO_2, "thumbv6m-none-eabi"),
        (PICO_2, "thumbv7em-none-eabi"),
        ("-mcpu=cortex-m4", "thumbv7m-none-eabi"),
        ("-mcpu=cortex-m23", "thumbv8m.base-none-eabi"),
        ("-mcpu=cortex-a7", "armv7a-none-eabi"),
        ("-march=rv32imac -mabi=ilp32", "riscv32imc-unknown-none-elf"),
        // These projects give the chip or the float ABI in `target_compile_options`.
        ("", "thumbv8m.main-none-eabi"),
        ("-mthumb -Wa,-mcpu=cortex-m4", "thumbv7em-none-eabi"),
        ("-mcpu=cortex-m4", "thumbv7em-none-eabihf"),
    ] {
        project.assert_chooses(flags, target, target);
    }
}

#[test]
fn a_target_with_another_float_abi_gets_a_warning() {
    let project = Project::new();
    for (flags, target, fitting) in [
        (PICO_2, "thumbv8m.main-none-eabihf", "thumbv8m.main-none-eabi"),
        ("-mcpu=cortex-m4 -mfloat-abi=hard", "thumbv7em-none-eabi", "thumbv7em-none-eabihf"),
    ] {
        let outcome = project.configure(flags, target);
        assert_eq!(outcome.status, Some(0), "{outcome:?}");
        assert!(outcome.stderr.contains("another float ABI"), "{outcome:?}");
        assert!(outcome.stderr.contains(&format!("Set it to {fitting},")), "{outcome:?}");
    }
}

#[test]
fn going_back_from_a_pico_2_to_a_pico_builds_the_library_again() {
    let project = Project::new();
    project.assert_chooses(PICO_2, "", "thumbv8m.main-none-eabi");
    assert!(project.build().contains("Tag_CPU_arch: v8-M.mainline"));
    project.assert_chooses(PICO, "", "thumbv6m-none-eabi");
    assert!(project.build().contains("Tag_CPU_arch: v6S-M"));
}
