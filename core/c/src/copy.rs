//! The library's own copy of bytes that may be unaligned, for ARM firmware.
//!
//! newlib's `memcpy` copies such bytes with unaligned accesses, which firmware may trap. This one copies a
//! byte at a time. Aligned copies have other names, such as `__aeabi_memcpy4`, and still go to the C library.
//!
//! It is in assembly so that its name stays local: only raak's calls use it, and never the program's.

core::arch::global_asm!(
    r#".pushsection .text.raak_copy, "ax", %progbits"#,
    ".p2align 2",
    ".type __aeabi_memcpy, %function",
    // r0 is the destination, r1 is the source, and r2 is the length.
    "__aeabi_memcpy:",
    "   b 3f",
    "2: ldrb r3, [r1, r2]",
    "   strb r3, [r0, r2]",
    "3: subs r2, #1",
    "   bcs 2b",
    "   bx lr",
    ".popsection",
);
