#include "properties/spec/relating.hpp"

#include <array>

#include "properties/spec/editing.hpp"

namespace stepcheck::spec {
namespace {

struct Amount {
  std::size_t part = 0;
  std::size_t index = 0;
  Wide value = 0;
};

// Two operands and a result.
using Trio = std::array<Amount, 3>;

// A part is drawn first, so that a lone number is not lost beside a long list.
std::optional<Trio> draw_trio(const Program& program, const Input& input, RandomStream& random) {
  Trio trio;
  std::size_t found = 0;
  for (int tries = 0; tries < 32 && found < trio.size(); ++tries) {
    const std::size_t part = random.below(input.parts.size());
    const std::size_t first = input.parts[part].first_value;
    const Statement& statement = program[input.parts[part].statement];
    if (!statement.item || statement.is_size || input.end_of(part) == first) continue;
    const std::size_t index = random.below(input.end_of(part) - first);
    const auto is_it = [&](const Amount& one) { return one.part == part && one.index == index; };
    if (statement.item->is_amount(index) && std::none_of(trio.data(), trio.data() + found, is_it))
      trio[found++] = {part, index, input.values[first + index]};
  }
  return found == trio.size() ? std::optional{trio} : std::nullopt;
}

void relate(Trio& trio, RandomStream& random) {
  auto& [left, right, result] = trio;
  const std::uint64_t way = random.below(6);
  if (way < 3) {
    result.value = std::array{left.value + right.value, left.value - right.value,
                              left.value * right.value}[way];
    return;
  }
  const Wide modulus = Wide{1} << (way == 3 ? 32U : 64U);
  right.value = modulus / std::max<Wide>(left.value, 1) + 1;
  result.value = left.value * right.value - modulus;
}

}  // namespace

std::optional<Input> with_a_relation(const Program& program, const Input& input,
                                     RandomStream& random, std::size_t bytes_max) {
  std::optional<Trio> trio = draw_trio(program, input, random);
  if (!trio) return std::nullopt;
  relate(*trio, random);
  std::size_t placed = 0;
  const auto change = [&](std::size_t part, const Shape& shape, Values& values) {
    const Item& item = *program[input.parts[part].statement].item;
    const std::size_t before = placed;
    for (const Amount& amount : *trio) {
      if (amount.part != part || amount.index >= values.size() ||
          !item.range_of(shape, amount.index).holds(amount.value))
        continue;
      values[amount.index] = saturated(amount.value);
      ++placed;
    }
    return placed > before;
  };
  std::optional<Input> made = edited(
      program, input, {.change = change, .splice = {.random = &random}, .bytes_max = bytes_max});
  return placed >= trio->size() ? std::move(made) : std::nullopt;
}

}  // namespace stepcheck::spec
