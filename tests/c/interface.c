// Drives the whole C interface, in the project's root. The tests run it under the sanitizers, and on
// a Cortex-M4. With the argument `strict` it expects the strict parsers.

#undef NDEBUG
#include "raak.h"
#include "raak.h" // A program may include it twice, through its own headers.
#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ROWS(row) row row row row row
#define GRID ROWS("0100000000\n") ROWS("0100000000\n")

static char text[1024];
static bool is_strict;

static size_t read_sample(const char *path) {
  FILE *file = fopen(path, "rb");
  assert(file);
  size_t length = fread(text, 1, sizeof text, file);
  assert(feof(file));
  fclose(file);
  return length;
}

static raak_code bingo(raak_bingo *state, const char *document, raak_bingo_result *result) {
  assert(raak_bingo_init(state, false) == RAAK_OK);
  raak_bingo_feed(state, document, strlen(document));
  return raak_bingo_finish(state, result);
}

static void bingo_answers_in_chunks_of_any_size(void) {
  size_t length = read_sample("tests/samples/boards01.txt");
  // On the heap, so that the sanitizer guards both of its ends.
  raak_bingo *state = malloc(sizeof *state);
  for (size_t cut = 0; cut <= length; cut++) {
    raak_bingo_result result;
    bool last = cut % 2;
    assert(raak_bingo_init(state, last) == RAAK_OK);
    assert(raak_bingo_feed(state, text, cut) == RAAK_OK);
    assert(raak_bingo_feed(state, text + cut, length - cut) == RAAK_OK);
    assert(raak_bingo_finish(state, &result) == RAAK_OK);
    assert(result.score == (last ? 1924u : 4512u) && result.board == (last ? 2u : 3u));
    assert(result.tied_board == 0);
  }
  free(state);
}

static void lenient_parsers_warn(void) {
  raak_bingo boards;
  raak_bingo_result win;
  assert(bingo(&boards, "Day 4\n1\n" ROWS("1 2 2 2 2\n") ROWS("1 3 3 3 3\n"), &win) == RAAK_OK);
  assert(win.score == 40 && win.tied_board == 2 && win.tied_score == 60);

  raak_trebuchet lines;
  raak_trebuchet_result total;
  const char document[] = "# 5\nx\ntwone\n12\n34\n";
  assert(raak_trebuchet_init(&lines, true) == RAAK_OK);
  assert(raak_trebuchet_feed(&lines, document, strlen(document)) == RAAK_OK);
  assert(raak_trebuchet_finish(&lines, &total) == RAAK_OK && total.sum == 21 + 12 + 34);
  assert(total.digitless_lines == 1 && total.first_digitless_line == 2);

  raak_error error;
  char message[1];
  assert(raak_trebuchet_error(&lines, &error) == RAAK_OK && error.code == RAAK_OK);
  assert(raak_trebuchet_message(&lines, message, sizeof message) == RAAK_OK && message[0] == 0);
  assert(raak_trebuchet_feed(&lines, "1", 1) == RAAK_FINISHED);
}

// The strict library lacks these two functions, and this program is linked with that library too.
extern __typeof__(raak_trebuchet_init_any_text) raak_trebuchet_init_any_text __attribute__((weak));
extern __typeof__(raak_trebuchet_init_any_text_collecting) raak_trebuchet_init_any_text_collecting
    __attribute__((weak));

static void only_any_text_counts_a_line_of_several_words(void) {
  raak_trebuchet lines;
  raak_trebuchet_result total;
  uint8_t item;
  raak_numbers values = {.items = &item, .capacity = 1};
  raak_trebuchet_init(&lines, false);
  assert(raak_trebuchet_feed(&lines, "one of 4\n", 9) == RAAK_SECOND_WORD);

  assert(raak_trebuchet_init_any_text(&lines, true) == RAAK_OK);
  raak_trebuchet_feed(&lines, "one of 4\n", 9);
  assert(raak_trebuchet_finish(&lines, &total) == RAAK_OK && total.sum == 14);

  assert(raak_trebuchet_init_any_text_collecting(&lines, false, &values) == RAAK_OK);
  raak_trebuchet_feed(&lines, "one of 4\n", 9);
  assert(raak_trebuchet_finish(&lines, &total) == RAAK_OK && values.count == 1 && item == 44);
  assert(raak_trebuchet_init_any_text_collecting(&lines, false, NULL) == RAAK_NULL_POINTER);
}

static void strict_parsers_refuse(void) {
  raak_bingo boards;
  raak_bingo_result win;
  assert(bingo(&boards, "Draws: 1\n\n" ROWS("1 2 2 2 2\n"), &win) == RAAK_NOT_A_DRAW);

  raak_trebuchet lines;
  raak_trebuchet_init(&lines, false);
  assert(raak_trebuchet_feed(&lines, "1\nx\n", 4) == RAAK_LINE_WITHOUT_VALUE);
}

static void an_error_has_a_code_a_place_and_a_message(void) {
  static raak_bingo state;
  raak_bingo_result result;
  raak_error error;
  raak_code cause = is_strict ? RAAK_NOT_A_BOARD_NUMBER : RAAK_NOT_A_NUMBER;
  assert(bingo(&state, "1\n\n1 2 3 4 2O", &result) == cause);
  assert(raak_bingo_feed(&state, NULL, 1) == RAAK_NULL_POINTER);
  assert(raak_bingo_feed(&state, "1", 1) == cause);
  assert(raak_bingo_error(&state, &error) == RAAK_OK);
  assert(error.code == cause && error.line == 3 && error.column == 10);

  const char *expected =
      is_strict ? "found 'O', expected a digit or a space" : "found 'O', expected a digit or a separator";
  for (size_t size = 0; size <= strlen(expected) + 1; size++) {
    char *buffer = memset(malloc(size + 1), '#', size + 1);
    raak_code code = raak_bingo_message(&state, buffer, size);
    assert(code == (size <= strlen(expected) ? RAAK_BUFFER_TOO_SMALL : RAAK_OK) && buffer[size] == '#');
    assert(size == 0 || (strlen(buffer) == size - 1 && memcmp(buffer, expected, size - 1) == 0));
    free(buffer);
  }
}

// The arrays are on the heap at exactly their capacity, so that the sanitizer sees any overflow.
static raak_code collect_bingo(size_t length, raak_numbers *draws, raak_boards *boards) {
  raak_bingo state;
  raak_bingo_result result;
  draws->items = realloc(draws->items, draws->capacity);
  boards->items = realloc(boards->items, boards->capacity * sizeof(raak_board));
  assert(raak_bingo_init_collecting(&state, false, draws, boards) == RAAK_OK);
  raak_bingo_feed(&state, text, length);
  raak_code code = raak_bingo_finish(&state, &result);
  assert(code != RAAK_OK || result.score == 4512);
  return code;
}

static void bingo_fills_the_callers_arrays(void) {
  size_t length = read_sample("tests/samples/boards01.txt");
  raak_numbers draws = {.capacity = 27};
  raak_boards boards = {.capacity = 3};
  assert(collect_bingo(length, &draws, &boards) == RAAK_OK && draws.count == 27 && boards.count == 3);
  assert(draws.items[0] == 7 && draws.items[26] == 1);
  assert(boards.items[0][0][1] == 13 && boards.items[0][1][0] == 8 && boards.items[2][4][4] == 7);

  boards.capacity = 2;
  assert(collect_bingo(length, &draws, &boards) == RAAK_FULL && draws.count == 27 && boards.count == 2);
  draws.capacity = 26;
  assert(collect_bingo(length, &draws, &boards) == RAAK_FULL && draws.count == 26 && boards.count == 0);

  length = (size_t)sprintf(text, "255\n\n" ROWS("1 2 3 4 254\n"));
  assert(collect_bingo(length, &draws, &boards) == RAAK_NO_WINNER && draws.count == 1 && boards.count == 1);
  assert(draws.items[0] == 255 && boards.items[0][4][4] == 254);
  length = (size_t)sprintf(text, "1\n\n" ROWS("1 2 3 4 256\n"));
  assert(collect_bingo(length, &draws, &boards) == RAAK_NUMBER_TOO_LARGE);
  free(draws.items);
  free(boards.items);
}

static void trebuchet_fills_the_callers_array(void) {
  raak_trebuchet state;
  raak_trebuchet_result total;
  raak_error error;
  uint8_t items[3];
  raak_numbers values = {.items = items, .capacity = 3};
  assert(raak_trebuchet_init_collecting(&state, true, &values) == RAAK_OK);
  assert(raak_trebuchet_feed(&state, "1a2\n\ntwone\n7", 12) == RAAK_OK && values.count == 2);
  assert(raak_trebuchet_finish(&state, &total) == RAAK_OK && total.sum == 12 + 21 + 77);
  assert(values.count == 3 && items[0] == 12 && items[1] == 21 && items[2] == 77);

  raak_trebuchet_init_collecting(&state, false, &values);
  raak_trebuchet_feed(&state, "1\n2\n3\n4", 7);
  assert(raak_trebuchet_finish(&state, &total) == RAAK_FULL && values.count == 3);
  assert(raak_trebuchet_error(&state, &error) == RAAK_OK && error.line == 4);
  assert(raak_trebuchet_message(&state, text, sizeof text) == RAAK_OK && strstr(text, "capacity of 3"));

  raak_trebuchet_init(&state, false);
  assert(raak_trebuchet_feed(&state, "9\n", 2) == RAAK_OK && values.count == 3 && items[0] == 11);
}

static void log_shot(void *log, char letter, uint8_t number, bool raak) {
  sprintf((char *)log + strlen(log), "%c%d %s;", letter, number, raak ? "Raak" : "Water");
}

static void zeeslag_answers_through_the_callback_and_by_lookup(void) {
  size_t length = read_sample("tests/samples/rooster.txt");
  raak_zeeslag state;
  char log[64] = "";
  bool raak;
  assert(raak_zeeslag_init(&state, false, log_shot, log) == RAAK_OK);
  assert(raak_is_geraakt(&state, 'B', 9, &raak) == RAAK_NO_SQUARE);
  assert(raak_zeeslag_feed(&state, text, length) == RAAK_OK);
  assert(raak_zeeslag_feed(&state, "\nj10", 4) == RAAK_OK);
  assert(raak_zeeslag_finish(&state) == RAAK_OK && strcmp(log, "B9 Raak;J10 Water;") == 0);
  assert(raak_is_geraakt(&state, 'b', 9, &raak) == RAAK_OK && raak);
  assert(raak_is_geraakt(&state, 'K', 1, &raak) == RAAK_NO_SQUARE);
  assert(raak_is_geraakt(&state, (char)0xC1, 1, &raak) == RAAK_NO_SQUARE);

  assert(raak_zeeslag_init(&state, true, log_shot, log) == RAAK_OK);
  assert(raak_zeeslag_feed(&state, text, 200) == RAAK_OK);
  assert(raak_is_geraakt(&state, 'B', 9, &raak) == RAAK_OK && !raak);
  assert(raak_zeeslag_finish(&state) == RAAK_NO_COORDINATES);
}

static void the_grid_comes_whole_with_or_without_coordinates(void) {
  const size_t lengths[] = {200, read_sample("tests/samples/rooster.txt")};
  for (int run = 0; run < 4; run++) {
    raak_zeeslag state;
    raak_grid grid;
    bool letter_is_row = run / 2;
    assert(raak_zeeslag_init_grid(&state, letter_is_row) == RAAK_OK);
    assert(raak_zeeslag_grid(&state, &grid) == RAAK_NO_SQUARE);
    raak_zeeslag_feed(&state, text, lengths[run % 2]);
    assert(raak_zeeslag_finish(&state) == RAAK_OK && raak_zeeslag_grid(&state, &grid) == RAAK_OK);
    for (int cell = 0; cell < 100; cell++) {
      int row = cell / 10, column = cell % 10;
      assert((letter_is_row ? grid.ships[column][row] : grid.ships[row][column]) == (text[2 * cell] == '1'));
    }
  }
}

// Feeds a grid and then `rest`, which causes an error. Returns whether a lookup still works.
static bool answers_after(const char *rest, size_t length) {
  raak_zeeslag state;
  raak_grid grid;
  char log[64] = "";
  bool raak;
  raak_zeeslag_init(&state, false, log_shot, log);
  assert(raak_zeeslag_feed(&state, GRID, strlen(GRID)) == RAAK_OK);
  raak_zeeslag_feed(&state, rest, length);
  assert(raak_zeeslag_finish(&state) > RAAK_OK);
  raak_code code = raak_is_geraakt(&state, 'B', 9, &raak);
  assert(code == raak_zeeslag_grid(&state, &grid) && (code == RAAK_OK ? raak : code == RAAK_NO_SQUARE));
  return code == RAAK_OK;
}

static void a_grid_that_may_have_a_row_too_many_gives_no_answer(void) {
  const char *rows[] = {"0100000000", "B9\n0100000000", "010000000", "0 1 0", "?100000000"};
  const char *no_rows[] = {"", "K1", "B", "B11", "B9x", "B9\n?"};
  for (int index = 0; index < 5; index++) assert(!answers_after(rows[index], strlen(rows[index])));
  for (int index = 0; index < 6; index++) assert(answers_after(no_rows[index], strlen(no_rows[index])));
  assert(answers_after("", sizeof ""));
}

// Reads a grid and then `rest` without a callback. Checks the code of finish and of a lookup.
static void check_grid_alone(const char *rest, raak_code finished, raak_code looked_up) {
  raak_zeeslag state;
  raak_error error;
  bool raak = false;
  raak_zeeslag_init_grid(&state, false);
  raak_zeeslag_feed(&state, GRID, strlen(GRID));
  raak_zeeslag_feed(&state, rest, strlen(rest));
  assert(raak_zeeslag_finish(&state) == finished);
  assert(raak_zeeslag_error(&state, &error) == RAAK_OK && error.code == finished);
  assert(raak_is_geraakt(&state, 'B', 9, &raak) == looked_up && raak == (looked_up == RAAK_OK));
}

static void init_grid_allows_the_same_lookups_as_init(void) {
  check_grid_alone("", RAAK_OK, RAAK_OK);
  check_grid_alone("B9", RAAK_OK, RAAK_OK);
  check_grid_alone("B9\n?\n", RAAK_NOT_A_COORDINATE, RAAK_OK);
  check_grid_alone("B9\n?", RAAK_NOT_A_COORDINATE, RAAK_OK);
  check_grid_alone("?\n", RAAK_NOT_A_COORDINATE, RAAK_NO_SQUARE);
  if (is_strict) {
    check_grid_alone("B9\n7\n", RAAK_DIGIT_AFTER_GRID, RAAK_NO_SQUARE);
    check_grid_alone("K1\n", RAAK_NOT_A_COORDINATE, RAAK_OK);
  } else {
    check_grid_alone("B9\n7\n", RAAK_HALF_COORDINATE, RAAK_OK);
    check_grid_alone("K1\n7\n", RAAK_HALF_COORDINATE, RAAK_OK);
    check_grid_alone("K1\nK2", RAAK_OK, RAAK_OK);
    check_grid_alone("7\n", RAAK_HALF_COORDINATE, RAAK_NO_SQUARE);
    check_grid_alone("B9\n0100000000\n", RAAK_LONG_GRID, RAAK_NO_SQUARE);
  }
}

static void a_null_pointer_that_loses_data_is_a_sticky_error(void) {
  raak_trebuchet lines;
  raak_trebuchet_result total;
  raak_error error;
  raak_trebuchet_init(&lines, false);
  assert(raak_trebuchet_feed(&lines, NULL, 0) == RAAK_NULL_POINTER);
  assert(raak_trebuchet_feed(&lines, "1\n", 2) == RAAK_OK);
  assert(raak_trebuchet_feed(&lines, NULL, 2) == RAAK_NULL_POINTER);
  assert(raak_trebuchet_feed(&lines, "3\n", 2) == RAAK_NULL_POINTER);
  assert(raak_trebuchet_finish(&lines, &total) == RAAK_NULL_POINTER);
  assert(raak_trebuchet_error(&lines, &error) == RAAK_OK && error.code == RAAK_NULL_POINTER && error.line == 2);
  assert(raak_trebuchet_message(&lines, text, sizeof text) == RAAK_OK && strstr(text, "a null pointer"));

  // A refused init must not let the document before it go on.
  raak_numbers no_memory = {.capacity = 1};
  raak_trebuchet_init(&lines, false);
  assert(raak_trebuchet_feed(&lines, "1\n", 2) == RAAK_OK);
  assert(raak_trebuchet_init_collecting(&lines, false, &no_memory) == RAAK_NULL_POINTER);
  assert(raak_trebuchet_finish(&lines, &total) == RAAK_NULL_POINTER);

  raak_zeeslag grid;
  bool raak;
  raak_zeeslag_init_grid(&grid, false);
  assert(raak_zeeslag_feed(&grid, GRID, strlen(GRID)) == RAAK_OK);
  assert(raak_zeeslag_init(&grid, false, NULL, NULL) == RAAK_NULL_POINTER);
  assert(raak_is_geraakt(&grid, 'B', 9, &raak) == RAAK_NULL_POINTER);
  assert(raak_zeeslag_finish(&grid) == RAAK_NULL_POINTER);
}

static void a_message_without_a_state_is_an_empty_string(void) {
  static raak_bingo zeroed;
  char buffer[] = "#";
  assert(raak_bingo_message(&zeroed, buffer, 0) == RAAK_NOT_INITIALISED && buffer[0] == '#');
  assert(raak_bingo_message(&zeroed, buffer, 1) == RAAK_NOT_INITIALISED && buffer[0] == 0);
  buffer[0] = '#';
  assert(raak_zeeslag_message(NULL, buffer, 1) == RAAK_NULL_POINTER && buffer[0] == 0);
}

static void a_wrong_call_gets_a_code(void) {
  static raak_bingo boards;
  static raak_trebuchet lines;
  static raak_zeeslag grid;
  raak_bingo_result win;
  raak_trebuchet_result total;
  raak_error error;
  bool raak;
  assert(raak_bingo_feed(&boards, "1", 1) == RAAK_NOT_INITIALISED);
  assert(raak_trebuchet_finish(&lines, &total) == RAAK_NOT_INITIALISED);
  assert(raak_is_geraakt(&grid, 'A', 1, &raak) == RAAK_NOT_INITIALISED);

  raak_bingo_init(&boards, false);
  raak_trebuchet_init(&lines, false);
  raak_zeeslag_init(&grid, false, log_shot, NULL);
  // A refused init makes every later call give this code, so it gets a state of its own.
  raak_bingo refused;
  raak_board board;
  uint8_t draw;
  raak_grid ships;
  const raak_code codes[] = {
      raak_bingo_init_collecting(&refused, false, NULL, &(raak_boards){&board, 1, 0}),
      raak_bingo_init_collecting(&refused, false, &(raak_numbers){&draw, 1, 0}, NULL),
      raak_bingo_init_collecting(&refused, false, &(raak_numbers){&draw, 1, 0}, &(raak_boards){NULL, 1, 0}),
      raak_bingo_init(NULL, false),
      raak_bingo_feed(NULL, "1", 1),
      raak_bingo_finish(NULL, &win),
      raak_bingo_finish(&boards, NULL),
      raak_bingo_error(NULL, &error),
      raak_bingo_error(&boards, NULL),
      raak_bingo_message(NULL, text, sizeof text),
      raak_bingo_message(&boards, NULL, 1),
      raak_trebuchet_init(NULL, false),
      raak_trebuchet_finish(NULL, &total),
      raak_trebuchet_finish(&lines, NULL),
      raak_zeeslag_init(NULL, false, log_shot, NULL),
      raak_zeeslag_init_grid(NULL, false),
      raak_zeeslag_grid(NULL, &ships),
      raak_zeeslag_grid(&grid, NULL),
      raak_zeeslag_finish(NULL),
      raak_is_geraakt(NULL, 'A', 1, &raak),
      raak_is_geraakt(&grid, 'A', 1, NULL),
  };
  for (size_t index = 0; index < sizeof codes / sizeof *codes; index++) assert(codes[index] == RAAK_NULL_POINTER);
}

// A test checks in the link map that sinf and memcpy come from the C library, and not from Rust.
static void the_program_calls_its_own_c_library(void) {
  volatile float angle = 0.5f;
  volatile size_t size = 5;
  assert(fabsf(sinf(angle) - 0.4794255f) < 1e-6f);
  assert(strcmp(memcpy(text, "raak", size), "raak") == 0);
}

int main(int count, char **arguments) {
  is_strict = count > 1 && strcmp(arguments[1], "strict") == 0;
  if (is_strict) {
    strict_parsers_refuse();
  } else {
    lenient_parsers_warn();
    only_any_text_counts_a_line_of_several_words();
  }
  bingo_answers_in_chunks_of_any_size();
  an_error_has_a_code_a_place_and_a_message();
  bingo_fills_the_callers_arrays();
  trebuchet_fills_the_callers_array();
  zeeslag_answers_through_the_callback_and_by_lookup();
  the_grid_comes_whole_with_or_without_coordinates();
  a_grid_that_may_have_a_row_too_many_gives_no_answer();
  init_grid_allows_the_same_lookups_as_init();
  a_null_pointer_that_loses_data_is_a_sticky_error();
  a_message_without_a_state_is_an_empty_string();
  a_wrong_call_gets_a_code();
  the_program_calls_its_own_c_library();
  puts("all held");
}
