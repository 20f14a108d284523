// Makes every unaligned access a fault, as a project that is built with -mno-unaligned-access may do.

#include <stdint.h>
#include <string.h>

#define CONFIGURATION_AND_CONTROL (*(volatile uint32_t *)0xE000ED14)
#define UNALIGN_TRP (1u << 3)

__attribute__((constructor)) static void trap_unaligned_accesses(void) {
  CONFIGURATION_AND_CONTROL |= UNALIGN_TRP;
  __asm__ volatile("dsb; isb");
}

// newlib's memcpy for this chip makes unaligned accesses, so such a project must bring its own.
void *memcpy(void *to, const void *from, size_t size) {
  for (size_t index = 0; index < size; index++) ((volatile char *)to)[index] = ((const char *)from)[index];
  return to;
}
