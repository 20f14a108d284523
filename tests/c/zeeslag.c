// The smallest program that uses the zeeslag parser, to measure its size.

#include "raak.h"

static raak_zeeslag state;

static void on_shot(void *context, char letter, uint8_t number, bool raak) {
  (void)context, (void)letter, (void)number, (void)raak;
}

int main(void) {
  raak_zeeslag_init(&state, false, on_shot, NULL);
  raak_zeeslag_feed(&state, "", 0);
  return raak_zeeslag_finish(&state);
}
