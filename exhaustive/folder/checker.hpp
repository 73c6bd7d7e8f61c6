// Asks a folder's checker about an output, by the protocol of its contest system.
#pragma once

#include "exhaustive/folder/tool.hpp"
#include "exhaustive/manifest/manifest.hpp"

namespace stepcheck {

struct CheckerAnswer {
  bool accepted = false;
  // Where it gives points. Whether they are all there are is for the caller to say.
  std::optional<double> score;
  std::string message;
  // The number after the word "steps" in all that it said, of which `message` is only the start.
  std::optional<std::uint64_t> steps;
};

struct CheckedTexts {
  std::string_view input;
  std::string_view output;
  // The reference's output.
  std::string_view answer;
};

// `folder` is the calling worker's own. Throws BrokenRules if the checker fails.
CheckerAnswer ask_checker(const Tool& checker, const Manifest& manifest, const std::string& folder,
                          const CheckedTexts& texts);

// Where there is no checker.
CheckerAnswer compare_tokens(const CheckedTexts& texts);

}  // namespace stepcheck
