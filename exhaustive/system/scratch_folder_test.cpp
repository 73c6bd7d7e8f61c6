#include "exhaustive/system/scratch_folder.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <thread>

#include "exhaustive/system/files.hpp"

namespace stepcheck {
namespace {

// As process runners do when the harness is killed: each removes its own part, and all the whole.
TEST(RemoveFolder, FinishesWhileAnotherRemovesPartsOfIt) {
  constexpr int part_count = 40;
  for (int round = 0; round < 100; ++round) {
    const ScratchFolder folder;
    const auto part = [&](int number) { return folder.path() + "/" + std::to_string(number); };
    for (int number = 0; number < part_count; ++number) create_files({{part(number), ""}});
    std::atomic<bool> started = false;
    const std::jthread other{[&] {
      started = true;
      for (int number = 0; number < part_count; number += 2) remove_folder(part(number));
    }};
    while (!started) std::this_thread::yield();
    remove_folder(folder.path());
    ASSERT_FALSE(path_exists(folder.path())) << "in round " << round;
  }
}

}  // namespace
}  // namespace stepcheck
