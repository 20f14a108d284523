// Answers the three puzzles over the serial port of a BBC micro:bit v1, without a C library.
//
// Send b, t or z to pick the puzzle, then its document, and then Ctrl-D. Wait for the reply before
// you send the next document: the UART holds only six bytes.

#include "board.h"
#include "raak.h"

#define CTRL_D 0x04

static union {
  raak_bingo bingo;
  raak_trebuchet trebuchet;
  raak_zeeslag zeeslag;
} state;

static char message[RAAK_MESSAGE_BYTES];

static void print_line(const char *label, uint64_t number) {
  print(label);
  print_number(number);
  print("\r\n");
}

static void warn(const char *text, uint64_t number) {
  if (number != 0) print_line(text, number);
}

static void print_error(const raak_error *error) {
  print("error: ");
  print(message);
  print_line(", at line ", error->line);
}

// Errors are sticky, so it is enough to check the code that finish returns.
static void bingo(void) {
  raak_bingo_result result;
  raak_error error;
  raak_bingo_init(&state.bingo, /* last */ false);
  for (char byte; (byte = receive()) != CTRL_D;) raak_bingo_feed(&state.bingo, &byte, 1);
  if (raak_bingo_finish(&state.bingo, &result) == RAAK_OK) {
    print_line("", result.score);
    warn("warning: a tie with board ", result.tied_board);
  } else {
    raak_bingo_error(&state.bingo, &error);
    raak_bingo_message(&state.bingo, message, sizeof message);
    print_error(&error);
  }
}

static void trebuchet(void) {
  raak_trebuchet_result result;
  raak_error error;
  raak_trebuchet_init(&state.trebuchet, /* words */ false);
  for (char byte; (byte = receive()) != CTRL_D;) raak_trebuchet_feed(&state.trebuchet, &byte, 1);
  if (raak_trebuchet_finish(&state.trebuchet, &result) == RAAK_OK) {
    print_line("", result.sum);
    warn("warning: no digit at line ", result.first_digitless_line);
  } else {
    raak_trebuchet_error(&state.trebuchet, &error);
    raak_trebuchet_message(&state.trebuchet, message, sizeof message);
    print_error(&error);
  }
}

static void on_shot(void *context, char letter, uint8_t number, bool raak) {
  (void)context, (void)letter, (void)number;
  print(raak ? "Raak\r\n" : "Water\r\n");
}

static void zeeslag(void) {
  raak_error error;
  raak_zeeslag_init(&state.zeeslag, /* letter_is_row */ false, on_shot, NULL);
  for (char byte; (byte = receive()) != CTRL_D;) raak_zeeslag_feed(&state.zeeslag, &byte, 1);
  if (raak_zeeslag_finish(&state.zeeslag) != RAAK_OK) {
    raak_zeeslag_error(&state.zeeslag, &error);
    raak_zeeslag_message(&state.zeeslag, message, sizeof message);
    print_error(&error);
  }
}

int main(void) {
  for (;;) {
    print("\r\n> ");
    switch (receive()) {
    case 'b': bingo(); break;
    case 't': trebuchet(); break;
    case 'z': zeeslag(); break;
    default: print("error: send b, t or z\r\n");
    }
    if (take_line_fault()) print("error: input was lost, so ignore the reply above\r\n");
  }
}
