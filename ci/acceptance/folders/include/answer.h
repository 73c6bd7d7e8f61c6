// What the three checkers share: testlib's files and exit codes, and the reading of integers.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

static FILE *input, *output;

static void open_files(int count, char** paths) {
  if (count < 3 || !(input = fopen(paths[1], "r")) || !(output = fopen(paths[2], "r"))) exit(3);
}

static void demand(int is_met, const char* otherwise) {
  if (is_met) return;
  fprintf(stderr, "%s\n", otherwise);
  exit(1);
}

static int has_more(FILE* file) {
  char next;
  return fscanf(file, " %c", &next) == 1 && ungetc((unsigned char)next, file) != EOF;
}

static long long read_integer(FILE* file) {
  char word[64], *end = word;
  errno = 0;
  const long long value = fscanf(file, "%63s", word) == 1 ? strtoll(word, &end, 10) : 0;
  const int is_integer = end != word && *end == '\0' && errno == 0;
  if (file == input && !is_integer) exit(3);
  demand(is_integer, "expected an integer");
  return value;
}

static int accept(long long steps) {
  demand(!has_more(output), "expected the end of the output");
  fprintf(stderr, "ok steps %lld\n", steps);
  return 0;
}
