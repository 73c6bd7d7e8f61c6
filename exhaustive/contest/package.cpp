#include "exhaustive/contest/package.hpp"

#include <fmt/format.h>
#include <sys/auxv.h>

#include <array>
#include <filesystem>

#include "exhaustive/contest/package_parts.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/names.hpp"
#include "exhaustive/system/terminal.hpp"
#include "properties/core/hash.hpp"

namespace stepcheck {
namespace {

using Tests = std::map<std::string, std::string>;

struct Package {
  const Problem& problem;
  std::string folder;
  std::string stepcheck = read_file("/proc/self/exe", std::size_t{1} << 30U);
  ExportFiles files;

  [[nodiscard]] const std::string& name() const { return problem.description().name; }

  void add(const std::string& path, std::string_view bytes) {
    files.bytes[folder + "/" + path] = bytes;
  }
  void add_executable(const std::string& path, std::string_view bytes) {
    add(path, bytes);
    files.executables.insert(folder + "/" + path);
  }
  void add_tests(const std::string& subfolder, const Tests& tests) {
    for (const auto& [path, bytes] : tests) {
      add(subfolder / std::filesystem::path{path}.filename(), bytes);
    }
  }
  // One of the problem's own files that the build has put into the program.
  [[nodiscard]] std::string_view part(std::string_view file) const {
    for (const PackagePart& one : package_parts()) {
      if (one.problem == name() && one.file == file) return one.bytes;
    }
    throw Refusal(fmt::format("{} has no {}, which a Kattis package needs", name(), file));
  }
};

std::string wrapper_for(const std::string& arguments) {
  return "#!/bin/sh\nexec \"$(dirname \"$0\")/stepcheck\" " + arguments + "\n";
}

void fill_testlib(Package& package, const Tests& tests) {
  package.add_tests("tests", tests);
  package.add_executable("stepcheck", package.stepcheck);
  package.add_executable("checker", wrapper_for("check " + package.name() + R"( "$@")"));
  package.add_executable("validator",
                         wrapper_for("validate " + package.name() + R"( --strict "$@")"));
}

void fill_cms(Package& package, const Tests& tests) {
  constexpr std::string_view unpacker = R"(#!/bin/sh
# CMS copies this file alone into its sandbox, so stepcheck follows the script.
program=$(mktemp -p . 2>/dev/null || mktemp) || exit 3
trap 'rm -f "$program"' EXIT
tail -n +8 "$0" >"$program" && chmod +x "$program" || exit 3
"$program" check {} --protocol cms "$@"
exit
)";
  static_assert(std::ranges::count(unpacker, '\n') + 1 == 8);
  package.add_tests("tests", tests);
  package.add_executable("checker", fmt::format(unpacker, package.name()) + package.stepcheck);
}

void add_kattis_validator(Package& package, const std::string& folder,
                          const std::string& arguments) {
  package.add(folder + "/stepcheck.bin", package.stepcheck);
  package.add_executable(folder + "/run", wrapper_for(arguments));
  package.add_executable(folder + "/build", R"sh(#!/bin/sh
# DOMjudge leaves only build and run executable, and builds as a user who does not own the files.
cd "$(dirname "$0")" && cp -f stepcheck.bin stepcheck && chmod 755 stepcheck
)sh");
}

// Of version 8, which leaves its bits to the maker. It is the same for every export of a problem.
std::string uuid_for(const std::string& name) {
  const std::string hex = fmt::format("{:016x}{:016x}", hash_bytes(name), hash_bytes(name + "\n"));
  return fmt::format("{}-{}-8{}-8{}-{}", hex.substr(0, 8), hex.substr(8, 4), hex.substr(13, 3),
                     hex.substr(17, 3), hex.substr(20));
}

// In the legacy format, the only one that both problemtools and DOMjudge read in full.
void fill_kattis(Package& package, const Tests& tests) {
  const std::string& name = package.name();
  const std::string_view statement = package.part("statement.tex");
  // It begins with \problemname{TITLE}.
  const std::size_t title = statement.find('{') + 1;
  package.add("problem.yaml",
              fmt::format("name: {}\nuuid: {}\nvalidation: custom\n",
                          statement.substr(title, statement.find('}') - title), uuid_for(name)));
  package.add("problem_statement/problem.en.tex", statement);
  package.add("submissions/accepted/" + name + ".cpp", package.part("standalone.cpp"));

  const std::string_view sample = package.part("sample.in");
  package.add("data/sample/1.in", sample);
  package.add("data/sample/1.ans",
              package.problem.solvers().front().run_one(sample, Path::scalar).output);
  Tests secret = tests;
  for (const auto& [path, bytes] : tests) {
    if (!path.ends_with(".in") || bytes != sample) continue;
    secret.erase(path);
    secret.erase(std::filesystem::path{path}.replace_extension(".ans"));
  }
  package.add_tests("data/secret", secret);

  add_kattis_validator(package, "input_validators/stepcheck",
                       "validate " + name + " --strict --protocol kattis");
  add_kattis_validator(package, "output_validators/stepcheck",
                       "check " + name + R"( --protocol kattis "$@")");
}

struct PackageKind {
  std::string_view system;
  void (*fill)(Package&, const Tests&);
};

constexpr std::array<PackageKind, 3> package_kinds{
    {{"testlib", fill_testlib}, {"kattis", fill_kattis}, {"cms", fill_cms}}};

}  // namespace

ExportFiles make_package(const std::string& system, const Problem& problem, const Tests& tests,
                         const std::string& folder) {
  const PackageKind& kind = named(package_kinds, "package", system, &PackageKind::system);
  Package package{.problem = problem, .folder = folder};
  kind.fill(package, tests);
  return std::move(package.files);
}

void warn_of_shared_libraries() {
  // The address of the dynamic loader.
  if (getauxval(AT_BASE) == 0) return;
  warn(
      "note: the package's copy of stepcheck needs this machine's shared libraries; for a sandbox, "
      "export with the static build");
}

}  // namespace stepcheck
