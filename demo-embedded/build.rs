//! Gives each board's binary its linker scripts.

fn main() {
    for (board, script) in [("microbit", "link.x"), ("hifive1", "hifive1-link.x")] {
        println!("cargo::rustc-link-arg-bin={board}=-T{script}");
        println!("cargo::rustc-link-arg-bin={board}=-Tdefmt.x");
    }
    // Defining this name in Rust would clash with riscv-rt's default under LTO.
    println!("cargo::rustc-link-arg-bin=hifive1=--defsym=ExceptionHandler=hard_fault");
    println!("cargo::rerun-if-changed=build.rs");
}
