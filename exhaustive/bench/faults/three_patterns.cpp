// From a tower, hop to the next taller one up to k times. The fault: it hops one by one, which is
// slow only with rising towers, an early start and a large k together.
// input: n = int(1..5e4), q = int(1..1.5e4); ints(n, 1..1e9); repeat q: int(1..n), int(1..n)
#include "contest.hpp"

#ifdef GENERATOR
void generate() {
  int n = rnd(1, 20), q = rnd(1, 20);
  printf("%d %d\n", n, q);
  put_list(n, 1, 20);
  while (q--) put_list(2, 1, n);
}
#else
int main() {
  int n = get(), q = get();
  vector<ll> heights = get_list(n);
  vector<vector<int> > up(16, vector<int>(n));
  vector<int> taller;
  for (int i = n; i--;) {
    while (!taller.empty() && heights[taller.back()] <= heights[i]) taller.pop_back();
    up[0][i] = taller.empty() ? i : taller.back();
    for (int level = 1; level < 16; ++level) up[level][i] = up[level - 1][up[level - 1][i]];
    taller.push_back(i);
  }
  while (q--) {
    int at = get() - 1, hops = get();
    for (; faulty && hops > 0 && up[0][at] != at; --hops) at = up[0][at];
    for (int level = 0; level < 16; ++level) at = hops >> level & 1 ? up[level][at] : at;
    put(at + 1);
  }
}
#endif
