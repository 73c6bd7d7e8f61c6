// C, C++ and Rust.
#include <algorithm>
#include <fstream>

#include "exhaustive/program/language/compiler.hpp"
#include "exhaustive/program/language/precompiled.hpp"
#include "exhaustive/program/language/recipes.hpp"
#include "exhaustive/program/language/sanitizers.hpp"
#include "exhaustive/program/language/trace_runtime_text.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/signals.hpp"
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
  return mentions(message, "ld returned") ||
         (!blames_a_line(message) &&
          mentions_any(message, std::array{"linker", "linking with", "-static"}));
}

// A static program starts twice as fast, but not every system or set of flags can link one.
Run link_program(const BuildJob& job, const Words& arguments, std::vector<Words> static_ways) {
  if (is_sanitized(job) || has_flag(job, "-Wl,-Bdynamic")) static_ways.clear();
  for (const Words& flags : static_ways) {
    try {
      return run_compiler(job, {{job.tool}, flags, arguments});
    } catch (const CompileError& error) {
      if (!failed_to_link(error.what())) throw;
    }
  }
  return run_compiler(job, {{job.tool}, arguments});
}

Words c_family_flags(const BuildJob& job, const std::string& language) {
  Words words{"-O2", language == "c" ? "-std=gnu17" : "-std=gnu++20", "-DONLINE_JUDGE", "-DBOJ"};
  // For hints. They must not make a program fail to compile.
  if (!has_flag(job, "-Werror")) {
    words.insert(words.end(), {"-Wreturn-type", "-Wuninitialized", "-Wformat", "-Warray-bounds",
                               "-Wsequence-point"});
  }
  return concatenated({words, sanitizer_flags(job)});
}

// They leave a precompiled library valid, since the compiler adds its calls in a late pass.
Words tracing_words(const BuildJob& job) {
  if (!job.traced) return {};
  const std::string source = job.folder + "/trace.c";
  const std::string object = job.folder + "/trace.o";
  replace_file(source, std::string{trace_runtime_text});
  run_compiler(job, {{job.tool, "-O2", "-w", "-DTRACE_FILE=\"" + std::string{trace_file} + '"',
                      "-c", "-x", "c", source, "-o", object}});
  return {"-fsanitize-coverage=trace-pc,trace-cmp", "-x", "none", object,
          "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free,--wrap=memcmp,--wrap=strcmp"};
}

void compile_c_family(const BuildJob& job, const std::string& language, const Words& more) {
  Words words = c_family_flags(job, language);
  for (const std::string& folder : job.include_folders) words.push_back("-I" + folder);
  for (const std::string& source : job.sources) {
    const bool is_c = job.sources.size() > 1 && source.ends_with(".c");
    words.insert(words.end(), {"-x", is_c ? "c" : language, source});
  }
  // Or a comparison with a short word is inlined unseen. A precompiled library would ignore it.
  if (job.traced && language == "c")
    words.insert(words.end(), {"-fno-builtin-memcmp", "-fno-builtin-strcmp"});
  const Words listing = has_plain_flags(job) ? Words{"-MD", "-MF", "-"} : Words{};
  words = concatenated({words,
                        tracing_words(job),
                        hiding(job, "-ffile-prefix-map="),
                        job.flags,
                        listing,
                        {"-o", job.program()},
                        more});
  std::vector<Words> ways{Words{"-static"}};
  // It takes half the time, and linking is a quarter of a build with the precompiled library.
  if (job.links_with_gold) ways.insert(ways.begin(), Words{"-static", "-fuse-ld=gold"});
  Run run;
  try {
    run = link_program(job, words, ways);
  } catch (const CompileError& error) {
    // A source for another judge is free to use that name.
    if (!mentions(error.what(), "BOJ") || !mentions(error.what(), "<command")) throw;
    run = link_program(job, concatenated({words, {"-UBOJ"}}), ways);
  }
  std::ofstream{job.warnings()} << run.errors;
  std::ofstream{job.rules()} << run.output;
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

}  // namespace

void compile_c(const BuildJob& job) { compile_c_family(job, "c", {"-lm"}); }

// The precompiled library is only a short cut to a program: a plain build decides all else.
void compile_cpp(const BuildJob& job) {
  const PrecompiledLibrary library{job, concatenated({c_family_flags(job, "c++"), job.flags})};
  if (library.is_ready()) {
    try {
      compile_c_family(job, "c++", {"-isystem", library.folder()});
      std::ofstream{job.rules(), std::ios::app} << joined(library.headers(), "\n");
      return;
    } catch (const std::runtime_error&) {
      throw_if_interrupted();
    }
  }
  compile_c_family(job, "c++", {});
  library.make_for_next_time(listed_inputs(job));
}

void compile_rust(const BuildJob& job) {
  const Words listing =
      has_plain_flags(job) ? Words{"--emit=link,dep-info=" + job.rules()} : Words{};
  link_program(job, concatenated({rust_words(job), listing, {"-o", job.program()}}),
               {Words{"-C", "target-feature=+crt-static"}});
}

Words native_command(const BuildJob& job) { return {job.program()}; }

Words c_family_command(const BuildJob& job) {
  return is_sanitized(job) ? sanitized_command(job) : native_command(job);
}

Words listed_inputs(const BuildJob& job) {
  return prerequisites(read_file(job.rules(), text_bytes_max));
}

}  // namespace stepcheck
