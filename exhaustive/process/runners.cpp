#include "exhaustive/process/runners.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace stepcheck {

std::shared_ptr<Runners> Runners::at_least(int threads) {
  static std::weak_ptr<Runners> in_use;
  auto all = in_use.lock();
  if (!all) in_use = all = std::make_shared<Runners>();
  while (std::ssize(all->runners_) < threads) {
    all->runners_.emplace_back(
        fmt::format("{}/case-{}", all->folder_.path(), all->runners_.size()));
  }
  return all;
}

std::shared_ptr<const Runners> Runners::for_threads(int threads) { return at_least(threads); }

std::shared_ptr<const Runners> Runners::with_warm_ones(int threads) {
  // Each runner of either kind holds four, and a worker opens a few more.
  if (sysconf(_SC_OPEN_MAX) < 64 + 10 * threads) return nullptr;
  const auto all = at_least(threads);
  while (std::ssize(all->warm_runners_) < threads) {
    all->warm_runners_.emplace_back(
        fmt::format("{}/warm-case-{}", all->folder(), all->warm_runners_.size()), serve_warm_runs);
  }
  return all;
}

std::string Runners::new_folder() const {
  std::string path = folder_.path() + "/XXXXXX";
  if (mkdtemp(path.data()) == nullptr) throw_errno("cannot make a folder");
  return path;
}

}  // namespace stepcheck
