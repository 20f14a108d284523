//! Gives each board's binary its linker scripts.

fn main() {
    for (board, script) in [("microbit", "link.x"), ("hifive1", "hifive1-link.x")] {
        println!("cargo::rustc-link-arg-bin={board}=-T{script}");
        println!("cargo::rustc-link-arg-bin={board}=-Tdefmt.x");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
