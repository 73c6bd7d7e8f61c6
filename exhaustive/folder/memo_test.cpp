#include "exhaustive/folder/memo.hpp"

#include <gtest/gtest.h>

#include "exhaustive/system/child_process.hpp"
#include "exhaustive/system/scratch_folder.hpp"

namespace stepcheck {
namespace {

TEST(Memo, WorksOutEachQuestionOnAnInputOnceEvenAcrossForks) {
  const ScratchFolder folder;
  const Memo memo{folder.path() + "/memo"};
  ChildProcess{[&](const Channel&) { memo.get(1, "input", [] { return "first"; }); }}.wait();
  EXPECT_EQ(memo.get(1, "input", [] { return "second"; }), "first");
  EXPECT_EQ(memo.get(2, "input", [] { return ""; }), "");
  EXPECT_EQ(memo.get(2, "input", [] { return "other"; }), "");
  EXPECT_EQ(memo.get(1, "inpuT", [] { return "third"; }), "third");
}

TEST(Memo, GivesNoAnswerThatIsStillBeingWorkedOut) {
  const ScratchFolder folder;
  const Memo memo{folder.path() + "/memo"};
  const auto ask_meanwhile = [&] { return memo.get(1, "input", [] { return "answer"; }); };
  EXPECT_EQ(memo.get(1, "input", ask_meanwhile), "answer");
}

TEST(Memo, StillAnswersRightOnceItIsFull) {
  const ScratchFolder folder;
  const Memo memo{folder.path() + "/memo", 1'000};
  for (int pass = 0; pass < 2; ++pass) {
    for (int number = 0; number < 70'000; ++number) {
      const std::string input = std::to_string(number);
      ASSERT_EQ(memo.get(1, input, [&] { return input + "!"; }), input + "!");
    }
  }
}

}  // namespace
}  // namespace stepcheck
