//! The parsers of [`raak_core`] for C. The comments on the public items become `include/raak.h`.

// Only unwinding needs `std`. The profile `firmware` aborts on a panic, so it needs no `std` even on a host.
#![cfg_attr(panic = "abort", no_std)]
#![allow(unsafe_code, reason = "C hands over raw pointers")]
#![allow(non_camel_case_types, reason = "these are the names in C")]
#![allow(clippy::missing_safety_doc, reason = "the header states the one rule for all pointers")]
#![allow(
    unused_attributes,
    reason = "cbindgen needs `no_mangle` beside an `export_name` that it cannot read"
)]

/// The symbol of an init function, which ends in this release's version: `raak_bingo_init_0_5_0`. The header
/// adds the same ending. A program that was compiled with another release's header then fails to link,
/// rather than pass a state of the wrong size.
macro_rules! versioned {
    ($name:literal) => {
        concat!(
            $name,
            "_",
            env!("CARGO_PKG_VERSION_MAJOR"),
            "_",
            env!("CARGO_PKG_VERSION_MINOR"),
            "_",
            env!("CARGO_PKG_VERSION_PATCH")
        )
    };
}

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
