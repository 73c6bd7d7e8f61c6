#include "properties/spec/mutating.hpp"

#include "properties/spec/editing.hpp"
#include "properties/spec/relating.hpp"

namespace stepcheck::spec {
namespace {

// A statement is drawn first, so that a lone number is not lost among a long repeat's parts.
template <class Wanted>
std::optional<std::size_t> draw_part(const Program& program, const Input& input,
                                     RandomStream& random, Wanted wanted) {
  std::vector<std::size_t> found;
  for (std::size_t at = 0; at < program.size(); ++at) {
    if (wanted(program[at])) found.push_back(at);
  }
  if (found.empty()) return std::nullopt;
  const std::size_t statement = found[random.below(found.size())];
  found.clear();
  for (std::size_t part = 0; part < input.parts.size(); ++part) {
    if (input.parts[part].statement == statement) found.push_back(part);
  }
  if (found.empty()) return std::nullopt;
  return found[random.below(found.size())];
}

// The part that holds a value drawn from all.
std::size_t draw_part_by_length(const Input& input, RandomStream& random) {
  const std::size_t value = random.below(input.values.size());
  const auto after = std::partition_point(input.parts.begin(), input.parts.end(),
                                          [&](Part part) { return part.first_value <= value; });
  return static_cast<std::size_t>(after - input.parts.begin()) - 1;
}

// Rearranges the rounds of the repeat that has this one, or copies it over another.
Edit round_edit(std::size_t part, RandomStream& random) {
  return {.change_rounds = [first = saturated(part), &random](Values& rounds) {
    if (rounds.size() < 2 || !std::binary_search(rounds.begin(), rounds.end(), first)) return;
    if (!one_in(random, 4)) return rearrange(random, rounds);
    rounds[random.below(rounds.size())] = first;
  }};
}

Edit draw_edit(const Program& program, const Input& input, RandomStream& random) {
  const std::uint64_t way = random.below(16);
  std::optional<std::size_t> part;
  if (way == 0) {
    part = draw_part(program, input, random, [](const Statement& one) { return one.is_size; });
  } else if (way < 3) {
    part = draw_part(program, input, random,
                     [](const Statement& one) { return one.item && !one.is_size; });
  } else if (way < 7) {
    part = draw_part(program, input, random,
                     [](const Statement& one) { return one.kind == Statement::Kind::repeat; });
    if (part) return round_edit(*part, random);
  }
  const std::size_t chosen = part ? *part : draw_part_by_length(input, random);
  const Statement& statement = program[input.parts[chosen].statement];
  Edit edit{
      .change = [&statement, &random, chosen](std::size_t at, const Shape& shape, Values& values) {
        if (at != chosen) return false;
        // Now and then several at once, to get off a plateau.
        do {
          statement.item->mutate(shape, random, values);
          statement.item->fit(shape, values);
        } while (one_in(random, 8));
        return false;
      }};
  if (statement.is_size) {
    const std::int64_t size = input.values[input.parts[chosen].first_value];
    edit.splice.position = draw(random, {0, std::max<std::int64_t>(size, 0)});
    // The change is not known yet, so the position is taken as it is.
    edit.splice.step = int_max;
    // A copy is likelier than chance to keep what only a validator knows, such as a balance.
    edit.splice.repeats = one_in(random, 2);
  }
  return edit;
}

// Puts one of the integers, or one beside it, in place of a value.
Edit dictionary_edit(const Program& program, const Input& input, RandomStream& random,
                     std::span<const std::int64_t> dictionary) {
  const auto part = draw_part(program, input, random,
                              [](const Statement& one) { return one.item && !one.is_choice; });
  return {.change = [&, part, dictionary](std::size_t at, const Shape& shape, Values& values) {
    if (at != part) return false;
    const Item& item = *program[input.parts[at].statement].item;
    const std::size_t index = random.below(values.size());
    for (int attempt = 0; attempt < 16; ++attempt) {
      const Wide beside = one_in(random, 2) ? 0 : draw(random, {-1, 1});
      const auto value =
          item.value_read_as(saturated(beside + dictionary[random.below(dictionary.size())]));
      if (!value || !item.range_of(shape, index).holds(*value)) continue;
      values[index] = *value;
      return true;
    }
    return false;
  }};
}

std::optional<Input> changed(const Program& program, const Input& input, RandomStream& random,
                             std::span<const std::int64_t> dictionary, std::size_t bytes_max) {
  if (one_in(random, 8)) return with_a_relation(program, input, random, bytes_max);
  Edit edit = !dictionary.empty() && one_in(random, 3)
                  ? dictionary_edit(program, input, random, dictionary)
                  : draw_edit(program, input, random);
  edit.splice.random = &random;
  edit.bytes_max = bytes_max;
  return edited(program, input, edit);
}

}  // namespace

std::string mutated(const Program& program, const Input& input, RandomStream& random,
                    std::span<const std::int64_t> dictionary, std::size_t bytes_max) {
  for (int attempt = 0; attempt < 16 && !input.values.empty(); ++attempt) {
    std::optional<Input> made = changed(program, input, random, dictionary, bytes_max);
    if (made && made->text != input.text) return std::move(made->text);
  }
  return input.text;
}

}  // namespace stepcheck::spec
