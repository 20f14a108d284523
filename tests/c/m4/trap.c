// Makes every unaligned access a fault, as a project that is built with -mno-unaligned-access may do.
//
// newlib's memcpy makes such accesses. The test's own C code needs it too, so the linker's --wrap turns the
// trap off around those calls. Rust calls memcpy by its EABI names, and these reach newlib with the trap on.

#include <stddef.h>
#include <stdint.h>

#define CONFIGURATION_AND_CONTROL (*(volatile uint32_t *)0xE000ED14)
#define UNALIGN_TRP (1u << 3)

void *__real_memcpy(void *to, const void *from, size_t size);

static void set_configuration(uint32_t value) {
  CONFIGURATION_AND_CONTROL = value;
  __asm__ volatile("dsb; isb");
}

__attribute__((constructor)) static void trap_unaligned_accesses(void) {
  set_configuration(CONFIGURATION_AND_CONTROL | UNALIGN_TRP);
}

void *__wrap_memcpy(void *to, const void *from, size_t size) {
  uint32_t saved = CONFIGURATION_AND_CONTROL;
  set_configuration(saved & ~UNALIGN_TRP);
  __real_memcpy(to, from, size);
  set_configuration(saved);
  return to;
}

__attribute__((weak)) void __aeabi_memcpy(void *to, const void *from, size_t size) {
  __real_memcpy(to, from, size);
}
void __aeabi_memcpy4(void *, const void *, size_t) __attribute__((weak, alias("__aeabi_memcpy")));
void __aeabi_memcpy8(void *, const void *, size_t) __attribute__((weak, alias("__aeabi_memcpy")));
