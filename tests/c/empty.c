// The tests subtract this program's size from that of each program with one parser.

int main(void) {
  return 0;
}
