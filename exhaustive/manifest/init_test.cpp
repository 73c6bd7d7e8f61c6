#include "exhaustive/manifest/init.hpp"

#include <gtest/gtest.h>

#include "exhaustive/manifest/testing/trial_folder.hpp"

namespace stepcheck {
namespace {

// What it says, or why it refuses.
std::string run_init(const std::string& folder) {
  try {
    return joined(init_folder(folder), "\n");
  } catch (const Refusal& refusal) {
    return std::string{"refused: "} + refusal.what();
  }
}

testing::AssertionResult holds(const std::string& text, const std::string& part) {
  return testing::AssertionResult(text.find(part) != std::string::npos) << text;
}

TEST(Init, WritesAWholeExampleInANewFolder) {
  const TrialFolder folder;
  EXPECT_TRUE(holds(run_init(folder.path()), "Next: stepcheck sweep '"));
  const Manifest manifest = read_manifest(folder.path());
  EXPECT_EQ(manifest.input.value().text, "n = int(2..50)\npermutation(n)\n");
  EXPECT_EQ(manifest.accepted.size(), 2U);
  EXPECT_EQ(manifest.wrong.size(), 2U);
}

TEST(Init, OverwritesNothing) {
  const TrialFolder folder{{{"stepcheck.toml", "mine"}, {"file", ""}}};
  EXPECT_TRUE(holds(run_init(folder.path()), "exists already"));
  EXPECT_EQ(folder.read("stepcheck.toml"), "mine");
  EXPECT_TRUE(holds(run_init(folder / "file"), "is not a folder"));
}

TEST(Init, LeavesNoFolderBehindWhenItFails) {
  const TrialFolder folder;
  EXPECT_TRUE(holds(run_init(folder / ("new/" + std::string(300, 'x'))), "refused: cannot make"));
  EXPECT_FALSE(path_exists(folder.path()));
}

TEST(Init, FillsInALegacyKattisPackage) {
  const TrialFolder folder{{{"problem.yaml", "validation: custom\r\nvalidator_flags: loose\r\n"},
                            {".timelimit", "2.5\n"},
                            {"data/sample/1.in", "3 \"\"\"\r\n\x1b\r\n"},
                            {"data/secret/testdata.yaml", "input_validator_flags: n=100"},
                            {"data/secret/group9/testdata.yaml", "input_validator_flags: n=9"},
                            {"data/secret/group10/testdata.yaml", "range: 0 10"},
                            {"input_format_validators/a.ctd", ""},
                            {"input_format_validators/b/b.cpp", ""},
                            {"output_validators/v/v.cpp", ""},
                            {"submissions/accepted/a.py", ""},
                            {"submissions/accepted/brute.cpp", ""},
                            {"submissions/accepted/fast.cpp", ""},
                            {"submissions/accepted/old.cobol", ""},
                            {"submissions/run_time_error/r.c", ""},
                            {"submissions/time_limit_exceeded/t.c", ""},
                            {"submissions/wrong_answer/w.c", ""}}};
  const std::string said = run_init(folder.path());
  EXPECT_TRUE(holds(said, "Left out input_format_validators/a.ctd"));
  EXPECT_TRUE(holds(said, "Left out submissions/accepted/old.cobol"));
  EXPECT_TRUE(holds(said, "the last's, data/secret/group10"));
  EXPECT_TRUE(holds(folder.read("stepcheck.toml"), "#   3 \"\"\"\n#   \\x1b\n"));
  EXPECT_TRUE(holds(folder.read("stepcheck.toml"), "# \"submissions/time_limit_exceeded/t.c\","));
  const Manifest manifest = read_manifest(folder.path());
  EXPECT_TRUE(holds(folder.read("stepcheck.toml"), R"(accepted = ["submissions/accepted/*"])"));
  EXPECT_FALSE(manifest.input.has_value());
  EXPECT_EQ(manifest.tests, folder.paths({"data/sample/1.in"}));
  EXPECT_EQ(manifest.validator, folder / "input_format_validators/b");
  EXPECT_EQ(manifest.validator_args, Words{"n=100"});
  EXPECT_EQ(manifest.checker, folder / "output_validators/v");
  EXPECT_EQ(manifest.checker_args, Words{"loose"});
  EXPECT_EQ(manifest.protocol, CheckerProtocol::kattis);
  EXPECT_EQ(manifest.reference, folder / "submissions/accepted/fast.cpp");
  EXPECT_EQ(manifest.accepted.size(), 3U);
  EXPECT_EQ(manifest.wrong,
            folder.paths({"submissions/run_time_error/r.c", "submissions/wrong_answer/w.c"}));
  EXPECT_EQ(manifest.time_limit.value().text, "2.5s");
}

TEST(Init, FillsInAKattisPackageOf2025) {
  const TrialFolder folder{
      {{"problem.yaml", "problem_format_version: 2025-09\nlimits:\n  time_limit: 3\n  memory: 64"},
       {"data/sample/1.in", ""},
       {"data/secret/test_group.yaml",
        "input_validator_args:\n  v: [--n, '5']\noutput_validator_args:\n  - two words"},
       {"input_validators/v.py", ""},
       {"output_validator/check.cpp", "#include \"testlib.h\""},
       {"output_validator/check.h", ""},
       {"submissions/submissions.yaml", ""},
       {"submissions/accepted/a.c", ""}}};
  EXPECT_TRUE(holds(run_init(folder.path()), "put it in " + folder / "output_validator,"));
  const Manifest manifest = read_manifest(folder.path());
  EXPECT_EQ(manifest.validator_args, (Words{"--n", "5"}));
  EXPECT_EQ(manifest.checker, folder / "output_validator");
  EXPECT_EQ(manifest.checker_args, Words{"two words"});
  EXPECT_EQ(manifest.time_limit.value().text, "3s");
  EXPECT_EQ(manifest.memory_limit.value().text, "64M");
}

TEST(Init, FillsInAPolygonPackage) {
  const TrialFolder folder{{{"problem.xml", R"(<problem>
      <judging><testset name="tests">
        <time-limit>1500</time-limit><memory-limit>268435456</memory-limit>
        <input-path-pattern>tests/%02d</input-path-pattern>
        <tests><test/><test sample="true"/></tests>
      </testset></judging>
      <assets>
        <checker><source path="files/c.cpp"/></checker>
        <validators><validator><source path="files/v.cpp"/></validator></validators>
        <solutions>
          <solution tag="accepted"><source path="s/a.cpp"/></solution>
          <solution tag="main"><source path="s/m.py"/></solution>
          <solution tag="wrong-answer"><source path="s/w.cpp"/></solution>
          <solution tag="time-limit-exceeded"><source path="s/t.cpp"/></solution>
          <solution tag="accepted"><source path="s/gone.cpp"/></solution>
        </solutions>
      </assets></problem>)"},
                            {"tests/01", ""},
                            {"tests/02", ""},
                            {"files/c.cpp", "#include \"testlib.h\""},
                            {"files/v.cpp", ""},
                            {"files/testlib.h", ""},
                            {"s/a.cpp", ""},
                            {"s/m.py", ""},
                            {"s/w.cpp", ""},
                            {"s/t.cpp", ""}}};
  const std::string said = run_init(folder.path());
  EXPECT_TRUE(holds(said, "Left out s/gone.cpp: it does not exist"));
  EXPECT_FALSE(holds(said, "testlib.h"));
  const Manifest manifest = read_manifest(folder.path());
  EXPECT_EQ(manifest.tests, folder.paths({"tests/02"}));
  EXPECT_EQ(manifest.checker, folder / "files/c.cpp");
  EXPECT_EQ(manifest.validator, folder / "files/v.cpp");
  EXPECT_EQ(manifest.reference, folder / "s/m.py");
  EXPECT_EQ(manifest.accepted, folder.paths({"s/a.cpp", "s/m.py"}));
  EXPECT_EQ(manifest.wrong, folder.paths({"s/w.cpp"}));
  EXPECT_EQ(manifest.include, folder.paths({"files"}));
  EXPECT_EQ(manifest.time_limit.value().text, "1.5s");
  EXPECT_EQ(manifest.memory_limit.value().text, "256M");
}

TEST(Init, TellsLooseFilesByTheirNamesWhichStayText) {
  const std::string odd = "wrong \"[1]*\\\n'.c";
  const TrialFolder folder{{{"output_validator.c", ""},
                            {"inputValidator.c", ""},
                            {"gen2.py", ""},
                            {"correct_check_all.c", ""},
                            {"solutions/two.c", ""},
                            {"solutions/two_wa.c", ""},
                            {"sol_brute.c", ""},
                            {odd, ""},
                            {"wrong\xFF.c", ""},
                            {"plot.py", ""},
                            {"1.in", ""}}};
  const std::string said = run_init(folder.path());
  EXPECT_TRUE(holds(said, "Left out plot.py"));
  EXPECT_TRUE(holds(said, "Left out wrong\\xff.c"));
  const Manifest manifest = read_manifest(folder.path());
  EXPECT_EQ(manifest.checker, folder / "output_validator.c");
  EXPECT_EQ(manifest.validator, folder / "inputValidator.c");
  EXPECT_EQ(manifest.generator, folder / "gen2.py");
  EXPECT_EQ(manifest.accepted, folder.paths({"correct_check_all.c", "solutions/two.c"}));
  EXPECT_EQ(manifest.wrong, folder.paths({"solutions/two_wa.c", odd}));
  EXPECT_EQ(manifest.tests, folder.paths({"1.in"}));
}

TEST(Init, RefusesWhatItCannotRunAndWritesNothing) {
  const std::vector<std::array<std::string, 3>> cases{
      {"problem.yaml", "validation: custom interactive", "is interactive"},
      {"problem.yaml", "type:\n  - scoring\n  - multi-pass", "is multi-pass"},
      {"problem.xml", "<problem><assets><interactor/></assets></problem>", "is interactive"},
      {"problem.xml", "<problem><assets>", "refused: cannot read"},
      {"interactor.cpp", "", "is interactive"}};
  for (const auto& [name, text, words] : cases) {
    const TrialFolder folder;
    folder.write(name, text);
    EXPECT_TRUE(holds(run_init(folder.path()), words));
    EXPECT_FALSE(path_exists(folder / "stepcheck.toml"));
  }
}

}  // namespace
}  // namespace stepcheck
