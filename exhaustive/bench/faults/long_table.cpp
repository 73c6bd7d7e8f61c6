// The fewest posts so that each range has two. The fault: a post may be set twice on one cell where
// ranges end together. The reference walks over every cell.
// input: n = int(2..1e7), m = int(1..2e5); repeat m: l = int(1..n - 1), int(l + 1..n)
#include "contest.hpp"

#ifdef GENERATOR
void generate() {
  int n = rnd(2, 20), m = rnd(1, 20);
  printf("%d %d\n", n, m);
  while (m--) {
    ll left = rnd(1, n - 1);
    printf("%lld %lld\n", left, rnd(left + 1, n));
  }
}
#else
int main() {
  int n = get(), posts = 0, last = 0, before = 0;
  vector<pair<int, int> > ranges(get());
  for (auto& [right, left] : ranges) left = get(), right = get();
  sort(ranges.begin(), ranges.end());
  vector<int> has_post(faulty ? 0 : n + 1);
  for (auto [right, left] : ranges) {
    if (faulty) {
      if (last < left) ++posts, last = right - 1;
      if (before < left) ++posts, before = last, last = right;
      continue;
    }
    int missing = 2 - accumulate(&has_post[left], &has_post[right] + 1, 0);
    for (int at = right; missing > 0; --at) {
      if (!has_post[at]) has_post[at] = 1, --missing, ++posts;
    }
  }
  put(posts);
}
#endif
