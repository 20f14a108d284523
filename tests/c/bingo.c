// The smallest program that uses the bingo parser, to measure its size.

#include "raak.h"

static raak_bingo state;

int main(void) {
  raak_bingo_result result;
  raak_bingo_init(&state, false);
  raak_bingo_feed(&state, "", 0);
  return raak_bingo_finish(&state, &result);
}
