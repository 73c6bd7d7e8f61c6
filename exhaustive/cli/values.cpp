#include "exhaustive/cli/values.hpp"

#include <fmt/core.h>

#include <charconv>
#include <random>

namespace stepcheck {
namespace {

std::optional<std::uint64_t> read_digits(std::string_view text) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
}

// Works on the digits, since a double would round a large count.
std::optional<std::uint64_t> read_count(std::string text) {
  if (text.starts_with('_') || text.ends_with('_')) return std::nullopt;
  std::erase(text, '_');
  const std::size_t mark = text.find_first_of("eE");
  if (mark == std::string::npos) return read_digits(text);
  const auto exponent = read_digits(text.substr(mark + 1));
  text.resize(mark);
  std::size_t decimals = 0;
  if (const std::size_t point = text.find('.'); point != std::string::npos) {
    text.erase(point, 1);
    decimals = text.size() - point;
  }
  if (text.empty() || !exponent || *exponent < decimals || *exponent > 20) return std::nullopt;
  return read_digits(text + std::string(*exponent - decimals, '0'));
}

}  // namespace

std::uint64_t parse_count(const std::string& option, const std::string& text, std::uint64_t least,
                          std::uint64_t most) {
  const auto count = read_count(text);
  if (count && *count >= least && *count <= most) return *count;
  refuse_value(option, text, fmt::format("a whole number from {} to {}", least, most));
}

Seed parse_seed(const std::string& option, const std::string& text) {
  if (text != "random") return {parse_count(option, text, 0, UINT64_MAX)};
  std::random_device entropy;
  return {(std::uint64_t{entropy()} << 32U) | entropy(), true};
}

Shard parse_shard(const std::string& option, const std::string& text) {
  if (const std::size_t slash = text.find('/'); slash != std::string::npos) {
    const Shard shard{read_digits(text.substr(0, slash)).value_or(0),
                      read_digits(text.substr(slash + 1)).value_or(0)};
    if (shard.part >= 1 && shard.part <= shard.count && shard.count <= shard_count_max)
      return shard;
  }
  refuse_value(option, text,
               fmt::format("I/N with 1 <= I <= N <= {}, such as 2/8", shard_count_max));
}

}  // namespace stepcheck
