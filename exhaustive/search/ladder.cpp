#include "exhaustive/search/ladder.hpp"

#include "exhaustive/search/search.hpp"

namespace stepcheck {
namespace {

constexpr std::size_t elites_max = 4;
// One change to a longer input gains too little for what its run costs.
constexpr std::uint64_t mutable_bytes_max = 4'096;

std::array<double, 2> densities_of(const Costs& costs, std::string_view input) {
  const auto bytes = static_cast<double>(input.size());
  return {static_cast<double>(costs[0]) / bytes, static_cast<double>(costs[1]) / bytes};
}

}  // namespace

Ladder::Ladder(const Guidance& guidance) : guidance_(guidance) {
  for (std::uint64_t bytes = 256; bytes < guidance.typical_bytes; bytes *= 8)
    rungs_.push_back({bytes});
  rungs_.push_back({text_bytes_max});
}

std::size_t Ladder::rung_of(std::string_view input) const {
  std::size_t rung = 0;
  while (rung + 1 < size() && input.size() > rungs_[rung].bytes_max) ++rung;
  return rung;
}

std::uint64_t Ladder::bytes_at(std::size_t rung) const {
  return std::min(rungs_[rung].bytes_max, 2 * guidance_.typical_bytes);
}

std::optional<std::size_t> Ladder::urgent_rung() const {
  for (std::size_t rung = size(); rung-- > 0;) {
    if (rungs_[rung].promising) return rung;
  }
  return std::nullopt;
}

// Time is the more common trouble, and the best is the likeliest.
const Ladder::Elite* Ladder::draw_elite(std::size_t rung, RandomStream& random) const {
  const std::vector<Elite>& elites = rungs_[rung].elites[random.below(4) == 0 ? 1 : 0];
  return elites.empty() ? nullptr : &elites[often_first(random, elites.size())];
}

const Ladder::Elite* Ladder::densest_below(std::size_t rung) const {
  const auto density_on = [&](std::size_t one) {
    const std::vector<Elite>& elites = rungs_[one].elites[0];
    return elites.empty()
               ? 0
               : static_cast<double>(elites[0].costs[0]) / static_cast<double>(bytes_at(one));
  };
  if (rung == 0 || rungs_[rung].elites[0].empty() || density_on(rung - 1) <= density_on(rung))
    return nullptr;
  return rungs_[rung - 1].elites[0].data();
}

Draft Ladder::drawn(std::size_t rung, std::uint64_t way) const {
  RandomStream random{way, 0, 0};
  return {guidance_.large(random, rungs_[rung].bytes_max), way, std::nullopt, way, true};
}

Draft Ladder::grown(std::size_t rung, const Elite& elite, std::uint64_t way) const {
  RandomStream random{way, 0, 0};
  const std::string& input = elite.draft.input;
  std::optional<std::string> larger;
  if (!elite.draft.is_drawn || way != elite.draft.way)
    larger = guidance_.grow(input, random, rungs_[rung].bytes_max);
  Draft draft =
      larger ? Draft{std::move(*larger), random.next(), std::nullopt, way} : drawn(rung, way);
  if (elite.costs != Costs{} && (larger || way == elite.draft.way))
    draft.densities_before = densities_of(elite.costs, input);
  return draft;
}

Draft Ladder::draft(std::size_t rung, bool is_first, const Corpus& corpus,
                    RandomStream& random) const {
  const Rung& own = rungs_[rung];
  if (own.promising)
    return grown(rung, *own.promising, is_first ? own.promising->draft.way : random.next());
  if (const Elite* const elite = densest_below(rung); elite != nullptr && random.below(2) == 0)
    return grown(rung, *elite, elite->way_to_try(random));
  if (const Elite* const elite = draw_elite(rung, random)) {
    const Draft& old = elite->draft;
    if (old.input.size() <= mutable_bytes_max && random.below(2) == 0)
      return {guidance_.mutate(old.input, random, {}, own.bytes_max), old.lineage};
  }
  // A run with a time may end before `edges` has come to them.
  if (rung + 1 == size() && random.below(4) == 0) return {guidance_.extreme(random), random.next()};
  const std::uint64_t way = random.below(8);
  if (way < 3 && rung > 0) {
    // A pattern is plainest on a low rung, and best proven on the next one down.
    const std::size_t below = rung - 1 - often_first(random, rung);
    if (const Elite* const elite = draw_elite(below, random))
      return grown(rung, *elite, elite->way_to_try(random));
  }
  if (way < 5 && corpus.size() > 0) {
    const Corpus::Entry& pattern = corpus.draw(random);
    return grown(rung, {{pattern.input}, pattern.costs}, random.next());
  }
  return drawn(rung, random.next());
}

bool Ladder::is_a_record(std::size_t rung, const Costs& costs) const {
  const auto is_in = [&](std::size_t kind) {
    const std::vector<Elite>& elites = rungs_[rung].elites[kind];
    return elites.empty() || costs[kind] > elites.front().costs[kind];
  };
  return is_in(0) || is_in(1);
}

void Ladder::offer(std::size_t rung, const Draft& draft, const Costs& costs, bool was_cut_off) {
  if (draft.input.size() > rungs_[rung].bytes_max) return;
  for (std::size_t kind = 0; kind < costs.size(); ++kind) {
    std::vector<Elite>& elites = rungs_[rung].elites[kind];
    const std::uint64_t record = elites.empty() ? 0 : elites.front().costs[kind];
    const auto outgrows = [&](double factor) {
      return draft.densities_before &&
             densities_of(costs, draft.input)[kind] > factor * (*draft.densities_before)[kind];
    };
    // One that is drawn has no origin to be compared with, only the others of its size.
    const bool stands_out = draft.is_drawn && elites.size() == elites_max &&
                            costs[kind] > 3 * elites.back().costs[kind];
    // A steep one may be behind only because a number in the record is large already.
    const bool is_promising = costs[kind] > record / 4 * 5
                                  ? was_cut_off || stands_out || outgrows(2.5)
                                  : kind == 0 && costs[kind] > record / 16 && outgrows(5) &&
                                        rungs_[rung].lesser_chances-- > 0;
    if (is_promising && rung + 1 < size()) rungs_[rung + 1].promising = {draft, costs};

    auto rival = std::ranges::find(elites, draft.lineage,
                                   [](const Elite& elite) { return elite.draft.lineage; });
    if (rival == elites.end() && elites.size() == elites_max) --rival;
    // An equal one is taken too, so that a lineage can cross a plateau.
    if (rival != elites.end() && costs[kind] < rival->costs[kind]) continue;
    if (rival != elites.end()) elites.erase(rival);
    const auto is_no_costlier = [&](const Elite& elite) {
      return elite.costs[kind] <= costs[kind];
    };
    elites.insert(std::ranges::find_if(elites, is_no_costlier), {draft, costs});
  }
}

}  // namespace stepcheck
