#include "exhaustive/sweep/progress.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "exhaustive/system/phrases.hpp"
#include "exhaustive/system/terminal.hpp"
#include "properties/core/printable.hpp"

namespace stepcheck {
namespace {

constexpr std::string_view clear_line = "\r\x1b[K";

std::string describe_rate(double per_second) {
  if (per_second >= 1e6) return fmt::format("{:.1f}M/s", per_second / 1e6);
  if (per_second >= 1e3) return fmt::format("{:.1f}k/s", per_second / 1e3);
  return fmt::format("{:.1f}/s", per_second);
}

}  // namespace

Progress::~Progress() {
  if (is_terminal(STDERR_FILENO)) print_aside(clear_line);
}

void Progress::update(std::uint64_t done, std::uint64_t failures) {
  const double now = now_seconds();
  if (!is_terminal(STDERR_FILENO) && now < next_log_line) return;
  const double elapsed = now - start;
  const double rate = static_cast<double>(done - done_at_start) / elapsed;
  double left = std::max(0.0, deadline - now);
  if (total && rate > 0) left = std::min(left, static_cast<double>(*total - done) / rate);
  std::string figures = describe_rate(rate);
  if (std::isfinite(left)) figures += ", " + describe_seconds(std::ceil(left)) + " left";
  if (failures > 0) figures += ", " + grouped(failures) + " failed";

  if (is_terminal(STDERR_FILENO)) {
    constexpr std::size_t bar_width = 20;
    const double share = total ? static_cast<double>(done) / static_cast<double>(*total)
                               : elapsed / (elapsed + left);
    const std::string line = fmt::format(
        "[{:.<{}}] {:3.0f}% {}  {}", std::string(static_cast<std::size_t>(share * bar_width), '#'),
        bar_width, 100 * share, figures, title);
    print_aside(std::string{clear_line} + line.substr(0, terminal_width(STDERR_FILENO) - 1));
  } else {
    // Ever rarer, so that a night's log stays short.
    next_log_line = now + std::clamp(elapsed, 5.0, 300.0);
    print_aside(fmt::format("{}: {}, {}\n", title, count_of(done, noun), figures));
  }
}

void Progress::show_record(std::uint64_t steps, const std::string& step, const std::string& input) {
  if (steps == record || (record != 0 && now_seconds() < next_log_line)) return;
  record = steps;
  next_log_line = now_seconds() + 0.5;
  print_aside(fmt::format("best so far, after {}: {} on {}\n",
                          describe_seconds(now_seconds() - start), count_of(steps, step),
                          printable_start(one_line(input), 100)));
}

}  // namespace stepcheck
