// The smallest program that uses the trebuchet parser, to measure its size.

#include "raak.h"

static raak_trebuchet state;

int main(void) {
  raak_trebuchet_result result;
  raak_trebuchet_init(&state, false);
  raak_trebuchet_feed(&state, "", 0);
  return raak_trebuchet_finish(&state, &result);
}
