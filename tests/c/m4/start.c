// Switches the FPU on, and leaves the rest of the start-up to newlib.

#include <stdint.h>
#include <stdlib.h>

#define COPROCESSOR_ACCESS (*(volatile uint32_t *)0xE000ED88)
#define FULL_ACCESS_TO_FPU (0xFu << 20)
#define STACK_TOP 0x20400000

void _start(void);

static void reset(void) {
  COPROCESSOR_ACCESS |= FULL_ACCESS_TO_FPU;
  __asm__ volatile("dsb; isb");
  _start();
}

// The stack, and the handlers of reset, NMI and hard fault.
__attribute__((section(".vectors"))) void (*const vectors[])(void) = {(void (*)(void))STACK_TOP, reset, abort, abort};
