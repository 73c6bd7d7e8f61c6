#include "exhaustive/folder/checker.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmath>
#include <sstream>

#include "exhaustive/folder/steps.hpp"
#include "exhaustive/system/files.hpp"
#include "properties/core/printable.hpp"

namespace stepcheck {
namespace {

// Written over rather than emptied first, which would make some file systems flush it.
std::string file_with(const std::string& path, std::string_view bytes) {
  const Descriptor file{open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600)};
  if (!file.is_open()) throw_errno("cannot write " + path);
  write_descriptor(file.get(), bytes, path);
  if (ftruncate(file.get(), std::ssize(bytes)) != 0) throw_errno("cannot write " + path);
  return path;
}

std::optional<std::string> feedback_in(const std::string& path) {
  return is_file(path) ? std::optional{read_file(path, text_bytes_max)} : std::nullopt;
}

CheckerAnswer answer_from(bool accepted, const std::string& said) {
  return {accepted, {}, gist_of(said), steps_said_in(said)};
}

struct CheckerCall {
  const Tool& checker;
  const Words& own_arguments;

  [[nodiscard]] Run run(Words arguments, std::string_view input = {}) const {
    arguments.insert(arguments.end(), own_arguments.begin(), own_arguments.end());
    Run run = checker.run(arguments, input);
    if (has_crashed(run)) checker.blame(run);
    return run;
  }

  [[nodiscard]] double score_in(const std::string& text) const {
    double score = 0;
    if (std::istringstream{text} >> score && std::isfinite(score)) return score;
    throw BrokenRules(
        fmt::format("{} gave the score '{}', which is no number", checker.title(), gist_of(text)));
  }

  [[nodiscard]] CheckerAnswer by_testlib(const Words& files) const {
    const Run result = run(files);
    CheckerAnswer answer = answer_from(false, result.errors + "\n" + result.output);
    const std::string& message = answer.message;
    // testlib gives a part of the points as the exit code, which may then be 0.
    if (message.starts_with("partially correct")) return answer;
    switch (WEXITSTATUS(result.status)) {
      case 7:
        answer.score = score_in(message.substr(message.starts_with("points") ? 6 : 0));
        [[fallthrough]];
      case 0:
        answer.accepted = true;
        return answer;
      // Wrong, badly laid out, followed by more, and cut short.
      case 1:
      case 2:
      case 4:
      case 8:
        return answer;
      default:
        checker.blame(result);
    }
  }

  [[nodiscard]] CheckerAnswer by_kattis(const Words& files, const std::string& folder,
                                        std::string_view output) const {
    const Names messages{folder + "/judgemessage.txt", folder + "/judgeerror.txt",
                         folder + "/teammessage.txt"};
    const Names scores{folder + "/score.txt", folder + "/score_multiplier.txt"};
    // Before rather than after, since a checker that crashes leaves them too.
    for (const std::string& path : concatenated({messages, scores})) unlink(path.c_str());
    Run result = run({files[0], files[1], folder + "/"}, output);
    std::string said;
    for (const std::string& path : messages) said += feedback_in(path).value_or("") + "\n";
    const auto points = feedback_in(scores[0]);
    const auto share = feedback_in(scores[1]);
    result.errors.insert(0, said);
    const int code = WEXITSTATUS(result.status);
    if (code != 42 && code != 43) checker.blame(result);
    CheckerAnswer answer = answer_from(code == 42, result.errors + "\n" + result.output);
    if (answer.accepted && (points || share)) answer.score = score_in(points ? *points : *share);
    return answer;
  }

  [[nodiscard]] CheckerAnswer by_cms(const Words& files) const {
    const Run result = run(files);
    if (result.status != 0) checker.blame(result);
    const double share = score_in(result.output);
    CheckerAnswer answer = answer_from(share >= 1, result.errors);
    if (share > 0 && share < 1)
      answer.message = fmt::format("a partial score, {}: {}", share, answer.message);
    return answer;
  }
};

}  // namespace

CheckerAnswer ask_checker(const Tool& checker, const Manifest& manifest, const std::string& folder,
                          const CheckedTexts& texts) {
  const CheckerCall call{checker, manifest.checker_args};
  const std::string input = file_with(folder + "/input", texts.input);
  const std::string answer = file_with(folder + "/answer", texts.answer);
  if (manifest.protocol == CheckerProtocol::kattis)
    return call.by_kattis({input, answer}, folder, texts.output);
  const std::string output = file_with(folder + "/output", texts.output);
  return manifest.protocol == CheckerProtocol::cms ? call.by_cms({input, answer, output})
                                                   : call.by_testlib({input, output, answer});
}

CheckerAnswer compare_tokens(const CheckedTexts& texts) {
  if (texts.output == texts.answer) return {.accepted = true};
  try {
    Reader output{texts.output, Layout::lenient};
    for (Reader answer{texts.answer, Layout::lenient}; !answer.at_end();) {
      const std::string_view expected = answer.word("a word");
      const bool has_ended = output.at_end();
      const std::string_view found = has_ended ? "" : output.word("a word");
      if (found == expected) continue;
      output.fail(
          fmt::format("the reference prints '{}', but this {}", printable_start(expected, 60),
                      has_ended ? "output ends" : "prints '" + printable_start(found, 60) + "'"));
    }
    if (!output.at_end()) {
      output.fail(fmt::format("the reference's output ends, but this prints '{}'",
                              printable_start(output.word("a word"), 60)));
    }
    return {.accepted = true};
  } catch (const BadText& error) {
    return {.message = error.what()};
  }
}

}  // namespace stepcheck
