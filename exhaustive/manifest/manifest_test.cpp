#include "exhaustive/manifest/manifest.hpp"

#include <gtest/gtest.h>
#include <utf8.h>

#include "exhaustive/manifest/testing/trial_folder.hpp"

namespace stepcheck {
namespace {

// As "LINE:COLUMN: message", then the excerpt.
std::string mistake_in(const std::function<void()>& action) {
  try {
    action();
  } catch (const Mistake& mistake) {
    const std::string what = mistake.what();
    return what.substr(what.find(".toml:") + 6) + "\n" + mistake.excerpt();
  }
  return "no mistake";
}

class ManifestTest : public testing::Test {
 protected:
  [[nodiscard]] std::string mistake(const std::string& toml) const {
    return mistake_in([&] { std::ignore = folder.manifest(toml); });
  }

  // Of a mistake in the spec.
  [[nodiscard]] std::string place(const std::string& value, std::size_t line,
                                  std::size_t column) const {
    const Passage input = folder.manifest("checker = 'check.c'\ninput = " + value).input.value();
    return mistake_in([&] { input.refuse(line, column, "here"); });
  }

  const std::string least = "input = 'int(1..9)'\nchecker = 'check.c'\n";
  TrialFolder folder{{{"check.c", ""},
                      {"gen.py", ""},
                      {"valid/main.cpp", ""},
                      {"lib/testlib.h", ""},
                      {"good/b.py", ""},
                      {"good/a.cpp", ""},
                      {"bad/x.c", ""},
                      {"bad/README", ""},
                      {"bad/x.h", ""},
                      {"bad/__pycache__/x.pyc", ""},
                      {"data/1.in", ""},
                      {"data/1.ans", ""},
                      {"data/2.in", ""}}};
};

TEST_F(ManifestTest, ReadsEveryKey) {
  const Manifest manifest = folder.manifest(R"toml(
    input = "n = int(1..9)"
    generator = "gen.py"
    tests = "data"
    validator = "valid/"
    validator_args = "n=9 'two words'"
    checker = "check.c"
    checker_args = ["a b", ""]
    protocol = "cms"
    reference = "good/b.py"
    steps = "first-token"
    limit = 1_000
    accepted = "good/*"
    wrong = ["bad/*"]
    time_limit = 0.5
    memory_limit = "64M"
    include = ["lib"]
    compile_flags = "-O1 -DX"
  )toml");
  EXPECT_EQ(manifest.input.value().text, "n = int(1..9)");
  EXPECT_EQ(manifest.generator, folder / "gen.py");
  EXPECT_EQ(manifest.tests, folder.paths({"data/1.in", "data/2.in"}));
  EXPECT_EQ(manifest.validator, folder / "valid");
  EXPECT_EQ(manifest.validator_args, (Words{"n=9", "two words"}));
  EXPECT_EQ(manifest.checker, folder / "check.c");
  EXPECT_EQ(manifest.checker_args, (Words{"a b", ""}));
  EXPECT_EQ(manifest.protocol, CheckerProtocol::cms);
  EXPECT_EQ(manifest.reference, folder / "good/b.py");
  EXPECT_EQ(manifest.steps, StepCounting::first_token);
  EXPECT_EQ(manifest.limit.value().text, "1000");
  EXPECT_EQ(manifest.accepted, folder.paths({"good/a.cpp", "good/b.py"}));
  EXPECT_EQ(manifest.wrong, folder.paths({"bad/x.c"}));
  EXPECT_EQ(manifest.left_out, folder.paths({"bad/README", "bad/__pycache__", "bad/x.h"}));
  EXPECT_EQ(manifest.time_limit.value().text, "0.5");
  EXPECT_EQ(manifest.memory_limit.value().text, "64M");
  EXPECT_EQ(manifest.include, folder.paths({"lib"}));
  EXPECT_EQ(manifest.compile_flags, (Words{"-O1", "-DX"}));
}

TEST_F(ManifestTest, TheFirstAcceptedIsTheReferenceOnlyWithoutAChecker) {
  const Manifest manifest =
      folder.manifest("tests = 'data/*'\naccepted = ['good/b.py', './good/*']");
  EXPECT_EQ(manifest.tests, folder.paths({"data/1.in", "data/2.in"}));
  EXPECT_EQ(manifest.accepted, folder.paths({"good/b.py", "./good/a.cpp"}));
  EXPECT_EQ(manifest.reference, folder / "good/b.py");
  EXPECT_EQ(folder.manifest(least + "accepted = 'good/*'").reference, std::nullopt);
}

TEST_F(ManifestTest, ANameThatExistsIsNoGlob) {
  folder.write("good/[a].cpp", "");
  EXPECT_EQ(folder.manifest(least + "accepted = 'good/[a].cpp'").accepted,
            folder.paths({"good/[a].cpp"}));
}

TEST_F(ManifestTest, AGlobTakesAScriptButNoReadmeThatIsMarkedExecutable) {
  folder.write("bad/script", "#!/bin/sh\n");
  for (const std::string& path : folder.paths({"bad/script", "bad/README"})) {
    std::filesystem::permissions(path, std::filesystem::perms::owner_all);
  }
  EXPECT_EQ(folder.manifest(least + "wrong = 'bad/*'").wrong,
            folder.paths({"bad/script", "bad/x.c"}));
}

TEST_F(ManifestTest, AFileSavedOnWindowsReadsTheSame) {
  const std::string text =
      "# é\r\ninput = \"\"\"\r\nint(1..2)\r\nint(3..4)\r\n\"\"\"\r\naccepted = ['good\\*.py', "
      "\"good\\\\a.cpp\"]";
  std::string wide = "\xFF\xFE";
  for (const char16_t unit : utf8::utf8to16(text)) wide += {static_cast<char>(unit), '\0'};
  for (const std::string& bytes : {text, "\xEF\xBB\xBF" + text, wide}) {
    const Manifest manifest = folder.manifest(bytes);
    EXPECT_EQ(manifest.input.value().text, "int(1..2)\nint(3..4)\n");
    EXPECT_EQ(manifest.accepted, folder.paths({"good/b.py", "good/a.cpp"}));
    EXPECT_EQ(mistake_in([&] { manifest.input.value().refuse(2, 5, "here"); }),
              "4:5: here\nint(3..4)\n    ^\n");
  }
}

TEST_F(ManifestTest, EachMistakeIsNamedAtItsPlace) {
  const std::vector<std::array<std::string, 3>> cases{
      {least + "limit = = 3", "3:9:", "parsing value"},
      {least + "steps = lines", "3:9:", "needs straight quotes"},
      {least + "  acepted = 'x'", "3:3:", "unknown key 'acepted'; the valid ones are input, gen"},
      {least + "[limits]\ntime = 1", "3:2:", "unknown key 'limits'"},
      {least + "wrong = ['bad/x.c', 7]", "3:21:", "expected text in quotes"},
      {least + "validator = ['gen.py']", "3:13:", "expected one path"},
      {least + "steps = 'words'", "3:9:", R"(one of "none", "first-token", "length")"},
      {least + "steps = 'lines'\nlimit = 1.5", "4:9:", "expected an integer"},
      {least + "wrong = ['bad/x.c',\n 'bad/y.c']", "4:2:", "bad/y.c does not exist"},
      {least + "wrong = 'bad/*.py'", "3:9:", "nothing matches"},
      {least + "wrong = 'bad/*.h'", "3:9:", "matches no program"},
      {least + "wrong = 'bad/README'", "3:9:", "is no program"},
      {least + "wrong = ''", "3:9:", "expected a path"},
      {least + R"(wrong = "bad\new.c")", "3:9:", "write / between folders"},
      {least + R"(wrong = "bad\old.c")", "3:14:", "write / between folders"},
      {least + "reference = 'good/*'", "3:13:", "takes one program, but this matches 2"},
      {least + "tests = 'lib'", "3:9:", "gives no input"},
      {least + "include = 'lib/testlib.h'", "3:11:", "is no folder"},
      {least + "checker_args = \"'a\"", "3:16:", "a quote that is not closed"},
      {least + "validator_args = 'a'", "3:1:", "needs a `validator`"},
      {least + "limit = 3", "3:1:", "`limit` needs `steps`"},
      {least + "accepted = 'bad/x.c'\nwrong = './bad/*'", "4:9:", "both accepted and wrong"},
      {least + "reference = 'bad/x.c'\nwrong = 'bad/*'", "4:9:", "both the reference and wrong"},
      {"tests = 'data'\nreference = 'gen.py'\nsteps = 'checker'", "3:1:", "needs a `checker`"},
      {"checker = 'check.c'\ninput = '''\n # soon\n\n'''", "2:1:", "there are no inputs"},
      {"", "1:1:", "there are no inputs"},
      {"input = 'int(1..2)'\nwrong = 'bad/*'", "1:1:", "name a `checker`, a `reference`"}};
  for (const auto& [toml, start, words] : cases) {
    const std::string said = mistake(toml);
    EXPECT_TRUE(said.starts_with(start) && said.find(words) != std::string::npos) << toml << "\n"
                                                                                  << said;
  }
}

TEST_F(ManifestTest, APlaceInAValueIsMappedToTheFile) {
  EXPECT_EQ(place("'ab c'", 1, 4), "2:13: here\ninput = 'ab c'\n            ^\n");
  EXPECT_EQ(place("'''\na\\n\n\tb'''", 2, 2), "4:2: here\n b'''\n ^\n");
  EXPECT_EQ(place("'''ab\nc'''", 1, 2), "2:13: here\ninput = '''ab\n            ^\n");
  EXPECT_EQ(place("\"\"\"\na \\\n\n  b c\"\"\"", 1, 5), "5:5: here\n  b c\"\"\"\n    ^\n");
  EXPECT_TRUE(place(R"("a\n\"\u00e9éx")", 2, 6).starts_with("2:22:"));
  EXPECT_TRUE(place("'''\nab\n'''", 1, 99).starts_with("3:3:"));
  EXPECT_TRUE(place("'''\nab\n'''", 99, 1).starts_with("4:1:"));
}

TEST_F(ManifestTest, AnExcerptIsShortAndPrintableWithItsCaretInPlace) {
  const Names lines = lines_of(
      place("'" + std::string(5000, 'a') + "\u2060X" + std::string(5000, 'b') + "'", 1, 5004));
  ASSERT_EQ(lines.size(), 3U);
  EXPECT_LT(lines[1].size(), 250U);
  EXPECT_NE(lines[1].find(R"(\xe2\x81\xa0X)"), std::string::npos);
  EXPECT_EQ(lines[1].find('X'), lines[2].find('^'));
}

TEST_F(ManifestTest, RefusesAFileThatIsTooLongOrTooDeep) {
  std::string key;
  while (key.size() < 900'000) key += "'#'.";
  EXPECT_NE(mistake(key + "a = 1").find("nested more than 256 deep"), std::string::npos);
  EXPECT_NE(mistake("a = " + std::string(900'000, '[')).find("nested"), std::string::npos);
  const std::string dots(1000, '.');
  EXPECT_EQ(mistake("checker = 'check.c' # it's " + dots + "\ninput = \"\"\"\"\\\"\"\"" + dots +
                    "\"\"\"\""),
            "no mistake");
  const std::string longest = least + std::string((1U << 20U) - least.size(), '#');
  EXPECT_EQ(mistake(longest), "no mistake");
  EXPECT_THROW(std::ignore = folder.manifest(longest + "#"), Refusal);
}

}  // namespace
}  // namespace stepcheck
