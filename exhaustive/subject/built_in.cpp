#include "exhaustive/subject/built_in.hpp"

#include <fmt/core.h>

#include "exhaustive/subject/isolation.hpp"

namespace stepcheck {
namespace {

class BuiltIn final : public Subject {
 public:
  BuiltIn(const Problem& problem, SubjectTraits traits, Path path)
      : Subject(problem, std::move(traits)), path_(path) {}

  void run_block(const CaseSource& source, std::uint64_t first,
                 std::atomic<std::uint64_t>& in_flight, BlockResult& result) const override {
    result.vector =
        problem().run_block({traits().info.name, source, first, path_, in_flight}, result.outcomes);
  }

  [[nodiscard]] Attempt attempt(const std::string& input) const override {
    const auto run = [&] { return problem().run_one(traits().info.name, input, path_); };
    return {.trial = run_isolated(run, traits().hang_seconds.value_or(0))};
  }

  [[nodiscard]] std::size_t shrink_budget(Kind kind) const override {
    if (kind == Kind::time_limit) return 0;
    return traits().slow ? 60 : 2'000;
  }

 private:
  Path path_;
};

}  // namespace

std::shared_ptr<const Subject> built_in(const Problem& problem, const SolverInfo& solver,
                                        const BuiltInOptions& options) {
  const bool slow = solver.is_slow();
  SubjectTraits traits{.info = solver,
                       .slow = slow,
                       .hang_seconds = options.hang_seconds.value_or(slow ? 60 : 10),
                       .replay_words = {"--solver", solver.name}};
  if (options.path == Path::scalar) traits.replay_words.emplace_back("--scalar");
  if (options.hang_seconds) {
    traits.replay_words.insert(traits.replay_words.end(),
                               {"--time-limit", fmt::format("{}s", *options.hang_seconds)});
  }
  return std::make_shared<BuiltIn>(problem, std::move(traits), options.path);
}

}  // namespace stepcheck
