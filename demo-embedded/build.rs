//! Passes the linker scripts of each device to the linker, for that device's binary only.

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
    // `tiny` does not log, so it does not need `defmt.x`.
    for argument in ["-Tlink.x", concat!("-L", env!("CARGO_MANIFEST_DIR"), "/tiny")] {
        println!("cargo::rustc-link-arg-bin=tiny={argument}");
    }
    // This makes `hard_fault` the HiFive1's exception handler. A Rust function named `ExceptionHandler`
    // would clash with riscv-rt's default handler under link-time optimisation.
    println!("cargo::rustc-link-arg-bin=hifive1=--defsym=ExceptionHandler=hard_fault");
    println!("cargo::rerun-if-changed=build.rs");
}
