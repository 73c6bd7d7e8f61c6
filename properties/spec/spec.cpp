#include "properties/spec/spec.hpp"

#include "properties/spec/builder.hpp"
#include "properties/spec/capped.hpp"
#include "properties/spec/counting.hpp"
#include "properties/spec/edges.hpp"
#include "properties/spec/growing.hpp"
#include "properties/spec/lazy.hpp"
#include "properties/spec/listing.hpp"
#include "properties/spec/manners.hpp"
#include "properties/spec/mutating.hpp"
#include "properties/spec/reading.hpp"
#include "properties/spec/recipe.hpp"
#include "properties/spec/sampling.hpp"
#include "properties/spec/shrinking.hpp"
#include "properties/spec/single_tests.hpp"
#include "properties/spec/survey.hpp"

namespace stepcheck::spec {

struct SmallListing {
  Listing listing;
  // No larger K adds an input, or none can be listed.
  bool is_last;
};

namespace {

constexpr std::uint64_t uniform_purpose = 0x5BEC'0001;
constexpr std::uint64_t log_purpose = 0x5BEC'0002;
constexpr std::uint64_t capped_purpose = 0x5BEC'0003;
constexpr std::uint64_t large_purpose = 0x5BEC'0004;

Count listable(std::uint64_t count) { return static_cast<Count>(std::min(count, listed_max)); }

// It holds `index` if any listing does. It doubles the last one, so that few are made on the way
// up.
SmallListing list_small(const Program& program, std::uint64_t index, std::uint64_t last_size) {
  SmallSize size =
      largest_small(program, listable(std::max({index, 2 * last_size, std::uint64_t{1'000}})));
  while (size.count <= Wide{index} && size.k < unbounded) {
    const std::optional<Count> count = count_small(program, size.k + 1, listed_max);
    if (!count) return {{program, size.k, size.count}, true};
    // Where conditions are hard, largest_small stops short.
    const std::uint64_t doubled = std::min(2 * size.k + 1, unbounded);
    const auto more =
        *count > Wide{index} ? std::nullopt : count_small(program, doubled, listed_max);
    size = more ? SmallSize{doubled, *more} : SmallSize{size.k + 1, *count};
  }
  return {{program, size.k, size.count}, size.k == unbounded};
}

}  // namespace

struct Spec::State {
  Program program;
  std::uint64_t typical_bytes = 0;
  Lazy<Listing> all;
  Lazy<SmallListing> small;
  Lazy<std::vector<EdgePlan>> edge_plans;
  Lazy<Caps> lazy_caps;

  [[nodiscard]] const std::vector<EdgePlan>& edges() const {
    return edge_plans.get([&] { return plan_edges(program); });
  }
  [[nodiscard]] const Caps& caps() const {
    return lazy_caps.get([&] { return Caps{program}; });
  }
};

Spec::Spec(std::string_view text, std::string_view limit) {
  const auto state = std::make_shared<State>();
  state->program = parse_program(text, limit);
  state->typical_bytes = survey(state->program);
  // Its least input shows that the rounds can be fitted together.
  if (state->program.ties_rounds()) static_cast<void>(state->caps());
  state_ = state;
}

std::string Spec::tidy(std::string_view input, Layout layout, Notes& notes) const {
  ReadInput read = read_input(state_->program, input, layout);
  notes.merge(read.notes);
  return std::move(read.input.text);
}

std::uint64_t Spec::limit_on(std::string_view input) const {
  const Program& program = state_->program;
  if (limit_is_per_test()) return sum_of_limits(program, read_input(program, input).input);
  return program.limit_under(read_names_of_limit(program, input));
}

bool Spec::limit_is_per_test() const { return state_->program.tests && state_->program.limit; }

SingleTests Spec::tests_of(std::string_view input) const {
  Input read = read_input(state_->program, input).input;
  std::vector<std::size_t> starts = starts_of_tests(state_->program, read);
  if (starts.size() <= 2) return {};
  const std::size_t count = starts.size() - 1;
  return {count, [state = state_, read = std::move(read), starts = std::move(starts)](
                     std::size_t test) { return single_test(state->program, read, starts, test); }};
}

std::optional<std::uint64_t> Spec::all_size(std::uint64_t at_most) const {
  return small_size(unbounded, at_most);
}

std::string Spec::all_at(std::uint64_t index) const {
  const Program& program = state_->program;
  const auto list = [&] {
    return Listing{program, unbounded, count_small(program, unbounded, listed_max).value_or(0)};
  };
  return state_->all.get(list).at(program, index);
}

bool Spec::has_a_graph() const {
  return std::ranges::any_of(state_->program.statements, &Statement::is_graph);
}

std::optional<std::uint64_t> Spec::small_size(std::uint64_t k, std::uint64_t at_most) const {
  if (k == 0) return 0;
  return count_small(state_->program, k, listable(at_most));
}

std::uint64_t Spec::small_max_for(std::uint64_t cases) const {
  const SmallSize most = largest_small(state_->program, listable(cases));
  if (most.count == 0) return 0;
  if (most.k == 1 || count_small(state_->program, most.k - 1, most.count - 1)) return most.k;
  return largest_small(state_->program, most.count - 1).k + 1;
}

std::optional<std::string> Spec::small_at(std::uint64_t index) const {
  std::uint64_t last_size = 0;
  const auto serves = [&](const SmallListing& made) {
    last_size = made.listing.size();
    return made.is_last || index < last_size;
  };
  const auto list = [&] { return list_small(state_->program, index, last_size); };
  const Listing& listing = state_->small.get(serves, list).listing;
  if (index >= listing.size()) return std::nullopt;
  return listing.at(state_->program, index);
}

std::uint64_t Spec::edges_size() const { return state_->edges().size(); }

std::string Spec::edges_at(std::uint64_t index) const {
  return edge_input(state_->program, state_->edges().at(index));
}

std::string Spec::uniform_at(std::uint64_t seed, std::uint64_t index) const {
  return sample_input(state_->program, {seed, uniform_purpose, index}, Scale::uniform);
}

std::string Spec::log_at(std::uint64_t seed, std::uint64_t index) const {
  return sample_input(state_->program, {seed, log_purpose, index}, Scale::log);
}

std::uint64_t Spec::typical_bytes() const { return state_->typical_bytes; }

std::string Spec::capped_at(std::uint64_t seed, std::uint64_t index,
                            std::uint64_t bytes_max) const {
  RandomStream random{seed, capped_purpose, index};
  const Level level = draw_level(random, index);
  return state_->caps().input(random, level, bytes_max);
}

std::uint64_t Spec::capped_bytes(std::uint64_t bytes_max) const {
  return state_->caps().mean_bytes(std::min(bytes_max, 2 * state_->typical_bytes));
}

std::string Spec::large_at(std::uint64_t seed, std::uint64_t index, std::uint64_t bytes_max) const {
  RandomStream random{seed, large_purpose, index};
  return state_->caps().input(random, level_max, bytes_max);
}

SimplerInputs Spec::simpler_inputs(std::string_view input) const {
  return simpler_inputs_of({state_, &state_->program}, read_input(state_->program, input).input);
}

std::string Spec::mutate(std::string_view input, RandomStream& random,
                         std::span<const std::int64_t> dictionary, std::uint64_t bytes_max) const {
  return mutated(state_->program, read_input(state_->program, input).input, random, dictionary,
                 std::min<std::uint64_t>(bytes_max, text_bytes_max));
}

std::optional<std::string> Spec::grown(std::string_view input, RandomStream& random,
                                       std::uint64_t bytes_max) const {
  return grown_input(state_->program, read_input(state_->program, input).input, random,
                     std::min<std::uint64_t>(bytes_max, text_bytes_max));
}

std::optional<std::string> Spec::by_recipe(std::uint64_t seed,
                                           std::span<const std::uint64_t> changes,
                                           std::int64_t scale) const {
  return input_by_recipe(state_->program, seed, changes, scale);
}

std::uint64_t Spec::bold_changes() const { return bold_changes_in(state_->program); }

}  // namespace stepcheck::spec
