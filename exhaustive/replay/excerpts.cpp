#include "exhaustive/replay/excerpts.hpp"

#include <algorithm>

#include "exhaustive/system/phrases.hpp"
#include "properties/core/printable.hpp"

namespace stepcheck {
namespace {

constexpr std::size_t bytes_max = 4'000;

enum class Keep : std::uint8_t { start, end };

std::string excerpt(std::string_view text, Keep keep, std::size_t lines_max) {
  const std::size_t bytes_cut = text.size() - std::min(text.size(), bytes_max);
  auto lines = lines_of(text.substr(keep == Keep::start ? 0 : bytes_cut, bytes_max));
  const bool cut = bytes_cut > 0 || lines.size() > lines_max;
  if (keep == Keep::end) std::ranges::reverse(lines);
  lines.resize(std::min(lines.size(), lines_max));
  if (cut) lines.emplace_back("...");
  if (keep == Keep::end) std::ranges::reverse(lines);
  std::string kept;
  for (std::string& line : lines) {
    if (line.ends_with('\r')) line.pop_back();
    std::ranges::replace(line, '\t', ' ');
    kept += printable_start(line, 300) + "\n";
  }
  return kept;
}

}  // namespace

std::string start_of_output(std::string_view output) { return excerpt(output, Keep::start, 6); }

std::string excerpt_of_errors(const Trial& trial) {
  const bool from_compiler = trial.verdict.kind == Kind::compile_error;
  return from_compiler ? excerpt(trial.errors, Keep::start, 25)
                       : excerpt(trial.errors, Keep::end, 12);
}

}  // namespace stepcheck
