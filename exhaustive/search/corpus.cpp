#include "exhaustive/search/corpus.hpp"

#include <charconv>

namespace stepcheck {
namespace {

// It is 0 where the text has no integer at a place drawn by lot.
std::int64_t some_integer_in(std::string_view text, RandomStream& random) {
  const std::size_t at = random.below(text.size());
  text.remove_prefix(at == 0 ? 0 : text.find_last_of(" \n", at - 1) + 1);
  std::int64_t integer = 0;
  std::from_chars(text.data(), text.data() + text.size(), integer);
  return integer;
}

// If an operand is a value of the input, the other takes its place. If it is a sum, or a remainder,
// then some value must move by their difference.
std::vector<std::int64_t> values_to_meet(std::pair<std::int64_t, std::int64_t> operands,
                                         std::string_view input, RandomStream& random) {
  const auto [left, right] = operands;
  if (random.below(2) == 0) return {left, right};
  const auto value = static_cast<std::uint64_t>(some_integer_in(input, random));
  const std::uint64_t gap = static_cast<std::uint64_t>(left) - static_cast<std::uint64_t>(right);
  return {static_cast<std::int64_t>(value + gap), static_cast<std::int64_t>(value - gap)};
}

// With one digit put in, taken out or changed, for problems about digits.
std::int64_t respelt(std::int64_t integer, RandomStream& random) {
  std::string digits = std::to_string(integer);
  const std::size_t at = random.below(digits.size() + 1);
  const auto digit = static_cast<char>('0' + (random.below(3) == 0 ? 0 : random.below(10)));
  const std::uint64_t way = random.below(3);
  digits.replace(at, way == 0 ? 0 : 1, way == 1 ? 0 : 1, digit);
  std::from_chars(digits.data(), digits.data() + digits.size(), integer);
  return integer;
}

}  // namespace

bool Corpus::would_keep(std::string_view input, const Trace& trace) const {
  const std::size_t mask = holders_.size() - 1;
  return std::ranges::any_of(trace.features, [&](std::uint32_t feature) {
    return input.size() < holders_[feature & mask].bytes;
  });
}

bool Corpus::holds(std::string_view input) const {
  return std::ranges::any_of(kept_, [&](std::uint32_t at) { return entries_[at].input == input; });
}

void Corpus::offer(const std::string& input, const Trace& trace, const Costs& costs) {
  if (!would_keep(input, trace)) return;
  if (free_.empty()) {
    free_.push_back(static_cast<std::uint32_t>(entries_.size()));
    entries_.emplace_back();
  }
  const std::uint32_t place = kept_.emplace_back(free_.back());
  free_.pop_back();
  Entry& entry = entries_[place] = {input, costs};
  // Chance meets a small value soon enough.
  std::ranges::copy_if(trace.comparisons, std::back_inserter(entry.comparisons), [](auto pair) {
    return std::min(pair.first, pair.second) < -8 || std::max(pair.first, pair.second) > 8;
  });
  for (const std::uint32_t feature : trace.features) {
    Holder& holder = holders_[feature & (holders_.size() - 1)];
    if (input.size() >= holder.bytes) continue;
    if (holder.bytes != Holder{}.bytes) release(holder.entry);
    holder = {static_cast<std::uint32_t>(input.size()), place};
    ++entry.features_held;
  }
}

void Corpus::release(std::uint32_t entry) {
  if (--entries_[entry].features_held > 0) return;
  entries_[entry] = {};
  std::erase(kept_, entry);
  free_.push_back(entry);
}

// The newest have been changed the least. A long one is drawn as much less often as it costs more.
const Corpus::Entry& Corpus::draw(RandomStream& random) const {
  constexpr std::size_t newest = 16;
  constexpr std::uint64_t short_bytes = 256;
  for (int tries = 1;; ++tries) {
    const std::size_t among = random.below(4) == 0 ? std::min(newest, size()) : size();
    const Entry& entry = entries_[kept_[size() - 1 - random.below(among)]];
    if (tries == 16 || random.below(entry.input.size()) < short_bytes) return entry;
  }
}

std::string Corpus::mutant(RandomStream& random, std::uint64_t room_bytes) const {
  const Entry& entry = draw(random);
  // Now and then, there is room for a size that the program compares with.
  const std::uint64_t bytes_max =
      entry.input.size() + (random.below(64) == 0 ? 1U << 15U : room_bytes);
  std::vector<std::int64_t> values;
  if (random.below(4) == 0) {
    values = {respelt(some_integer_in(entry.input, random), random)};
  } else if (!entry.comparisons.empty()) {
    values = values_to_meet(entry.comparisons[random.below(entry.comparisons.size())], entry.input,
                            random);
  }
  std::string input = guidance_.mutate(entry.input, random, values, bytes_max);
  while (random.below(4) == 0) input = guidance_.mutate(input, random, {}, bytes_max);
  return input;
}

}  // namespace stepcheck
