// C, C++ and Rust.
#include <algorithm>
#include <fstream>

#include "exhaustive/language/compiler.hpp"
#include "exhaustive/language/recipes.hpp"
#include "exhaustive/language/sanitizers.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/strings.hpp"
#include "properties/core/reader.hpp"

namespace stepcheck {
namespace {

Words hiding(const BuildJob& job, const char* flag) {
  Words flags;
  for (const std::string& folder : job.hidden_folders) flags.push_back(flag + folder + "=.");
  return flags;
}

bool failed_to_link(std::string_view message) {
  return !blames_a_line(message) &&
         mentions_any(message, std::array{"ld returned", "linker", "linking with", "-static"});
}

// A static program starts twice as fast, but not every system or set of flags can link one.
Run link_program(const BuildJob& job, const Words& arguments, const Words& static_flags) {
  if (!is_sanitized(job) && (job.as_released || !has_flag(job, dynamic_linking_flag))) {
    try {
      return run_compiler(job, {{job.tool}, static_flags, arguments});
    } catch (const CompileError& error) {
      if (!failed_to_link(error.what())) throw;
    }
  }
  return run_compiler(job, {{job.tool}, arguments});
}

Words c_family_words(const BuildJob& job, const std::string& language) {
  Words words{"-O2", language == "c" ? "-std=gnu17" : "-std=gnu++20", "-DONLINE_JUDGE"};
  if (!job.as_released) words.emplace_back("-DBOJ");
  // For hints. They must not make a program fail to compile.
  if (!job.as_released && !has_flag(job, "-Werror")) {
    words.insert(words.end(), {"-Wreturn-type", "-Wuninitialized", "-Wformat", "-Warray-bounds",
                               "-Wsequence-point"});
  }
  for (const std::string& folder : job.include_folders) words.push_back("-I" + folder);
  for (const std::string& source : job.sources) {
    const bool is_c = job.sources.size() > 1 && source.ends_with(".c");
    words.insert(words.end(), {"-x", is_c ? "c" : language, source});
  }
  return concatenated({words, hiding(job, "-ffile-prefix-map="), sanitizer_flags(job), job.flags});
}

void compile_c_family(const BuildJob& job, const std::string& language, const Words& libraries) {
  const auto link_with = [&](const Words& more) {
    const Words words =
        concatenated({c_family_words(job, language), more, {"-o", job.program()}, libraries});
    const Run run = link_program(job, words, {"-static"});
    std::ofstream{job.warnings()} << run.errors;
  };
  try {
    link_with({});
  } catch (const CompileError& error) {
    // A source for another judge is free to use that name.
    if (!mentions(error.what(), "BOJ") || !mentions(error.what(), "<command")) throw;
    link_with({"-UBOJ"});
  }
}

Words rust_words(const BuildJob& job) {
  Words words{"-C", "opt-level=2", "--cfg", "ONLINE_JUDGE", "--crate-name", "solution"};
  // rustc refuses a second edition rather than taking the last.
  if (!has_flag(job, "--edition")) words.emplace_back("--edition=2021");
  return concatenated({words, hiding(job, "--remap-path-prefix="), {job.source()}, job.flags});
}

// Of rules for make, as compilers write them.
Words prerequisites(std::string_view rules) {
  Words words(1);
  for (std::size_t at = 0; at < rules.size(); ++at) {
    const std::string_view pair = rules.substr(at, 2);
    if (pair == "\\ " || pair == "\\#" || pair == "$$") {
      words.back() += rules[++at];
    } else if (pair == "\\\n" || rules[at] == ' ' || rules[at] == '\n') {
      words.emplace_back();
    } else {
      words.back() += rules[at];
    }
  }
  std::erase_if(words, [](const std::string& word) { return word.empty() || word.back() == ':'; });
  return words;
}

Words c_family_inputs(const BuildJob& job, const std::string& language) {
  return prerequisites(run_compiler(job, {{job.tool, "-M"}, c_family_words(job, language)}).output);
}

}  // namespace

void compile_c(const BuildJob& job) { compile_c_family(job, "c", {"-lm"}); }
void compile_cpp(const BuildJob& job) { compile_c_family(job, "c++", {}); }

void compile_rust(const BuildJob& job) {
  link_program(job, concatenated({rust_words(job), {"-o", job.program()}}),
               {"-C", "target-feature=+crt-static"});
}

Words native_command(const BuildJob& job) { return {job.program()}; }

Words c_family_command(const BuildJob& job) {
  return is_sanitized(job) && !job.as_released ? sanitized_command(job) : native_command(job);
}

Words c_inputs(const BuildJob& job) { return c_family_inputs(job, "c"); }
Words cpp_inputs(const BuildJob& job) { return c_family_inputs(job, "c++"); }

Words rust_inputs(const BuildJob& job) {
  const std::string rules = job.folder + "/inputs";
  run_compiler(job, {{job.tool, "--emit=dep-info=" + rules}, rust_words(job)});
  return prerequisites(read_file(rules, text_bytes_max));
}

}  // namespace stepcheck
