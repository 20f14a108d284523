//! The library's own `memcpy`, for ARM firmware.
//!
//! newlib's `memcpy` makes unaligned accesses, which firmware may trap. It does so even between aligned
//! addresses, for a length such as 7. This one copies a byte at a time, which is enough for raak's few copies.
//!
//! It is in assembly so that its names stay local: only raak's calls use it, and never the program's.

core::arch::global_asm!(
    r#".pushsection .text.raak_copy, "ax", %progbits"#,
    ".p2align 2",
    ".type __aeabi_memcpy, %function",
    ".type __aeabi_memcpy4, %function",
    ".type __aeabi_memcpy8, %function",
    // r0 is the destination, r1 is the source, and r2 is the length.
    "__aeabi_memcpy:",
    "__aeabi_memcpy4:",
    "__aeabi_memcpy8:",
    "   b 3f",
    "2: ldrb r3, [r1, r2]",
    "   strb r3, [r0, r2]",
    "3: subs r2, #1",
    "   bcs 2b",
    "   bx lr",
    ".popsection",
);
