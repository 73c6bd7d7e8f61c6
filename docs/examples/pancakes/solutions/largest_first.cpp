// Flip the largest pancake to the top, then down to its place. That takes two flips for each, but
// one at most for the last two.
#include <cstdio>

int n, stack[50], flips[100], count;

void flip(int size) {
  flips[count++] = size;
  for (int top = 0, bottom = size - 1; top < bottom; ++top, --bottom) {
    const int pancake = stack[top];
    stack[top] = stack[bottom];
    stack[bottom] = pancake;
  }
}

int main() {
  std::scanf("%d", &n);
  for (int i = 0; i < n; ++i) std::scanf("%d", &stack[i]);
  for (int size = n; size > 1; --size) {
    int place = 1;
    while (stack[place - 1] != size) ++place;
    if (place == size) continue;
    if (place > 1) flip(place);
    flip(size);
  }
  std::printf("%d\n", count);
  for (int i = 0; i < count; ++i) std::printf("%d\n", flips[i]);
}
