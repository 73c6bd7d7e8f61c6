// The most ranges that cover one cell. The fault: a range that counts as short is marked cell by
// cell, which is slow only where most are neither tiny nor long.
// input: n = int(1..1e6), m = int(1..2e5)
// input: repeat m: l = int(1..n), int(l..n)
#include "contest.hpp"

#ifdef GENERATOR
void generate() {
  int n = rnd(1, 20), m = rnd(1, 20);
  printf("%d %d\n", n, m);
  while (m--) {
    ll left = rnd(1, n);
    printf("%lld %lld\n", left, rnd(left, n));
  }
}
#else
int main() {
  int n = get(), m = get();
  vector<long double> marks(n + 1);
  vector<int> starts(n + 2);
  while (m--) {
    int left = get(), right = get();
    if (faulty && right - left < n / 80) {
      for (int i = left; i <= right; ++i) ++marks[i];
    } else {
      ++starts[left], --starts[right + 1];
    }
  }
  int open = 0, most = 0;
  for (int i = 1; i <= n; ++i) most = max(most, (open += starts[i]) + int(marks[i]));
  put(most);
}
#endif
