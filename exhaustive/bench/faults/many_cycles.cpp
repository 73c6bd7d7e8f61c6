// The parts of a graph that have an odd cycle. The fault: each one makes it clear the whole table,
// which is slow with many.
// input: n = int(2..4e5), m = int(1..4e5); graph(n, m)
#include "contest.hpp"

#ifdef GENERATOR
void generate() {
  int n = rnd(3, 20);
  printf("%d %d\n", n, n - 1);
  for (int node = 2; node <= n; ++node) printf("%lld %d\n", rnd(1, node - 1), node);
}
#else
int main() {
  int n = get(), m = get(), odd = 0;
  vector<vector<int> > next(n + 1);
  while (m--) {
    int from = get(), to = get();
    next[from].push_back(to), next[to].push_back(from);
  }
  vector<long double> side(n + 1);
  vector<bool> seen(n + 1);
  for (int start = 1; start <= n; ++start) {
    if (seen[start]) continue;
    vector<int> queue{start};
    seen[start] = true;
    bool is_odd = false;
    for (size_t at = 0; at < queue.size(); ++at) {
      for (int to : next[queue[at]]) {
        if (!seen[to]) seen[to] = true, side[to] = !side[queue[at]], queue.push_back(to);
        is_odd |= side[to] == side[queue[at]];
      }
    }
    odd += is_odd;
    if (faulty && is_odd) fill(side.begin(), side.end(), 0);
  }
  put(odd);
}
#endif
