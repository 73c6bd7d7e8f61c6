#include "exhaustive/process/runners.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace stepcheck {

std::shared_ptr<const Runners> Runners::for_threads(int threads) {
  static std::weak_ptr<Runners> in_use;
  auto all = in_use.lock();
  if (!all) in_use = all = std::make_shared<Runners>();
  while (std::ssize(all->runners_) < threads) {
    all->runners_.emplace_back(
        fmt::format("{}/case-{}", all->folder_.path(), all->runners_.size()));
  }
  return all;
}

std::string Runners::new_folder() const {
  std::string path = folder_.path() + "/XXXXXX";
  if (mkdtemp(path.data()) == nullptr) throw_errno("cannot make a folder");
  return path;
}

}  // namespace stepcheck
