//! Another Rust static library, with a panic handler of its own and a path to it.

#![no_std]

#[unsafe(no_mangle)]
extern "C" fn neighbour(index: usize) -> u8 {
    b"raak"[index]
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
