//! The board file of every probe: a micro:bit whose input is already in flash.

#![allow(unsafe_code, reason = "a board file owns the memory map")]

/// Where the benchmark loads a length of four bytes, and then that many bytes.
const INPUT: usize = 0x1_0000;

#[cortex_m_rt::entry]
fn main() -> ! {
    // SAFETY: this is flash that the linker leaves free and nothing writes to.
    let input = unsafe { core::slice::from_raw_parts((INPUT + 4) as *const u8, *(INPUT as *const usize)) };
    let answered = crate::probe(input);
    // QEMU exits on the reset, so a run that ends has had an answer.
    while !core::hint::black_box(answered) {}
    cortex_m::peripheral::SCB::sys_reset()
}

/// Nothing defines this function, so a probe links only if the optimiser has removed every panic.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn a_panic_path_is_left() -> !;
    }
    a_panic_path_is_left()
}
