#include "exhaustive/folder/folder_problem.hpp"
#include "exhaustive/manifest/testing/trial_folder.hpp"
#include "exhaustive/program/rewind/loader_image.hpp"
#include "exhaustive/system/child_process.hpp"

namespace stepcheck {
namespace {

// Each side acts out a line of the input, a letter at a time. The interactor passes on the
// solution's. Without `w`, a side does not wait for the other.
constexpr const char* actor = R"(#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
int main(int count, char** words) {
  char part[99], line[99];
  if (count > 1) {
    if (fscanf(fopen(words[1], "r"), "%98s %98s", line, part) != 2) return 3;
    puts(line);
    fflush(stdout);
  } else if (scanf("%98s", part) != 1) {
    return 3;
  }
  for (const char* act = part; *act; ++act) {
    if (*act == 'w' && scanf("%98s", line) != 1) abort();
    if (*act == 'e' && scanf("%98s", line) != 1) return 1;
    if (*act == 's') puts("?"), fflush(stdout);
    if (*act == 'u') puts("?");
    if (*act == 'f') for (;;) puts("?");
    if (*act == 'n') while (scanf("%98s", line) == 1) usleep(1000), puts("!"), fflush(stdout);
    if (*act == 'g') for (;;) puts("go");
    if (*act == 'm') for (int i = 0; i < 200000; ++i) puts("go");
    if (*act == 'l') for (;;) (void)clock();
    if (*act == 'b') while (clock() < CLOCKS_PER_SEC / 4) {}
    if (*act == 'z') usleep(400000);
    if (*act == 'c') fclose(stdout);
    if (*act == 'x') abort();
    if (*act >= '0' && *act <= '9') return *act - '0';
  }
  return 0;
})";

class Dialogues : public testing::Test {
 protected:
  void open(const std::string& more = "time_limit = 20") {
    const Manifest manifest = folder_.manifest(
        "input = 'int(1..1)'\ninteractor = 'actor.c'\nsteps = 'queries'\nlimit = 2\n" + more);
    problem_ = folder_problem(manifest, {}, {});
    subject_ = make_subject(*problem_, {.what = Source{folder_ / "actor.c"}});
  }

  [[nodiscard]] Trial attempt(const std::string& parts, Start start = Start::cold) const {
    return subject_->attempt(parts + "\n", start);
  }
  [[nodiscard]] std::string verdict_on(const std::string& parts, Start start = Start::cold) const {
    try {
      return std::string{name_of(attempt(parts, start).verdict.kind)};
    } catch (const BrokenRules&) {
      return "the interactor's fault";
    }
  }

  TrialFolder folder_{{{"actor.c", actor}}};
  std::shared_ptr<const Problem> problem_;
  std::shared_ptr<const Subject> subject_;
};

// The solution's part, and then the interactor's. In the first six, the two race to fail.
const std::vector<std::pair<std::string, std::string>> endings{{"s0 we0", "wrong-answer"},
                                                               {"sw w1", "wrong-answer"},
                                                               {"sf w1", "wrong-answer"},
                                                               {"sx w1", "wrong-answer"},
                                                               {"sx ww", "runtime-error"},
                                                               {"x x", "the interactor's fault"},
                                                               {"s0 w0", "pass"},
                                                               {"s3 we", "runtime-error"},
                                                               {"sx w0", "runtime-error"},
                                                               {"sss0 0", "too-many-steps"},
                                                               {"sw wx", "the interactor's fault"}};

TEST_F(Dialogues, EndTheSameWayHoweverTheTwoRace) {
  open();
  const ChildProcess load{[](const Channel& channel) {
    while (!channel.wait(0)) {
    }
  }};
  for (const auto& [parts, verdict] : std::span{endings}.first(6)) {
    for (int run = 0; run < 200; ++run) ASSERT_EQ(verdict_on(parts), verdict) << parts;
  }
}

TEST_F(Dialogues, EndWarmAsTheyDoCold) {
  open();
  const Trial cold = attempt("swsw0 wsws0");
  int warm_count = 0;
  for (const auto& [parts, verdict] : endings) {
    for (int run = 0; run < 30; ++run) {
      const Trial trial = attempt("swsw0 wsws0", Start::warm);
      warm_count += trial.warm ? 1 : 0;
      ASSERT_EQ(trial.outcome, cold.outcome);
    }
    EXPECT_EQ(verdict_on(parts, Start::warm), verdict) << parts;
    EXPECT_EQ(verdict_on(parts), verdict) << parts;
  }
  EXPECT_EQ(cold.outcome.steps, 2);
  EXPECT_TRUE(warm_count > 300 || loader_image().empty()) << warm_count;
}

TEST_F(Dialogues, ChargeEachSideItsOwnTime) {
  open("time_limit = 0.2");
  const Trial waits = attempt("sw0 wbzs0");
  EXPECT_TRUE(waits.verdict.passed()) << waits.verdict.message;
  EXPECT_LT(waits.cpu_seconds, 0.1);
  EXPECT_TRUE(holds(attempt("sb0 ww").verdict.message, "of CPU time"));
  EXPECT_TRUE(holds(attempt("szzzzzzzzz0 ww").verdict.message, "slept"));
}

TEST_F(Dialogues, TellWaitingForEachOtherFromSleeping) {
  open();
  const Verdict verdict = attempt("swuw wsw").verdict;
  EXPECT_EQ(verdict.kind, Kind::time_limit);
  for (const char* part : {"both wait to read", "program's last line is '?'", "flush"})
    EXPECT_TRUE(holds(verdict.message, part));
  EXPECT_EQ(verdict_on("zs0 w0"), "pass");
}

TEST_F(Dialogues, StopASolutionThatAsksForEver) {
  open();
  const Verdict verdict = attempt("f " + std::string(90, 'w') + "0").verdict;
  EXPECT_EQ(verdict.message, "more than 1020 queries; the limit is 2");
}

TEST_F(Dialogues, StopASolutionThatFloodsAnInteractorThatNaps) {
  open("time_limit = 0.3");
  const Verdict verdict = attempt("g n1").verdict;
  EXPECT_EQ(verdict.kind, Kind::time_limit);
  EXPECT_TRUE(holds(verdict.message, "kept writing faster than the interactor reads"));
}

TEST_F(Dialogues, DoNotWaitForAnInteractorToNapThroughWhatALoserSent) {
  open("time_limit = 0.2");
  EXPECT_EQ(verdict_on("mx n1"), "runtime-error");
}

TEST_F(Dialogues, DoNotWaitForASolutionThatHasLost) {
  open();
  const Trial trial = attempt("sl w1");
  EXPECT_EQ(trial.verdict.kind, Kind::wrong_answer);
  EXPECT_LT(trial.cpu_seconds, 10);
}

TEST_F(Dialogues, LetTheInteractorCloseItsOutputFirst) {
  open();
  // The solution ends at the end of its input, which must come before the interactor's own end.
  EXPECT_TRUE(holds(attempt("e ce").verdict.message, "exited with code 1"));
}

}  // namespace
}  // namespace stepcheck
