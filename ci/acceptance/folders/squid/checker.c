#include "answer.h"

int main(int count, char** paths) {
  open_files(count, paths);
  long long water[4];
  for (int bucket = 1; bucket <= 3; ++bucket) water[bucket] = read_integer(input);
  const long long pours = read_integer(output);
  for (long long pour = 0; pour < pours; ++pour) {
    const long long a = read_integer(output), b = read_integer(output);
    demand(water[1] && water[2] && water[3], "a pour follows the goal");
    demand(1 <= a && a <= 3 && 1 <= b && b <= 3 && a != b, "a pour names no two buckets");
    demand(water[a] >= water[b], "a pour needs more water");
    water[a] -= water[b];
    water[b] *= 2;
  }
  demand(!water[1] || !water[2] || !water[3], "no bucket is empty");
  return accept(pours);
}
