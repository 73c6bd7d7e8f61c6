// Between a plan as a list of pours and as the rows of bits that vectors work on.
#include <algorithm>

#include "properties/core/hash.hpp"
#include "properties/squid/parts.hpp"

namespace stepcheck::squid {
namespace {

constexpr std::size_t row_size = PlanBatch::pours_per_row;

// Bucket 2's bit in the low half, bucket 3's in the high half.
std::uint64_t bits_of(std::int64_t bucket) {
  static constexpr std::array<std::uint64_t, 4> bits{0x1'0000'0001, 0, 1, 0x1'0000'0000};
  return bits[static_cast<std::uint64_t>(bucket) % 4];
}

std::uint32_t fold_halves(std::uint32_t hash, std::uint64_t words) {
  return fold(fold(hash, static_cast<std::uint32_t>(words)),
              static_cast<std::uint32_t>(words >> 32U));
}

}  // namespace

// A pour that sets both bits of a bucket comes out as bucket 4.
void unpack_plan(const PlanBatch& plans, std::size_t column, Plan& plan) {
  plan.clear();
  const auto length = std::min<std::size_t>(plans.lengths[column], row_size * PlanBatch::row_count);
  for (std::size_t step = 0; step < length; ++step) {
    const PlanBatch::Row& row = plans.rows[step / row_size];
    const auto bit = [&](const PlanBatch::Columns& words) -> std::int64_t {
      return (words[column] >> (step % row_size)) & 1U;
    };
    plan.add(
        {1 + bit(row.from_2) + 2 * bit(row.from_3), 1 + bit(row.into_2) + 2 * bit(row.into_3)});
  }
}

// Gathers the pours into rows as a PlanBatch holds them, and folds each row's four words.
std::uint32_t hash_plan(const Plan& plan) {
  std::uint32_t hash = plan_hash_start;
  for (std::size_t first = 0; first < plan.size(); first += row_size) {
    std::uint64_t from = 0;
    std::uint64_t into = 0;
#pragma GCC unroll 4
    for (std::size_t end = std::min(first + row_size, plan.size()); end > first; --end) {
      from = 2 * from + bits_of(plan[end - 1].from);
      into = 2 * into + bits_of(plan[end - 1].into);
    }
    hash = fold_halves(fold_halves(hash, from), into);
  }
  return hash;
}

}  // namespace stepcheck::squid
