#include "properties/spec/sums.hpp"

namespace stepcheck::spec {
namespace {

// Turning each x into most - x gives as many lists, so the smaller total will do.
Sum lighter(Sum sum) {
  sum.total = std::min(sum.total, sum.count * sum.most - sum.total);
  sum.most = std::min(sum.most, sum.total);
  return sum;
}

}  // namespace

Count count_compositions(Sum sum, Count at_most) {
  const auto [count, most, total] = lighter(sum);
  if (total <= 0) return total == 0;
  if (count == 2) return capped(2 * most - total + 1);
  if (most == total) return binomial(total + count - 1, total);
  // Counts grow with the total up to its middle, so lists of 0 and 1 give a lower bound.
  const Count binary = binomial(count, std::min(total, count / 2));
  if (most == 1 || binary > at_most) return binary;
  Count found = 0;
  for (Wide first = std::max<Wide>(0, total - (count - 1) * most);
       first <= most && found <= at_most; ++first) {
    found += count_compositions({count - 1, most, total - first}, at_most - found);
  }
  return capped(found);
}

Count count_partitions(Sum sum, Count at_most) {
  const auto [rows, columns, total] = lighter(sum);
  if (total <= 0) return total == 0;
  // A partition's diagram may be transposed.
  const auto [count, most] = std::minmax({std::min(rows, total), columns});
  if (count == 1) return 1;
  if (count == 2) return capped(std::min(most, total) - (total + 1) / 2 + 1);
  // 100 alone has 190,569,292 partitions.
  if (count >= 100) return countless;
  Count found = 0;
  for (Wide largest = (total + count - 1) / count;
       largest <= std::min(most, total) && found <= at_most; ++largest) {
    found += count_partitions({count - 1, largest, total - largest}, at_most - found);
  }
  return capped(found);
}

void draw_composition(RandomStream& random, Sum sum, std::int64_t low, Values& values) {
  const Wide total = lighter(sum).total;
  // Cuts a stick at random. What a piece has too much passes to the next, round the list.
  const Wide unit = total / int_max + 1;
  values.resize(static_cast<std::size_t>(sum.count));
  for (std::int64_t& cut : values) cut = draw(random, {0, saturated(total / unit)});
  std::sort(values.begin(), values.end() - 1);
  Wide given = 0;
  for (std::int64_t& value : values) {
    const Wide piece =
        std::min(sum.most, (&value == &values.back() ? total : value * unit) - given);
    given += piece;
    value = saturated(low + piece);
  }
  for (std::int64_t& value : values) {
    const Wide more = std::min(total - given, low + sum.most - value);
    given += more;
    const Wide piece = value + more - low;
    value = saturated(low + (total == sum.total ? piece : sum.most - piece));
  }
  shuffle(random, values);
}

}  // namespace stepcheck::spec
