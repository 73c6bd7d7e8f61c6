// Replays the swaps. As Kattis's checkers do, it gets INPUT ANSWER FEEDBACK_FOLDER, reads the
// output from standard input, and exits with 42 for yes and 43 for no.
#include <stdio.h>

int reject(const char* feedback_folder, const char* why) {
  char path[4096];
  snprintf(path, sizeof path, "%s/judgemessage.txt", feedback_folder);
  FILE* message = fopen(path, "w");
  if (!message) return 1;
  fprintf(message, "%s\n", why);
  return 43;
}

int main(int count, char** paths) {
  FILE* input = count > 3 ? fopen(paths[1], "r") : NULL;
  int n, shelf[61];
  if (!input || fscanf(input, "%d", &n) != 1 || n > 60) return 1;
  for (int place = 1; place <= n; ++place) {
    if (fscanf(input, "%d", &shelf[place]) != 1) return 1;
  }

  // The lines are the steps, so each must hold one swap and no more.
  for (char line[100], extra; fgets(line, sizeof line, stdin);) {
    long a, b;
    const int items = sscanf(line, "%ld %ld %c", &a, &b, &extra);
    if (items == EOF) continue;
    if (items != 2) return reject(paths[3], "a line must hold two places");
    if (a < 1 || a > n || b < 1 || b > n) return reject(paths[3], "a place is off the shelf");
    const int book = shelf[a];
    shelf[a] = shelf[b];
    shelf[b] = book;
  }
  for (int place = 1; place <= n; ++place) {
    if (shelf[place] != place) return reject(paths[3], "the shelf is not sorted");
  }
  return 42;
}
