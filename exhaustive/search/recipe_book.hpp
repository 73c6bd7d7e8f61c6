// The slowest recipes of the last few searches, for the next to begin with: a solution's own next
// turn, and other solutions, which are often slow in the same way.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace stepcheck {

// The changes that Guidance::by_recipe takes.
using Recipe = std::vector<std::uint64_t>;

// It holds no pointer, since each search runs in a process of its own. One writes at a time.
class RecipeBook {
 public:
  // In place of the oldest.
  std::size_t new_page() { return opened_++ % pages_.size(); }

  // A recipe that has outgrown its page leaves its forerunner there.
  void write(std::size_t page, const Recipe& recipe) {
    if (recipe.size() > pages_[page].changes.size()) return;
    std::ranges::copy(recipe, pages_[page].changes.begin());
    pages_[page].size = recipe.size();
  }

  // The oldest first.
  [[nodiscard]] std::vector<Recipe> recipes() const {
    std::vector<Recipe> all;
    for (std::size_t at = opened_ - std::min(opened_, pages_.size()); at < opened_; ++at) {
      const Page& page = pages_[at % pages_.size()];
      all.emplace_back(page.changes.data(), page.changes.data() + page.size);
    }
    return all;
  }

 private:
  struct Page {
    std::array<std::uint64_t, 256> changes{};
    std::size_t size = 0;
  };

  std::array<Page, 8> pages_{};
  std::size_t opened_ = 0;
};

}  // namespace stepcheck
