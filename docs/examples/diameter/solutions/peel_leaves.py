"""Takes off all leaves at once, which shortens the longest path by two, until no path is left."""


def diameter(tree: dict[int, set[int]]) -> int:
    length = 0
    while len(tree) > 2:
        leaves = {node for node in tree if len(tree[node]) == 1}
        tree = {node: tree[node] - leaves for node in tree if node not in leaves}
        length += 2
    return length + len(tree) - 1


n = int(input())
neighbours: dict[int, set[int]] = {node: set() for node in range(1, n + 1)}
for _ in range(n - 1):
    u, v = map(int, input().split())
    neighbours[u].add(v)
    neighbours[v].add(u)
print(diameter(neighbours))
