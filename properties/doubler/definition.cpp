// The least that a problem must provide. A larger one gives each part a file, as the others do.
#include "properties/doubler/definition.hpp"

#include <fmt/core.h>

#include "properties/core/canary.hpp"
#include "properties/core/hash.hpp"
#include "properties/core/plan_hash.hpp"
#include "properties/doubler/checker.hpp"
#include "solvers/doubler/solvers.hpp"

namespace stepcheck::doubler {
namespace {

using Target = Types::Input;

Presses read_plan(Reader& reader, const Target& /*target*/) {
  Presses presses;
  read_counted(reader, limit.noun, 1, true, [&] { presses.try_add(reader.integer("a key")); });
  return presses;
}

std::string write_plan(const Presses& presses) {
  std::string text = fmt::format("{}\n", presses.size());
  for (const std::int64_t key : presses) text += fmt::format("{}\n", key);
  return text;
}

std::uint32_t hash_plan(const Presses& presses) {
  std::uint32_t hash = plan_hash_start;
  for (const std::int64_t key : presses) hash = fold(hash, static_cast<std::uint32_t>(key));
  return hash;
}

std::vector<std::optional<Target>> simpler_inputs(const Target& target) {
  std::vector<std::optional<Target>> simpler;
  for (std::int64_t drop = 1 << 19; drop > 0; drop /= 2) {
    simpler.push_back(target > drop ? std::optional{target - drop} : std::nullopt);
  }
  return simpler;
}

Explanation explain(const Target& target, const Presses& presses, const Verdict& verdict) {
  std::vector<std::string> moves{"start at 1"};
  std::int64_t shown = 1;
  for (std::size_t step = 1; step <= presses.size(); ++step) {
    moves.push_back(fmt::format("key {}: {}", step, presses[step - 1]));
    if (step == verdict.bad_move) break;
    shown = after(shown, presses[step - 1]);
    moves.back() += fmt::format(", which shows {}", shown);
  }
  return {moves, {.caption = "The counter", .bars = {{"shown", {shown}}, {"target", {target}}}}};
}

Target target_at(std::uint64_t /*seed*/, std::uint64_t index) {
  return static_cast<Target>(index) + 1;
}

Target sample_at(std::uint64_t seed, std::uint64_t index) {
  return RandomStream{seed, 1, index}.between(1, target_max);
}

std::uint64_t small_size(const DomainOptions& options) {
  return std::min<std::uint64_t>(options.small_max, target_max);
}

Claim only_add(const Target& target, Presses& presses) {
  for (std::int64_t shown = 1; shown < target; ++shown) presses.add(add_key);
  return Claim::none;
}

}  // namespace

Definition<Types> definition() {
  const CanaryMaker<Types> canary{step_limit, "uniform"};
  return {
      .description = {.name = "doubler",
                      .summary = "reach N by adding one and doubling",
                      .limit = limit},
      .solvers = solvers(),
      .canaries = {canary("only-adds", Kind::too_many_steps, only_add, "never doubles")},
      .domains =
          {{{.name = "small", .summary = "1 to --small-max", .size = small_size, .exported = 10},
            by_index<target_at>},
           {{.name = "uniform", .summary = "uniform in 1..10^6", .exported = 90},
            by_index<sample_at>}},
      .check = check,
      .read_input = [](Reader& reader) { return reader.integer_within("N", 1, target_max); },
      .write_input = [](const Target& target) { return fmt::format("{}\n", target); },
      .read_plan = read_plan,
      .write_plan = write_plan,
      .hash_input = [](const Target& target) { return hash_words(target); },
      .hash_plan = hash_plan,
      .simpler_inputs = simpler_inputs,
      .explain = explain,
  };
}

}  // namespace stepcheck::doubler
