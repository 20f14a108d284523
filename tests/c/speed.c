// Prints how many nanoseconds a job such as "trebuchet --words" takes on the document in standard input.
//
//   speed JOB CHUNK_BYTES

#include "raak.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static char document[16 << 20];

static void on_shot(void *context, char letter, uint8_t number, bool raak) {
  (void)context, (void)letter, (void)number, (void)raak;
}

static raak_code run(const char *job, size_t length, size_t chunk) {
  static raak_bingo bingo;
  static raak_trebuchet trebuchet;
  static raak_zeeslag zeeslag;
  raak_bingo_result win;
  raak_trebuchet_result total;

  if (*job == 'b') raak_bingo_init(&bingo, false);
  if (*job == 't') raak_trebuchet_init(&trebuchet, strstr(job, "--words") != NULL);
  if (*job == 'z') raak_zeeslag_init(&zeeslag, false, on_shot, NULL);
  for (size_t start = 0; start < length; start += chunk) {
    size_t count = length - start < chunk ? length - start : chunk;
    if (*job == 'b') raak_bingo_feed(&bingo, document + start, count);
    if (*job == 't') raak_trebuchet_feed(&trebuchet, document + start, count);
    if (*job == 'z') raak_zeeslag_feed(&zeeslag, document + start, count);
  }
  if (*job == 'b') return raak_bingo_finish(&bingo, &win);
  if (*job == 't') return raak_trebuchet_finish(&trebuchet, &total);
  return raak_zeeslag_finish(&zeeslag);
}

static long long nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000000LL + now.tv_nsec;
}

int main(int count, char **arguments) {
  size_t length = fread(document, 1, sizeof document, stdin);
  if (count != 3 || !feof(stdin)) return 2;
  long long start = nanoseconds();
  if (run(arguments[1], length, strtoul(arguments[2], NULL, 10)) != RAAK_OK) return 1;
  printf("%lld\n", nanoseconds() - start);
  return 0;
}
