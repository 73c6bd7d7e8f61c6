#include "exhaustive/contest/arguments.hpp"

namespace stepcheck {
namespace {

// Each of these options has a value.
Words without_options(const Words& words, const Names& options) {
  Words kept;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (!contains(options, words[at])) {
      kept.push_back(words[at]);
    } else if (++at == words.size()) {
      throw Refusal(words.back() + " needs a value");
    }
  }
  return kept;
}

// The first that is given.
std::string protocol_in(const Words& words) {
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (words[at] == "--protocol" && at + 1 < words.size()) return words[at + 1];
    if (words[at].starts_with("--protocol=")) return words[at].substr(words[at].find('=') + 1);
  }
  return {};
}

// What follows the feedback folder is the package's, and may look like any option of ours.
Words up_to_feedback_folder(const Words& words) {
  constexpr int problem_and_files = 4;
  Words kept;
  int operands = 0;
  for (const std::string& word : words) {
    if (operands == problem_and_files && word != "--strict") continue;
    const bool is_value = !kept.empty() && kept.back() == "--protocol";
    if (!is_value && (word == "-" || !word.starts_with('-'))) ++operands;
    kept.push_back(word);
  }
  if (protocol_in(kept).empty()) kept.emplace_back("--protocol=kattis");
  return kept;
}

}  // namespace

Words own_check_words(const Words& words) {
  if (protocol_in(words) == "kattis") return up_to_feedback_folder(words);
  return without_options(words, {"--testset", "--group"});
}

Words own_validate_words(const Words& words) {
  Words kept = without_options(
      words, {"--testset", "--group", "--testOverviewLogFileName", "--testMarkupFileName"});
  std::erase_if(kept, [](const std::string& word) { return word == "-appes" || word == "-APPES"; });
  return kept;
}

}  // namespace stepcheck
