//! Gives each board's binary its linker scripts.

fn main() {
    let pico: &[&str] = if cfg!(feature = "pico2") {
        &["--nmagic", "-Tlink.x", concat!("-L", env!("CARGO_MANIFEST_DIR"), "/pico2")]
    } else {
        &["--nmagic", "-Tlink.x", "-Tlink-rp.x", concat!("-L", env!("CARGO_MANIFEST_DIR"), "/pico")]
    };
    let boards = [("pico", pico), ("microbit", &["-Tlink.x"]), ("hifive1", &["-Thifive1-link.x"])];
    for (board, arguments) in boards {
        for argument in arguments.iter().chain(&["-Tdefmt.x"]) {
            println!("cargo::rustc-link-arg-bin={board}={argument}");
        }
    }
    // It has no log, and so no `defmt.x`.
    for argument in ["-Tlink.x", concat!("-L", env!("CARGO_MANIFEST_DIR"), "/tiny")] {
        println!("cargo::rustc-link-arg-bin=tiny={argument}");
    }
    // Defining this name in Rust would clash with riscv-rt's default under LTO.
    println!("cargo::rustc-link-arg-bin=hifive1=--defsym=ExceptionHandler=hard_fault");
    println!("cargo::rerun-if-changed=build.rs");
}
