// The nRF51822 of a micro:bit v1: its start-up, and its UART at 115200 baud.

#include "board.h"
#include <stddef.h>

#define REGISTER(address) (*(volatile uint32_t *)(address))
#define CLOCK_START_CRYSTAL REGISTER(0x40000000)
#define CLOCK_CRYSTAL_STARTED REGISTER(0x40000100)
#define UART_START_RX REGISTER(0x40002000)
#define UART_START_TX REGISTER(0x40002008)
#define UART_RX_READY REGISTER(0x40002108)
#define UART_TX_READY REGISTER(0x4000211C)
#define UART_ERRORS REGISTER(0x40002480)
#define UART_ENABLE REGISTER(0x40002500)
#define UART_TX_PIN REGISTER(0x4000250C)
#define UART_RX_PIN REGISTER(0x40002514)
#define UART_RX REGISTER(0x40002518)
#define UART_TX REGISTER(0x4000251C)
#define UART_BAUD REGISTER(0x40002524)
#define GPIO_SET_HIGH REGISTER(0x50000508)
#define GPIO_CONFIG(pin) REGISTER(0x50000700 + 4 * (pin))

enum { TX_PIN = 24, RX_PIN = 25, OUTPUT = 3, INPUT_WITH_PULL_UP = 12 };
enum { BAUD_115200 = 0x01D7E000, ENABLED = 4 };

char receive(void) {
  while (!UART_RX_READY) {}
  // Clear the flag first, because reading UART_RX sets it again if another byte is waiting.
  UART_RX_READY = 0;
  return (char)UART_RX;
}

static void send(char byte) {
  UART_TX_READY = 0;
  UART_TX = (uint8_t)byte;
  while (!UART_TX_READY) {}
}

void print(const char *text) {
  while (*text) send(*text++);
}

void print_number(uint64_t number) {
  if (number >= 10) print_number(number / 10);
  send((char)('0' + number % 10));
}

bool take_line_fault(void) {
  uint32_t errors = UART_ERRORS;
  UART_ERRORS = errors;
  return errors != 0;
}

static void start_uart(void) {
  // The internal oscillator is too inexact for a UART.
  CLOCK_START_CRYSTAL = 1;
  while (!CLOCK_CRYSTAL_STARTED) {}
  GPIO_SET_HIGH = 1u << TX_PIN;
  GPIO_CONFIG(TX_PIN) = OUTPUT;
  GPIO_CONFIG(RX_PIN) = INPUT_WITH_PULL_UP;
  UART_TX_PIN = TX_PIN;
  UART_RX_PIN = RX_PIN;
  UART_BAUD = BAUD_115200;
  UART_ENABLE = ENABLED;
  UART_START_TX = 1;
  UART_START_RX = 1;
}

// This is the only function that raak needs from a C library. The Arm EABI has a variant for
// each alignment, and one implementation serves them all.
void __aeabi_memclr(char *to, size_t size) {
  while (size--) *to++ = 0;
}
void __aeabi_memclr4(char *, size_t) __attribute__((alias("__aeabi_memclr")));
void __aeabi_memclr8(char *, size_t) __attribute__((alias("__aeabi_memclr")));

// link.ld defines these two symbols.
extern volatile uint32_t bss_start[], bss_end[];
int main(void);

void reset(void) {
  for (volatile uint32_t *word = bss_start; word < bss_end; word++) *word = 0;
  start_uart();
  main();
}
