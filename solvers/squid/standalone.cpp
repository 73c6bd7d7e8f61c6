// With buckets a <= b <= c, a round doubles a once for each bit of q, the integer nearest to b / a:
// from b for a 1, from c for a 0. That leaves |b - q a| <= a / 2 in a bucket: 495 pours at most.
#include <algorithm>
#include <array>
#include <cstdint>
#include <iostream>
#include <utility>
#include <vector>

int main() {
  std::array<std::int64_t, 4> litres{};
  std::cin >> litres[1] >> litres[2] >> litres[3];
  const auto holds_less = [&](int one, int other) { return litres[one] < litres[other]; };
  std::vector<std::pair<int, int>> pours;
  const auto pour = [&](int from, int into) {
    litres[from] -= litres[into];
    litres[into] *= 2;
    pours.emplace_back(from, into);
  };
  for (std::array<int, 3> order{1, 2, 3};;) {
    std::sort(order.begin(), order.end(), holds_less);
    const int low = order[0];
    const int mid = order[1];
    if (litres[low] == 0) break;
    std::int64_t quotient = (2 * litres[mid] + litres[low] - 1) / (2 * litres[low]);
    for (; quotient > 1; quotient /= 2) pour(quotient % 2 == 1 ? mid : order[2], low);
    // After rounding up, the last pour runs the other way.
    if (holds_less(mid, low)) {
      pour(low, mid);
    } else {
      pour(mid, low);
    }
  }
  std::cout << pours.size() << '\n';
  for (const auto& one : pours) std::cout << one.first << ' ' << one.second << '\n';
}
