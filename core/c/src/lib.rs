//! The parsers of [`raak_core`] for C. The comments on the public items become `include/raak.h`.

// Only unwinding needs `std`. The profile `firmware` aborts on a panic, so it needs no `std` even on a host.
#![cfg_attr(panic = "abort", no_std)]
#![allow(unsafe_code, reason = "C hands over raw pointers")]
#![allow(non_camel_case_types, reason = "these are the names in C")]
#![allow(clippy::missing_safety_doc, reason = "the header states the one rule for all pointers")]

pub mod array;
pub mod bingo;
#[cfg(all(target_arch = "arm", target_os = "none"))]
mod copy;
pub mod error;
mod state;
pub mod trebuchet;
pub mod zeeslag;

/// A static library without `std` must have a panic handler. The tests show that no parser reaches it.
#[cfg(panic = "abort")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
