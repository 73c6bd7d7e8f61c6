#include "exhaustive/language/build.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "exhaustive/language/command.hpp"
#include "exhaustive/system/files.hpp"

namespace stepcheck {
namespace {

namespace fs = std::filesystem;

// Its programs exit with the value of ANSWER, and its gcc keeps count of what it builds.
class FolderBuild : public testing::Test {
 protected:
  void SetUp() override {
    write("bin/gcc", "#!/bin/sh\ncase \"$*\" in *' -o '*) echo >>" + at("count") +
                         ";; esac\nexec " + find_tool({"gcc", "cc"}, "c") + " \"$@\"\n");
    fs::permissions(at("bin/gcc"), fs::perms::owner_all);
    write("count", "");
    write("src/a.c", "#include \"answer.h\"\nint main(void) { return ANSWER; }\n");
    write("my $headers/answer.h", "#define ANSWER 1\n");
    setenv("PATH", (at("bin:") + path_).c_str(), 1);
    setenv("XDG_CACHE_HOME", at("cache").c_str(), 1);
  }
  void TearDown() override {
    setenv("PATH", path_.c_str(), 1);
    unsetenv("XDG_CACHE_HOME");
  }

  [[nodiscard]] std::string at(const std::string& name) const { return root_.path() + "/" + name; }
  void write(const std::string& name, const std::string& text) const {
    fs::create_directories(fs::path{at(name)}.parent_path());
    std::ofstream{at(name)} << text;
  }
  [[nodiscard]] SubjectOptions options(const std::string& name) const {
    return {.file = at(name), .include_folders = {at("my $headers")}, .of_a_folder = true};
  }
  [[nodiscard]] Build build(const std::string& name) const { return {options(name), runners_}; }
  [[nodiscard]] int answer(const Build& built) const {
    return WEXITSTATUS(runners_->at(0).run(built.command(), {.cpu_seconds = 9}, "").status);
  }
  [[nodiscard]] int answer(const std::string& name = "src/a.c") const {
    return answer(build(name));
  }
  [[nodiscard]] std::uint64_t compilations() const { return fs::file_size(at("count")); }

  std::string path_ = std::getenv("PATH");
  ScratchFolder root_;
  std::shared_ptr<const Runners> runners_ = Runners::for_threads(1);
};

TEST_F(FolderBuild, IsCompiledOnceAndKeepsItsRevision) {
  const std::uint64_t revision = build("src/a.c").revision();
  EXPECT_EQ(build("src/a.c").revision(), revision);
  EXPECT_EQ(answer(), 1);
  EXPECT_EQ(compilations(), 1U);
}

TEST_F(FolderBuild, IsNeverStale) {
  EXPECT_EQ(answer(), 1);
  write("my $headers/answer.h", "#define ANSWER 2\n");
  EXPECT_EQ(answer(), 2);
  write("src/answer.h", "#define ANSWER 3\n");
  EXPECT_EQ(answer(), 3);
  write("src/a.c", "int main(void) { return __GNUC__ ? 4 : 5; }");
  EXPECT_EQ(answer(), 4);
  write("bin/gcc",
        read_file(at("bin/gcc"), 999).insert(10, "set -- \"$@\" -U__GNUC__ -D__GNUC__=0\n"));
  EXPECT_EQ(answer(), 5);
  write("src/a.c",
        "#if __has_include(\"new.h\")\nint main(void) { return 6; }\n#else\n"
        "int main(void) { return 7; }\n#endif\n");
  EXPECT_EQ(answer(), 7);
  write("src/new.h", "");
  EXPECT_EQ(answer(), 6);
}

TEST_F(FolderBuild, IsKeptThoughItAsksForAStandardHeaderAsTestlibDoes) {
  write("src/a.c",
        "#if __has_include(<format>)\nint main(void) { return 6; }\n#else\n"
        "int main(void) { return 7; }\n#endif\n");
  EXPECT_EQ(answer(), 7);
  EXPECT_EQ(answer(), 7);
  EXPECT_EQ(compilations(), 1U);
  write("my $headers/format", "");
  EXPECT_EQ(answer(), 6);
}

TEST_F(FolderBuild, FollowsItsFlags) {
  write("src/a.c", "int main(void) { return ANSWER; }");
  SubjectOptions flagged = options("src/a.c");
  for (const int value : {8, 9, 8}) {
    flagged.compile_flags = "-DANSWER=" + std::to_string(value);
    EXPECT_EQ(answer(Build{flagged, runners_}), value);
  }
  EXPECT_EQ(compilations(), 2U);
}

TEST_F(FolderBuild, OnlyLosesTimeToACacheThatIsDamagedOrCannotBeWritten) {
  const std::uint64_t revision = build("src/a.c").revision();
  fs::resize_file(
      fs::directory_iterator { at("cache/stepcheck/builds") } -> path() / "built/program", 9);
  EXPECT_EQ(answer(), 1);
  setenv("XDG_CACHE_HOME", at("count").c_str(), 1);
  EXPECT_EQ(build("src/a.c").revision(), revision);
  EXPECT_EQ(compilations(), 3U);
}

TEST_F(FolderBuild, DropsTheLeastRecentlyUsedFromAFullCache) {
  for (const int hours : {1, 2}) {
    const std::string entry = "cache/stepcheck/builds/" + std::to_string(hours);
    write(entry + "/program", "");
    fs::resize_file(at(entry + "/program"), 300 * mebibyte);
    fs::last_write_time(at(entry), fs::file_time_type::clock::now() - std::chrono::hours{hours});
  }
  EXPECT_EQ(answer(), 1);
  EXPECT_TRUE(path_exists(at("cache/stepcheck/builds/1")));
  EXPECT_FALSE(path_exists(at("cache/stepcheck/builds/2")));
}

TEST_F(FolderBuild, FindsAWarmedCacheAndStillTellsOfAMissingHeader) {
  write("src/b.c", "int main(void) { return 2; }");
  write("src/c.c", "#include \"testlib.h\"\n");
  fill_build_cache({options("src/a.c"), options("src/b.c"), options("src/c.c"), options("none.c")},
                   2);
  const std::uint64_t before = compilations();
  EXPECT_EQ(answer("src/a.c") + answer("src/b.c"), 3);
  EXPECT_EQ(compilations(), before);
  try {
    FAIL() << build("src/c.c").command().front();
  } catch (const CompileError& error) {
    EXPECT_NE(std::string{error.what()}.find("testlib.h"), std::string::npos);
  }
}

TEST_F(FolderBuild, TakesAFolderOfSourcesAsOneProgram) {
  write("both/a.cpp", "#include <part.h>\nint main() { return part(); }");
  write("both/part.h", "int part();");
  write("both/deep/b.cc", "int part() { return 11; }");
  write("both/plot.py", "");
  EXPECT_EQ(answer("both/"), 11);
  write("script/only.py", "exit(12)");
  EXPECT_EQ(answer("script"), 12);
  write("script/other.py", "VALUE = 13");
  EXPECT_THROW(std::ignore = build("script"), Refusal);
  write("script/Main.py", "import other\nexit(other.VALUE)");
  EXPECT_EQ(answer("script"), 13);
  EXPECT_THROW(std::ignore = build("my $headers"), Refusal);
}

}  // namespace
}  // namespace stepcheck
