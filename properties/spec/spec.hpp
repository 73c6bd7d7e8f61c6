// A few lines that describe a problem's inputs. See docs/specs.md.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "properties/core/random.hpp"
#include "properties/core/reader.hpp"
#include "properties/core/simpler_inputs.hpp"
#include "properties/spec/error.hpp"

namespace stepcheck::spec {

// The most inputs that `all` or `small` can list.
inline constexpr std::uint64_t listed_max = 10'000'000;

// Each test of an input, as an input of its own. They are made on demand, since all of them repeat
// what comes before the first.
struct SingleTests {
  std::size_t count = 0;
  // Throws SpecError for a test that is not legal alone.
  std::function<std::string(std::size_t test)> at;
};

// Cheap to copy. Every const function may be called from many threads, and after a fork.
// Any of them throws SpecError for an overflow or a division by zero that only some inputs meet,
// and those that take an input throw BadText if the spec does not allow it.
class Spec {
 public:
  // `limit` is empty, or an expression over the names given outside any repeat or in a test. Throws
  // SpecError also for a spec that allows no input, or whose inputs can pass 16 MiB.
  explicit Spec(std::string_view text, std::string_view limit = {});

  // The input in the exact layout.
  [[nodiscard]] std::string tidy(std::string_view input, Layout layout, Notes& notes) const;
  // Without a limit, the largest number. What follows the names that it uses is not read.
  [[nodiscard]] std::uint64_t limit_on(std::string_view input) const;
  // Whether there is a limit, and a `repeat t, tests:`. Each of tests_of() is then held to its own
  // limit, and limit_on() reads the whole input and adds theirs up.
  [[nodiscard]] bool limit_is_per_test() const;
  // Empty unless the input has several tests.
  [[nodiscard]] SingleTests tests_of(std::string_view input) const;

  // Sizes are empty if there are more than `at_most` inputs, or than listed_max.
  // all_at, small_at and edges_at build an index on first use. One that a fork builds ends with
  // that fork.
  [[nodiscard]] std::optional<std::uint64_t> all_size(std::uint64_t at_most = 1'000'000) const;
  [[nodiscard]] std::string all_at(std::uint64_t index) const;
  // If so, `all` and `small` are not every input: they give each set of edges in only one order.
  [[nodiscard]] bool has_a_graph() const;

  [[nodiscard]] std::optional<std::uint64_t> small_size(std::uint64_t k,
                                                        std::uint64_t at_most) const;
  // The least K that gives the most inputs within `cases`; 0 if no K gives any.
  [[nodiscard]] std::uint64_t small_max_for(std::uint64_t cases) const;
  // Ordered by K, so an index is the same input under any K. Empty past the end.
  [[nodiscard]] std::optional<std::string> small_at(std::uint64_t index) const;

  // Distinct, and the shortest first.
  [[nodiscard]] std::uint64_t edges_size() const;
  [[nodiscard]] std::string edges_at(std::uint64_t index) const;

  [[nodiscard]] std::string uniform_at(std::uint64_t seed, std::uint64_t index) const;
  [[nodiscard]] std::string log_at(std::uint64_t seed, std::uint64_t index) const;
  // An estimate of a uniform input's size.
  [[nodiscard]] std::uint64_t typical_bytes() const;

  // Each case draws its own caps on sizes and values, and then a structured input within them. Most
  // are small, and early ones the smallest; each doubling of the size is half as likely.
  // Only where the spec has no input so short is one longer than `bytes_max`.
  [[nodiscard]] std::string capped_at(std::uint64_t seed, std::uint64_t index,
                                      std::uint64_t bytes_max = text_bytes_max) const;
  // An estimate of their mean size.
  [[nodiscard]] std::uint64_t capped_bytes(std::uint64_t bytes_max = text_bytes_max) const;
  // The same structures, with sizes as large as the spec and `bytes_max` allow.
  [[nodiscard]] std::string large_at(std::uint64_t seed, std::uint64_t index,
                                     std::uint64_t bytes_max = text_bytes_max) const;

  [[nodiscard]] SimplerInputs simpler_inputs(std::string_view input) const;
  // Mostly a small change. The input itself comes back if no other is found near it.
  // One change in three puts in an integer of the dictionary, or one beside it: as a value, a size
  // or a character's code. A change is given up as soon as it passes `bytes_max`.
  [[nodiscard]] std::string mutate(std::string_view input, RandomStream& random,
                                   std::span<const std::int64_t> dictionary = {},
                                   std::uint64_t bytes_max = text_bytes_max) const;
  // The input's pattern, about as large as the spec and `bytes_max` allow; empty if it cannot grow.
  // Which sizes grow is drawn, and whether lists are tiled, stretched or prolonged at one place.
  [[nodiscard]] std::optional<std::string> grown(std::string_view input, RandomStream& random,
                                                 std::uint64_t bytes_max = text_bytes_max) const;
  // As in recipe.hpp and manners.hpp.
  [[nodiscard]] std::optional<std::string> by_recipe(std::uint64_t seed,
                                                     std::span<const std::uint64_t> changes,
                                                     std::int64_t scale) const;
  [[nodiscard]] std::uint64_t bold_changes() const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

}  // namespace stepcheck::spec
