//! Gives each board's binary its linker scripts.

fn main() {
    for (board, script) in [("microbit", "link.x"), ("hifive1", "hifive1-link.x")] {
        println!("cargo::rustc-link-arg-bin={board}=-T{script}");
        println!("cargo::rustc-link-arg-bin={board}=-Tdefmt.x");
    }
    // The variants for aligned memory are faster, which nothing here needs, and take 550 bytes.
    for name in ["__aeabi_memclr", "__aeabi_memcpy"] {
        println!("cargo::rustc-link-arg-bin=microbit=--defsym={name}4={name}");
        println!("cargo::rustc-link-arg-bin=microbit=--defsym={name}8={name}");
    }
    // Defining this name in Rust would clash with riscv-rt's default under LTO.
    println!("cargo::rustc-link-arg-bin=hifive1=--defsym=ExceptionHandler=hard_fault");
    println!("cargo::rerun-if-changed=build.rs");
}
