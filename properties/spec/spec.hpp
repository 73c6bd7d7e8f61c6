// A few lines that describe a problem's inputs. See docs/specs.md.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "properties/core/random.hpp"
#include "properties/core/reader.hpp"
#include "properties/core/simpler_inputs.hpp"
#include "properties/spec/error.hpp"

namespace stepcheck::spec {

// The most inputs that `all` or `small` can list.
inline constexpr std::uint64_t listed_max = 10'000'000;

// Cheap to copy. Every const function may be called from many threads, and after a fork.
// Any of them throws SpecError for an overflow or a division by zero that only some inputs meet,
// and those that take an input throw BadText if the spec does not allow it.
class Spec {
 public:
  // `limit` is empty, or an expression over the names given outside any repeat. Throws SpecError
  // also for a spec that allows no input, or whose inputs can pass 16 MiB.
  explicit Spec(std::string_view text, std::string_view limit = {});

  // The input in the exact layout.
  [[nodiscard]] std::string tidy(std::string_view input, Layout layout, Notes& notes) const;
  // Without a limit, the largest number. What follows the names that it uses is not read.
  [[nodiscard]] std::uint64_t limit_on(std::string_view input) const;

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

  [[nodiscard]] SimplerInputs simpler_inputs(std::string_view input) const;
  // Mostly a small change. The input itself comes back if no other is found near it.
  [[nodiscard]] std::string mutate(std::string_view input, RandomStream& random) const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

}  // namespace stepcheck::spec
