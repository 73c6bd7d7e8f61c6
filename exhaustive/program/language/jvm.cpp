// Java and Kotlin. javac wants a public class in a file of its name, and java wants the class that
// has `main`. Contest code is saved under any name, so both are found out.
#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "exhaustive/program/language/command.hpp"
#include "exhaustive/program/language/compiler.hpp"
#include "exhaustive/program/language/recipes.hpp"
#include "exhaustive/system/environment.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/strings.hpp"
#include "properties/core/reader.hpp"

namespace stepcheck {
namespace {

namespace fs = std::filesystem;

// The name in javac's complaint that a public class is in a file of another name.
std::optional<std::string> file_name_wanted(const std::string& errors) {
  constexpr std::string_view lead = "should be declared in a file named ";
  const std::size_t found = errors.find(lead);
  if (found == std::string::npos) return std::nullopt;
  const std::size_t first = found + lead.size();
  const std::string name = errors.substr(first, errors.find(".java", first) - first);
  return name.find_first_of("/\n") == std::string::npos ? std::optional{name} : std::nullopt;
}

std::string classes_of(const BuildJob& job) { return job.folder + "/classes"; }

// A class with a main method has both of these among its constants, each after its length.
bool may_have_main(const fs::path& file) {
  const std::string bytes = read_file(file, text_bytes_max);
  return bytes.find("\x04main") != std::string::npos &&
         bytes.find("\x16([Ljava/lang/String;)V") != std::string::npos;
}

std::optional<std::string> main_class(const BuildJob& job, const std::string& public_class) {
  const fs::path classes = classes_of(job);
  std::vector<std::pair<int, std::string>> ranked;
  for (const auto& entry : fs::recursive_directory_iterator{classes}) {
    const fs::path& file = entry.path();
    if (file.extension() != ".class" || !may_have_main(file)) continue;
    std::string name = file.lexically_relative(classes).replace_extension();
    std::ranges::replace(name, '/', '.');
    if (job.entry_class && !("." + name).ends_with("." + *job.entry_class)) continue;
    const int nested_or_not = name.find('$') == std::string::npos ? 2 : 3;
    const int main_or_not = file.stem() == "Main" ? 1 : nested_or_not;
    ranked.emplace_back(file.stem() == public_class ? 0 : main_or_not, name);
  }
  if (ranked.empty()) return std::nullopt;
  return std::ranges::min(ranked).second;
}

// Notes in the job's folder which class is to be run.
void choose_main_class(const BuildJob& job, const std::string& preferred, const char* complaint) {
  const auto entry = main_class(job, preferred);
  if (!entry && job.entry_class) throw CompileError("no class " + *job.entry_class + " has a main");
  if (!entry) throw CompileError(complaint);
  create_files({{job.folder + "/main-class", *entry}});
}

Words jvm_command(const BuildJob& job, const std::string& java, const std::string& class_path) {
  // A small nursery keeps garbage from counting as memory in use.
  return {java,
          "-XX:+UseSerialGC",
          "-XX:-UsePerfData",
          "-Dfile.encoding=UTF-8",
          "-Dstdout.encoding=UTF-8",
          fmt::format("-Xmx{}m", job.heap_mebibytes()),
          fmt::format("-Xmn{}m", std::min<std::uint64_t>(job.heap_mebibytes() / 4, 32)),
          fmt::format("-Xss{}k", job.stack_kibibytes()),
          "-DONLINE_JUDGE=true",
          "-DBOJ=true",
          "-cp",
          class_path,
          read_file(job.folder + "/main-class", text_bytes_max)};
}

// It runs too briefly for Java's second JIT compiler, which would double its time.
Words compiler_of(const BuildJob& job) {
  return {job.tool, "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData"};
}

// As the makers' archive and Debian, conda-forge, Homebrew and Snap lay it out.
std::string kotlin_library(const BuildJob& job) {
  const fs::path home = fs::canonical(job.tool).parent_path().parent_path();
  const std::string chosen = environment("KOTLIN_HOME");
  for (const fs::path& place :
       {home, home / "libexec/kotlin", home / "libexec", fs::path{"/snap/kotlin/current"},
        chosen.empty() ? home : fs::absolute(chosen)}) {
    Words jars;
    for (const char* part : {"", "-jdk7", "-jdk8"})
      jars.push_back(place / fmt::format("lib/kotlin-stdlib{}.jar", part));
    if (is_file(jars.front())) return joined(jars, ":");
  }
  throw Refusal("cannot find the lib/kotlin-stdlib.jar of " + job.tool + "; set KOTLIN_HOME");
}

}  // namespace

// Goes by javac's complaints, which is surer than parsing Java.
void compile_java(const BuildJob& job) {
  const std::string classes = classes_of(job);
  fs::create_directory(classes);
  const std::string source = read_source(job.source());
  std::string name = "Main";
  for (std::set<std::string> tried; tried.insert(name).second;) {
    Words sources = job.sources;
    sources.front() = fmt::format("{}/{}.java", job.folder, name);
    replace_file(sources.front(), source);
    try {
      run_compiler(job, {compiler_of(job),
                         {"-J-Duser.language=en", "-XDstringConcat=inline", "-encoding", "UTF-8",
                          "-d", classes},
                         job.of_a_folder ? Words{"-cp", classes} : Words{},
                         job.flags,
                         sources});
    } catch (const CompileError& error) {
      name = file_name_wanted(error.what()).value_or(name);
      if (tried.contains(name)) throw;
    }
  }
  choose_main_class(job, name, "no class has a method public static void main(String[])");
}

Words java_command(const BuildJob& job) {
  const fs::path beside_javac = fs::canonical(job.tool).replace_filename("java");
  return jvm_command(job,
                     fs::exists(beside_javac) ? beside_javac.string() : find_tool({"java"}, "java"),
                     classes_of(job));
}

void compile_kotlin(const BuildJob& job) {
  fs::create_directory(classes_of(job));
  run_compiler_on_copies(
      job, ".kt", {compiler_of(job), {"-J-Xmx2g", "-nowarn", "-d", classes_of(job)}, job.flags});
  choose_main_class(job, "MainKt", "there is no function main");
}

Words kotlin_command(const BuildJob& job) {
  return jvm_command(job, find_tool({"java"}, "kotlin"),
                     classes_of(job) + ":" + kotlin_library(job));
}

}  // namespace stepcheck
