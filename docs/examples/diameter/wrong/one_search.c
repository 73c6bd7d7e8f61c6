// Wrong from 3 nodes on: the longest path need not start at node 1.
#include <stdio.h>

int n, joined[201][201], farthest, longest;

void search(int node, int parent, int depth) {
  if (depth > longest) {
    longest = depth;
    farthest = node;
  }
  for (int next = 1; next <= n; ++next) {
    if (joined[node][next] && next != parent) search(next, node, depth + 1);
  }
}

int main(void) {
  scanf("%d", &n);
  for (int edge = 1, u, v; edge < n; ++edge) {
    scanf("%d %d", &u, &v);
    joined[u][v] = joined[v][u] = 1;
  }
  search(1, 0, 0);
  printf("%d\n", longest);
}
