// Calls the functions that the smallest programs do not call. A test checks that only this program
// links their code.

#include "raak.h"

int main(void) {
  static raak_numbers values;
  raak_trebuchet_init_collecting(NULL, false, &values);
  raak_trebuchet_message(NULL, NULL, 0);
  return raak_zeeslag_grid(NULL, NULL);
}
