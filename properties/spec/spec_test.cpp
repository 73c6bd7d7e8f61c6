// Properties over random specs.
#include <fmt/format.h>

#include <set>

#include "properties/core/testing/property.hpp"
#include "properties/spec/testing/inputs.hpp"

namespace stepcheck::spec {
namespace {

// Each takes in those before it.
enum class Items : std::uint8_t { lists = 6, graphs = 9, words = 16 };

// Writes a spec whose constants are at most `most`.
class Author {
 public:
  Author(std::int64_t most, Items items) : most_(most), items_(items) {}

  std::string block(const std::string& indent, std::int64_t lines) {
    const std::size_t outer = names_.size();
    std::string text;
    for (std::int64_t line = 0; line < lines; ++line) {
      text += indent + items(indent) + "\n";
      if (!names_.empty() && *spanning(0, 3) == 0) text += indent + condition() + "\n";
    }
    names_.resize(outer);
    return text;
  }

 private:
  static std::string any_of(const Texts& texts) { return texts[*position_in(texts.size())]; }
  static std::string maybe(const std::string& text) { return any_of({"", text}); }
  [[nodiscard]] std::string number() const { return std::to_string(*spanning(0, most_)); }

  [[nodiscard]] std::string size() const {
    if (names_.empty() || *spanning(0, 3) == 0) return number();
    return fmt::format(fmt::runtime(any_of({"{}", "{}", "{}", "{} - 1", "min(2 * {}, 4)"})),
                       any_of(names_));
  }

  [[nodiscard]] std::string range() const {
    const std::string low = any_of({"0", "1", "1", "-1", size()});
    return fmt::format("{}..{}", low, any_of({size(), std::to_string(most_)}));
  }

  [[nodiscard]] std::string condition() const {
    const std::string form = any_of({"{} != {}", "{} + {} == {}", "{} < {} or not {} > 1",
                                     "({} - {}) % 2 == 0", "{} * {} >= {}", "abs({} - {}) <= 1",
                                     "{} / 2 <= {} and {}", "({})^2 > max({}, {})"});
    const std::string one = any_of(names_);
    const std::string two = any_of({any_of(names_), number()});
    return "require " + fmt::format(fmt::runtime(form), one, two, number());
  }

  std::string repeat(const std::string& count, const std::string& indent) {
    const int first_given = given_;
    std::string text = "repeat " + count + any_of({"", "", ", distinct"}) + ":\n";
    text += block(indent + " ", *spanning(1, 2));
    if (given_ == first_given || totals_ == 8 || *spanning(0, 2) == 0) return text;
    ++totals_;
    const std::string name = fmt::format("n{}", *spanning(first_given, given_ - 1));
    const std::string form =
        any_of({"total({0}) <= {1}", "total({0}) <= 2 * {1}", "total({0}) == {1}",
                "total({0} * {0}) < {1} + 3", "total(1 - {0}) >= -({1})"});
    const std::string bound = size();
    return text + indent + "require " + fmt::format(fmt::runtime(form), name, bound);
  }

  std::string branch(const std::string& word, const std::string& indent) {
    return indent + "one_of(\"" + word + "\")\n" + block(indent, *spanning(0, 2));
  }

  std::string items(const std::string& indent) {
    const std::string count = size();
    // Most specs begin with a name, so that the rest has something to depend on.
    const std::int64_t first = names_.empty() ? -9 : 0;
    const auto kinds = static_cast<std::size_t>(static_cast<int>(items_) - first + 1);
    switch (first + static_cast<std::int64_t>(*position_in(kinds))) {
      case 0:
        return "permutation(" + count + maybe(", from=0") + ")";
      case 7:
        return "tree(" + count + maybe(", from=0") +
               any_of({"", ", parents", ", lower_first", ", weights=" + range()}) + ")";
      case 8:
      case 9:
        return "graph(" + count + ", " + size() + maybe(", connected") +
               any_of({"", ", directed", ", directed, acyclic", ", lower_first"}) +
               maybe(", multi") + maybe(", weights=" + range()) + ")";
      case 3:
      case 6:
        if (indent.size() > 1) break;
        return repeat(count, indent);
      case 13:
      case 14:
        if (indent.size() > 1) break;
        return "either:\n" + branch("a", indent + " ") + indent + "or:\n" +
               branch("b", indent + " ");
      case 15:
        return "strings(" + count + ", " + any_of({size(), range()}) + ", \"ab\"" +
               maybe(", distinct") + maybe(", per_line=2") + ")";
      case 16:
        return "reals(" + count + ", " + any_of({range(), "-0.1..0.1"}) + ", digits=1)";
      case 4:
      case 5:
        return "ints(" + count + ", " + range() + maybe(", distinct") + maybe(", sorted") +
               maybe(", sum=" + size()) + maybe(", per_line=2") + ")";
      case 11:
        return "string(" + any_of({count, range()}) + ", \"1aé\")";
      case 12:
        return "grid(" + count + ", " + size() + ", \".#\")";
      case 10:
        return R"(one_of("1", "no"), ints()" + count + ", " + range() + ")";
      default:
        break;
    }
    const std::string item = "int(" + range() + ")";
    names_.push_back(fmt::format("n{}", given_++));
    return names_.back() + " = " + item;
  }

  std::int64_t most_;
  Items items_;
  Texts names_;
  int given_ = 0;
  int totals_ = 0;
};

Spec random_spec(std::int64_t most, Items items = Items::words) {
  const std::string text = Author{most, items}.block("", *spanning(2, 4));
  RC_LOG() << text;
  try {
    return Spec{text};
  } catch (const SpecError& error) {
    RC_ASSERT(std::string{error.what()}.starts_with("the spec allows no input"));
    RC_DISCARD(text);
  }
}

std::string random_input(const Spec& spec) {
  const auto index = static_cast<std::uint64_t>(*spanning(0, 999));
  if (index % 4 == 0 && spec.edges_size() > 0) return spec.edges_at(index / 4 % spec.edges_size());
  return index % 2 == 0 ? spec.uniform_at(1, index) : spec.log_at(1, index);
}

void assert_reads_back(const Spec& spec, const std::string& input) {
  RC_LOG() << "input:\n" << input;
  Notes notes;
  RC_ASSERT(spec.tidy(input, Layout::strict, notes) == input);
  RC_ASSERT(notes.empty());
}

TEST(SpecProperty, WhatIsMadeIsReadBackTheSame) {
  check_property([] {
    const Spec spec = random_spec(9);
    const Texts edges = edges_of(spec);
    RC_ASSERT(std::set(edges.begin(), edges.end()).size() == edges.size());
    for (const std::string& input : edges) assert_reads_back(spec, input);
    for (std::uint64_t index = 0; index < 10; ++index) {
      assert_reads_back(spec, spec.uniform_at(1, index));
      assert_reads_back(spec, spec.log_at(1, index));
      assert_reads_back(spec, spec.capped_at(1, index * index * index));
      assert_reads_back(spec, spec.large_at(1, index));
    }
  });
}

TEST(SpecProperty, MutationStaysWithinTheSpec) {
  check_property([] {
    const Spec spec = random_spec(9);
    std::string input = random_input(spec);
    RandomStream random{1, 2, input.size()};
    const Integers dictionary{0, 3, 'a', INT64_MIN, INT64_MAX};
    for (int step = 0; step < 50; ++step)
      assert_reads_back(spec, input = spec.mutate(input, random, dictionary));
  });
}

TEST(SpecProperty, ARecipeStaysWithinTheSpec) {
  check_property([] {
    const Spec spec = random_spec(9);
    RandomStream random{1, 2, random_input(spec).size()};
    std::vector<std::uint64_t> changes;
    for (; changes.size() < 20; changes.push_back(random.next())) {
      if (const auto input = spec.by_recipe(1, changes, 1)) assert_reads_back(spec, *input);
    }
  });
}

TEST(SpecProperty, GrowingStaysWithinTheSpecAndTheBytesAskedFor) {
  check_property([] {
    const Spec spec = random_spec(9);
    const std::string input = random_input(spec);
    RandomStream random{1, 2, input.size()};
    for (std::uint64_t step = 0; step < 12; ++step) {
      const std::uint64_t bytes_max = input.size() + (1U << step);
      const std::optional<std::string> grown = spec.grown(input, random, bytes_max);
      if (!grown) continue;
      assert_reads_back(spec, *grown);
      RC_ASSERT(*grown != input && grown->size() <= bytes_max);
    }
  });
}

TEST(SpecProperty, ShrinkingIsStrictlySmallerAndStaysWithinTheSpec) {
  check_property([] {
    const Spec spec = random_spec(5, Items::graphs);
    const auto weight = [](const std::string& input) {
      Integers key = integers_in(input);
      for (std::int64_t& value : key) value = 2 * std::abs(value) + (value < 0);
      return std::pair{key.size(), key};
    };
    const std::string input = random_input(spec);
    const SimplerInputs simpler = spec.simpler_inputs(input);
    for (std::size_t way = 0; way < simpler.ways; ++way) {
      const std::optional<std::string> next = simpler.at(way);
      if (!next) continue;
      assert_reads_back(spec, *next);
      RC_ASSERT(weight(*next) < weight(input));
    }
  });
}

TEST(SpecProperty, ShrinkingWordsEnds) {
  check_property([] {
    const Spec spec = random_spec(4);
    std::set<std::string> seen;
    for (std::optional<std::string> input = random_input(spec); input;) {
      assert_reads_back(spec, *input);
      RC_ASSERT(seen.insert(*input).second);
      const SimplerInputs simpler = spec.simpler_inputs(*input);
      input.reset();
      for (std::size_t way = 0; way < simpler.ways && !input; ++way) input = simpler.at(way);
    }
  });
}

// Tries every list of tokens, and lets reading alone tell which are inputs.
void brute_force(const Spec& spec, const std::string& start, std::set<std::string>& found,
                 int& tries) {
  RC_PRE(++tries < 3'000);
  try {
    Notes notes;
    found.insert(spec.tidy(start, Layout::lenient, notes));
  } catch (const BadText& error) {
    const std::string_view message = error.what();
    if (!message.ends_with("the text ends") && !message.starts_with("the text is empty")) return;
    for (int value = -4; value <= 4; ++value)
      brute_force(spec, fmt::format("{} {}", start, value), found, tries);
  }
}

TEST(SpecProperty, AllHasNoRepeatsAndEqualsBruteForce) {
  check_property([] {
    const Spec spec = random_spec(2, Items::lists);
    RC_PRE(spec.all_size(200).has_value());
    std::set<std::string> found;
    int tries = 0;
    brute_force(spec, "", found, tries);
    const Texts all = all_of(spec);
    RC_ASSERT(std::set(all.begin(), all.end()) == found);
    RC_ASSERT(all.size() == found.size());
  });
}

TEST(SpecProperty, SmallIsAllInTheOrderOfK) {
  check_property([] {
    const Spec spec = random_spec(3);
    RC_PRE(spec.all_size(2'000).has_value());
    const Texts all = all_of(spec);
    RC_ASSERT(std::set(all.begin(), all.end()).size() == all.size());
    for (std::size_t index = 0; index < all.size(); ++index) {
      assert_reads_back(spec, all[index]);
      RC_ASSERT(spec.small_at(index) == all[index]);
    }
    RC_ASSERT(!spec.small_at(all.size()));
    const std::uint64_t k = spec.small_max_for(all.size());
    RC_ASSERT(spec.small_size(k, listed_max) == all.size());
    RC_ASSERT(spec.small_size(k - 1, listed_max) < all.size());
  });
}

}  // namespace
}  // namespace stepcheck::spec
