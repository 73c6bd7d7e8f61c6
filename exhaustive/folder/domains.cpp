#include "exhaustive/folder/domains.hpp"

#include <fmt/format.h>

#include "exhaustive/system/phrases.hpp"

namespace stepcheck {
namespace {

using spec::Spec;

// Makes an `input_at` from what the spec is to give for a seed and an index.
auto from_spec(const InputRules& rules, auto make) {
  return [&rules, make](std::uint64_t seed, std::uint64_t index) {
    return rules.with_spec([&](const Spec& spec) { return make(spec, seed, index); });
  };
}

Domain small_domain(const InputRules& rules, std::uint64_t complete_size) {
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
  const auto scale_for = [&rules](std::uint64_t cases) {
    return std::min(scale_max,
                    rules.with_spec([&](const Spec& spec) { return spec.small_max_for(cases); }));
  };
  return {.name = "small",
          .summary = "every input with no integer beyond --small-max",
          .extent = Scaled{size, scale_for, complete_size},
          .use = DomainUse::unless_all_fits,
          .exported = 15,
          .input_at = from_spec(rules, input_at)};
}

// Only the samples put a graph's edges, and their ends, in other orders.
DomainUse use_beside_all(const InputRules& rules) {
  return rules.with_spec(&Spec::has_a_graph) ? DomainUse::always : DomainUse::unless_all_fits;
}

}  // namespace

double CaseCost::seconds_for(std::uint64_t input_bytes) const {
  constexpr double own_seconds = 1e-5;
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
  const auto count = rules.with_spec([](const Spec& spec) { return spec.all_size(); });
  const DomainUse use = use_beside_all(rules);
  const bool all_is_every_input = use == DomainUse::unless_all_fits && rules.spec_is_whole();

  std::vector<Domain> domains;
  if (count) {
    domains.push_back({"all", "every input that the spec allows",
                       fixed_size(*count, all_is_every_input), DomainUse::if_it_fits,
                       cost.seconds_for(bytes), *count <= 100 ? *count : 0,
                       from_spec(rules, [](const Spec& spec, auto /*seed*/, auto index) {
                         return spec.all_at(index);
                       })});
  }
  domains.push_back(small_domain(rules, all_is_every_input ? count.value_or(0) : 0));
  domains.back().seconds_per_case = cost.seconds_for(first_small ? first_small->size() : bytes);
  domains.insert(
      domains.end(),
      {{"capped", "each case within its own caps on sizes and values, with runs and patterns",
        Sampled{.varies_in_size = true}, use,
        cost.seconds_for(rules.with_spec([](const Spec& spec) { return spec.capped_bytes(); })), 20,
        from_spec(rules, [](const Spec& spec, auto seed,
                            auto index) { return spec.capped_at(seed, index); })},
       {"edges", "sizes and values at their bounds, and lists and trees of extreme shapes",
        Fixed{[&rules] { return rules.with_spec(&Spec::edges_size); }}, use,
        cost.seconds_for(bytes), 25,
        from_spec(rules, [](const Spec& spec, auto /*seed*/,
                            auto index) { return spec.edges_at(index); })},
       {"uniform", "uniform sizes and values", Sampled{}, use, cost.seconds_for(bytes), 10,
        from_spec(rules, std::mem_fn(&Spec::uniform_at))},
       // A fifth is about what is left of a size when its bit length is drawn.
       {"log", "sizes and values whose bit lengths are uniform", Sampled{}, use,
        cost.seconds_for(bytes / 5), 20, from_spec(rules, std::mem_fn(&Spec::log_at))}});
  return domains;
}

Domain hunt_domain(const InputRules& rules, CaseCost cost, bool counts_steps) {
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
          .summary = counts_steps ? "what a search finds to be new, costly or of many steps"
                                  : "what a search finds to be new or costly",
          .extent = SearchMethod{.probe = probe, .mutate = mutate},
          .use = use_beside_all(rules),
          .seconds_per_case = cost.seconds_for(2 * rules.with_spec(&Spec::typical_bytes)),
          .input_at = probe};
}

Guidance spec_guidance(const InputRules& rules, CaseCost cost) {
  const auto with_spec = [&rules](auto make) {
    return [&rules, make](auto&&... arguments) {
      return rules.with_spec(
          [&](const Spec& spec) { return std::invoke(make, spec, arguments...); });
    };
  };
  const auto fresh = [](const Spec& spec, RandomStream& random, std::uint64_t bytes_max) {
    // The first indexes are all tiny.
    return spec.capped_at(random.next(), 1'000, bytes_max);
  };
  const auto large = [](const Spec& spec, RandomStream& random, std::uint64_t bytes_max) {
    return spec.large_at(random.next(), 0, bytes_max);
  };
  const auto extreme = [](const Spec& spec, RandomStream& random) {
    constexpr std::uint64_t longest = 24;
    const std::uint64_t edges = spec.edges_size();
    if (edges == 0) return spec.large_at(random.next(), 0);
    return spec.edges_at(edges - 1 - random.below(std::min(edges, longest)));
  };
  return {.fresh = with_spec(fresh),
          .large = with_spec(large),
          .extreme = with_spec(extreme),
          .mutate = with_spec(&Spec::mutate),
          .grow = with_spec(&Spec::grown),
          .reads = std::bind_front(&InputRules::spec_reads, &rules),
          .by_recipe = with_spec(&Spec::by_recipe),
          .bold_changes = rules.with_spec(&Spec::bold_changes),
          .typical_bytes = rules.with_spec(&Spec::typical_bytes),
          .seconds_for = [cost](std::uint64_t bytes) { return cost.seconds_for(bytes); }};
}

Domain generated_domain(const std::optional<Generator>& generator, CaseCost cost) {
  if (generator) cost.add(generator->tool());
  return {.name = generated_name,
          .summary = "what the generator prints",
          .extent = Sampled{.is_repeatable = !generator || generator->follows_its_seed(),
                            .varies_in_size = true},
          .seconds_per_case = cost.seconds_for(generator ? generator->typical_bytes() : 0),
          .exported = 20,
          .input_at = [&generator](std::uint64_t seed, std::uint64_t index) {
            return generator.value().inputs_at(seed, {&index, 1}, Start::cold).front();
          }};
}

}  // namespace stepcheck
