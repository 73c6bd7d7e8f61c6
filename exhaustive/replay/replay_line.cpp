#include "exhaustive/replay/replay_line.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "exhaustive/system/phrases.hpp"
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

std::string line_for(const std::string& called_as, const Subject& subject,
                     const std::vector<std::string>& case_words) {
  const SubjectTraits& traits = subject.traits();
  std::vector<std::string> words{called_as, "replay", subject.problem().description().name};
  words.insert(words.end(), traits.replay_words.begin(), traits.replay_words.end());
  words.insert(words.end(), case_words.begin(), case_words.end());
  if (!traits.replay_command.empty()) words.emplace_back("--");
  words.insert(words.end(), traits.replay_command.begin(), traits.replay_command.end());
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

std::string replay_line(const std::string& called_as, const Subject& subject,
                        std::string_view input) {
  return line_for(called_as, subject, {"--input", one_line(input)});
}

std::string replay_line(const std::string& called_as, const Subject& subject,
                        const CaseSource& source, std::uint64_t index) {
  return line_for(called_as, subject,
                  {"--domain", source.domain, "--seed", std::to_string(source.options.seed),
                   "--index", std::to_string(index)});
}

}  // namespace stepcheck
