#include "exhaustive/folder/domains.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace stepcheck {
namespace {

using spec::Spec;

constexpr std::uint64_t generator_purpose = 0x67656e;  // "gen"

// Makes an `input_at` from what the spec is to give for a seed and an index.
auto from_spec(const InputRules& rules, auto make) {
  return [&rules, make](std::uint64_t seed, std::uint64_t index) {
    return rules.with_spec([&](const Spec& spec) { return make(spec, seed, index); });
  };
}

Domain small_domain(const InputRules& rules) {
  const auto size = [&rules](std::uint64_t scale) {
    const auto count =
        rules.with_spec([&](const Spec& spec) { return spec.small_size(scale, spec::listed_max); });
    if (count.value_or(0) > 0) return count.value_or(0);
    throw Refusal(
        fmt::format("with --small-max {}, the domain small has {}", scale,
                    count ? "no input" : "more than " + count_of(spec::listed_max, "input")));
  };
  const auto input_at = [](const Spec& spec, std::uint64_t /*seed*/, std::uint64_t index) {
    if (auto input = spec.small_at(index)) return *input;
    throw Refusal(fmt::format("--index {} is past the end of small", index));
  };
  return {.name = "small",
          .summary = "every input with no integer beyond --small-max",
          .size = size,
          .scale_for =
              [&rules](std::uint64_t cases) {
                return std::min(scale_max, rules.with_spec([&](const Spec& spec) {
                  return spec.small_max_for(cases);
                }));
              },
          .exported = 15,
          .input_at = from_spec(rules, input_at)};
}

// It fits a C int, so that atoi reads it.
std::string generator_seed(std::uint64_t seed, std::uint64_t index) {
  return std::to_string(RandomStream{seed, generator_purpose, index}.between(1, INT32_MAX));
}

// Or else one input would pass for thousands of cases.
void demand_variety(const Domain& domain, const Tool& generator) {
  constexpr std::uint64_t seeds = 30;
  const std::string first = domain.input_at(1, 0);
  for (std::uint64_t index = 1; index < seeds; ++index) {
    if (domain.input_at(1, index) != first) return;
  }
  throw BrokenRules(fmt::format(
      "{} printed {} for each of {} seeds; it must draw an input from its argument, and print it",
      generator.title(), first.empty() ? "nothing" : "the same input", seeds));
}

}  // namespace

double CaseCost::seconds_for(std::uint64_t input_bytes) const {
  constexpr double own_seconds = 1e-4;
  constexpr double seconds_per_byte_read = 2e-8;
  // The harness and the solution read it too.
  return own_seconds + start_seconds +
         seconds_per_byte_read * (readers + 3) * static_cast<double>(input_bytes);
}

std::vector<Domain> spec_domains(const InputRules& rules, CaseCost cost) {
  const std::uint64_t bytes = rules.with_spec(&Spec::typical_bytes);
  const auto first_small = rules.with_spec([](const Spec& spec) {
    return spec.small_max_for(10'000) > 0 ? spec.small_at(0) : std::nullopt;
  });
  std::vector<Domain> domains{
      small_domain(rules),
      {.name = "edges",
       .summary = "sizes and values at their bounds, and lists and trees of extreme shapes",
       .size = [&rules](std::uint64_t /*scale*/) { return rules.with_spec(&Spec::edges_size); },
       .exported = 25,
       .input_at = from_spec(rules, [](const Spec& spec, auto /*seed*/,
                                       auto index) { return spec.edges_at(index); })},
      {.name = "uniform",
       .summary = "uniform sizes and values",
       .exported = 10,
       .input_at = from_spec(rules, std::mem_fn(&Spec::uniform_at))},
      {.name = "log",
       .summary = "sizes and values whose bit lengths are uniform",
       .exported = 20,
       .input_at = from_spec(rules, std::mem_fn(&Spec::log_at))}};
  // Only the samples put a graph's edges, and their ends, in other orders.
  const bool all_is_every_input = !rules.with_spec(&Spec::has_a_graph);
  for (Domain& domain : domains) {
    domain.part_of_all = all_is_every_input || domain.scale_for;
    domain.seconds_per_case = cost.seconds_for(bytes);
  }
  domains.front().seconds_per_case = cost.seconds_for(first_small ? first_small->size() : bytes);
  // About what is left of a size when its bit length is drawn.
  domains.back().seconds_per_case = cost.seconds_for(bytes / 5);

  const auto count = rules.with_spec([](const Spec& spec) { return spec.all_size(); });
  if (!count) return domains;
  domains.front().complete_size = all_is_every_input && rules.spec_is_whole() ? *count : 0;
  domains.insert(domains.begin(),
                 {.name = "all",
                  .summary = "every input that the spec allows",
                  .size = fixed_size(*count),
                  .complete_size = domains.front().complete_size,
                  .use = DomainUse::if_it_fits,
                  .seconds_per_case = cost.seconds_for(bytes),
                  .exported = *count <= 100 ? *count : 0,
                  .input_at = from_spec(rules, [](const Spec& spec, auto /*seed*/, auto index) {
                    return spec.all_at(index);
                  })});
  return domains;
}

Domain hunt_domain(const InputRules& rules, CaseCost cost) {
  const auto probe =
      from_spec(rules, [](const Spec& spec, std::uint64_t seed, std::uint64_t index) {
        const std::uint64_t edges = spec.edges_size();
        // Each pattern at the largest size comes first, since huge inputs get few probes.
        constexpr std::uint64_t first_edges = 12;
        const std::uint64_t edge =
            index < first_edges ? index : first_edges + (index - first_edges) / 3;
        if ((index < first_edges || index % 3 == 0) && edge < edges)
          return spec.edges_at(edges - 1 - edge);
        return index % 3 == 1 ? spec.log_at(~seed, index) : spec.uniform_at(~seed, index);
      });
  const auto mutate = [&rules](std::string_view input, RandomStream& random) {
    return rules.with_spec([&](const Spec& spec) { return spec.mutate(input, random); });
  };
  return {.name = "hunt",
          .summary = "the costliest inputs that a search finds for a program",
          // With no limit to break, it runs only when it is asked for.
          .use = rules.fixed_limit() == no_limit ? DomainUse::built_in_solvers
                                                 : DomainUse::programs_that_pass,
          .part_of_all = !rules.with_spec(&Spec::has_a_graph),
          .seconds_per_case = cost.seconds_for(2 * rules.with_spec(&Spec::typical_bytes)),
          .input_at = probe,
          .search = SearchMethod{.probe = probe, .mutate = mutate}};
}

Domain generated_domain(const std::optional<Tool>& generator, const Memo& memo, CaseCost cost) {
  const auto generate = [&generator](const std::string& seed) {
    try {
      return plain_text(generator.value().output_of({seed}, ""));
    } catch (const BadText& error) {
      throw BrokenRules(fmt::format("{} printed no text for the seed {}: {}",
                                    generator.value().title(), seed, error.what()));
    } catch (const BrokenRules& error) {
      throw BrokenRules(fmt::format("{}, on the seed {}", error.what(), seed));
    }
  };
  Domain domain{.name = "generated",
                .summary = "what the generator prints",
                .exported = 20,
                .input_at = [generate, &memo](std::uint64_t seed, std::uint64_t index) {
                  const std::string own = generator_seed(seed, index);
                  return memo.get(static_cast<std::uint64_t>(Question::generated), own,
                                  [&] { return generate(own); });
                }};
  if (!generator) return domain;
  const Names first{domain.input_at(1, 0), domain.input_at(1, 1), domain.input_at(1, 2)};
  if (generate(generator_seed(1, 0)) != first.front()) {
    throw BrokenRules(
        generator->title() +
        " printed two different inputs for one seed; it must draw only from its argument");
  }
  demand_variety(domain, *generator);
  cost.start_seconds += generator->seconds_per_start();
  ++cost.readers;
  domain.seconds_per_case = cost.seconds_for(joined(first).size() / first.size());
  return domain;
}

}  // namespace stepcheck
