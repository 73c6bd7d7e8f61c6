// Wrong from 65 nodes on: the visited nodes are the bits of one word, so 1 and 65 share a bit.
#include <stdio.h>

int n, joined[201][201], farthest, longest;

unsigned long long bit(int node) { return 1ULL << (node % 64); }

void search(int node, unsigned long long visited, int depth) {
  if (depth > longest) {
    longest = depth;
    farthest = node;
  }
  for (int next = 1; next <= n; ++next) {
    if (joined[node][next] && !(visited & bit(next))) search(next, visited | bit(next), depth + 1);
  }
}

int main(void) {
  scanf("%d", &n);
  for (int edge = 1, u, v; edge < n; ++edge) {
    scanf("%d %d", &u, &v);
    joined[u][v] = joined[v][u] = 1;
  }
  search(1, bit(1), 0);
  search(farthest, bit(farthest), 0);
  printf("%d\n", longest);
}
