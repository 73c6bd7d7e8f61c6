#include "exhaustive/system/quantities.hpp"

#include <fmt/format.h>

#include <charconv>
#include <map>

#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/strings.hpp"

namespace stepcheck {
namespace {

// A decimal number and one of `units`, in any case. 0 if the text is no such thing.
double read_quantity(const std::string& text, const std::map<std::string, double>& units) {
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  const std::string unit = lower_case({end, text.data() + text.size()});
  return error == std::errc{} && units.contains(unit) ? value * units.at(unit) : 0;
}

}  // namespace

void refuse_value(const std::string& option, const std::string& text, std::string_view wanted) {
  throw Refusal(fmt::format("{} takes {}, not '{}'", option, wanted, text));
}

double parse_seconds(const std::string& option, const std::string& text) {
  constexpr double year = 366 * 24 * 3600;
  const double seconds =
      read_quantity(text, {{"", 1}, {"ms", 1e-3}, {"s", 1}, {"m", 60}, {"h", 3600}});
  if (seconds > 0 && seconds <= year) return seconds;
  refuse_value(option, text, "a time above zero and up to a year, such as 90s, 10m or 2h");
}

std::uint64_t parse_bytes(const std::string& option, const std::string& text) {
  std::map<std::string, double> units;
  double unit = 1;
  for (const std::string prefix : {"k", "m", "g"}) {
    unit *= 1024;
    for (const char* ending : {"", "b", "ib"}) units[prefix + ending] = unit;
  }
  const double bytes = read_quantity(text, units);
  if (bytes >= units["m"] && bytes <= 1024 * units["g"]) return static_cast<std::uint64_t>(bytes);
  refuse_value(option, text, "a size with its unit, from 1M to 1024G, such as 256M");
}

}  // namespace stepcheck
