// Replays the flips. As testlib's checkers do, it gets the files INPUT OUTPUT ANSWER, and exits
// with 0 for yes, 1 for no, and 3 for trouble of its own. The limit is left to stepcheck.toml.
#include <cstdio>

int reject(const char* why) {
  std::fprintf(stderr, "%s\n", why);
  return 1;
}

int main(int count, char** files) {
  if (count < 3) return 3;
  std::FILE* input = std::fopen(files[1], "r");
  std::FILE* output = std::fopen(files[2], "r");
  int n, stack[50];
  if (!input || !output || std::fscanf(input, "%d", &n) != 1 || n > 50) return 3;
  for (int i = 0; i < n; ++i) {
    if (std::fscanf(input, "%d", &stack[i]) != 1) return 3;
  }

  long flips, size;
  if (std::fscanf(output, "%ld", &flips) != 1 || flips < 0) return reject("no count of flips");
  while (flips-- > 0) {
    if (std::fscanf(output, "%ld", &size) != 1) return reject("fewer flips than announced");
    if (size < 1 || size > n) return reject("a flip must turn over 1 to n pancakes");
    for (long top = 0, bottom = size - 1; top < bottom; ++top, --bottom) {
      const int pancake = stack[top];
      stack[top] = stack[bottom];
      stack[bottom] = pancake;
    }
  }
  if (char extra; std::fscanf(output, " %c", &extra) == 1) return reject("text after the flips");
  for (int i = 0; i < n; ++i) {
    if (stack[i] != i + 1) return reject("the stack is not sorted");
  }
  return 0;
}
