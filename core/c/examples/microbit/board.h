// The functions that main.c needs from the hardware. For another chip, replace board.c and link.ld.

#include <stdbool.h>
#include <stdint.h>

char receive(void);
void print(const char *text);
void print_number(uint64_t number);
// Whether the UART has lost or garbled a byte since the last call.
bool take_line_fault(void);
