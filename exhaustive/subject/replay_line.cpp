#include "exhaustive/subject/replay_line.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cerrno>

#include "exhaustive/system/files.hpp"
#include "exhaustive/system/phrases.hpp"
#include "exhaustive/system/terminal.hpp"
#include "properties/core/hash.hpp"
#include "properties/core/printable.hpp"

namespace stepcheck {
namespace {

bool is_plain(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
         std::string_view{"_-+./:,@"}.find(letter) != std::string_view::npos;
}

// printf makes any bytes from printable ones, in every shell. Only $'' keeps a last line break.
std::string quote_in_octal(std::string_view word) {
  std::string escaped;
  for (const char letter : word) {
    const bool plain = is_plain(letter) && letter != '-';
    escaped += plain ? std::string(1, letter)
                     : fmt::format("\\{:03o}", static_cast<unsigned char>(letter));
  }
  return word.ends_with('\n') ? "$'" + escaped + "'" : "\"$(printf '" + escaped + "')\"";
}

std::string line_for(const Subject& subject, const Words& case_words) {
  const Description& problem = subject.problem().description();
  const SubjectOptions& options = subject.traits().options;
  Words words{program_invocation_name, "replay", problem.location.value_or(problem.name)};
  for (const Words& group : {words_for(options), case_words,
                             options.command.empty() ? Words{} : Words{"--"}, options.command}) {
    words.insert(words.end(), group.begin(), group.end());
  }
  for (std::string& word : words) word = shell_quote(word);
  return joined(words, " ");
}

}  // namespace

std::string shell_quote(std::string_view word) {
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string{word};
  if (printable(word) != word) return quote_in_octal(word);
  std::string quoted = "'";
  for (const char letter : word) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
  return quoted + "'";
}

Words words_for(const SubjectOptions& options) {
  Words words;
  const auto add = [&](const char* option, const std::string& value) {
    words.insert(words.end(), {option, value});
  };
  if (options.solver) add("--solver", *options.solver);
  if (options.file) words.push_back(*options.file);
  if (options.solver && options.path == Path::scalar) words.emplace_back("--scalar");
  if (options.language) add("--language", *options.language);
  if (options.compile_flags) add("--compile-flags", *options.compile_flags);
  if (options.time_limit) add("--time-limit", fmt::format("{}s", *options.time_limit));
  if (const auto bytes = options.memory_limit) {
    add("--memory-limit", fmt::format("{}M", static_cast<double>(*bytes) / (1U << 20U)));
  }
  if (options.layout == Layout::strict) words.emplace_back("--strict");
  if (options.sanitize) words.emplace_back("--sanitize");
  return words;
}

bool suits_a_command_line(std::string_view input) {
  return input.size() <= input_bytes_shown &&
         input.find_first_of(std::string_view{"\\\0", 2}) == std::string_view::npos;
}

Words input_option(const Problem& problem, std::string_view input) {
  if (suits_a_command_line(input)) {
    if (!problem.description().location) return {"--input", one_line(input)};
    // A folder's inputs may have no layout that is known, so their line breaks are spelled out.
    return {"--input", joined(lines_of(input), "\\n") +
                           (input == "\n" || input.ends_with("\n\n") ? "\\n" : "")};
  }
  const std::string path = fmt::format("stepcheck-inputs/{:016x}.in", hash_bytes(input));
  try {
    prepare_to_write(path);
    replace_file(path, input);
  } catch (const std::exception& error) {
    warn(std::string{"a replay line lacks its input: "} + error.what());
  }
  return {"--input-file", path};
}

std::string replay_line(const Subject& subject, std::string_view input) {
  return line_for(subject, input_option(subject.problem(), input));
}

std::string replay_line_for_file(const Subject& subject, const std::string& path) {
  return line_for(subject, {"--input-file", path});
}

std::string replay_line(const Subject& subject, const std::string& domain, std::uint64_t seed,
                        std::uint64_t index) {
  return line_for(subject, {"--domain", domain, "--seed", std::to_string(seed), "--index",
                            std::to_string(index)});
}

}  // namespace stepcheck
