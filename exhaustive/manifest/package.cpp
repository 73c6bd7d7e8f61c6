#include "exhaustive/manifest/package.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <charconv>
#include <cmath>
#include <cstring>
#include <filesystem>

#include "exhaustive/manifest/paths.hpp"
#include "exhaustive/manifest/settings.hpp"
#include "exhaustive/system/files.hpp"
#include "properties/core/reader.hpp"

namespace stepcheck {
namespace {

std::optional<double> positive_number(const std::string& text) {
  double number = 0;
  const char* const end = text.data() + text.size();
  if (std::from_chars(text.data(), end, number).ptr != end) return std::nullopt;
  return number > 0 && std::isfinite(number) ? std::optional{number} : std::nullopt;
}

}  // namespace

std::string Package::full(const std::string& path) const { return path_in(folder, path); }

Names Package::entries(const std::string& path) const {
  Names paths;
  for (const std::string& found : glob_in(full(path), "*")) {
    paths.push_back(path_in(path, std::filesystem::path{found}.filename()));
  }
  std::ranges::sort(paths, [](const std::string& one, const std::string& other) {
    return strverscmp(one.c_str(), other.c_str()) < 0;
  });
  return paths;
}

std::string Package::text(const std::string& path) const {
  if (!is_file(full(path))) return {};
  try {
    // With the byte past its limit, this reads an even number, as UTF-16 needs.
    return with_plain_line_breaks(decode(read_file(full(path), (1U << 20U) - 1)).text);
  } catch (const BadText& error) {
    throw Refusal("cannot read " + full(path) + ": " + error.what());
  }
}

bool Package::can_run(const std::string& path) {
  if (!path_exists(full(path))) {
    leave_out(path, "it does not exist");
  } else if (path.ends_with(".ctd") || path.ends_with(".viva")) {
    leave_out(path, "it needs a tool of its own, so state its rules under `input`");
  } else if (!is_program(full(path))) {
    leave_out(path, "it is no program in a language that stepcheck knows");
  } else if (!utf8::is_valid(path)) {
    leave_out(path, "its name is not UTF-8, which TOML needs");
  } else {
    return true;
  }
  return false;
}

void Package::add_program(Names& list, const std::string& path) {
  if (can_run(path)) list.push_back(path);
}

void Package::add_doubtful(std::vector<Doubtful>& list, const std::string& path,
                           const std::string& why) {
  if (can_run(path)) list.push_back({path, why});
}

std::string Package::one_program(const Names& paths, const std::string& key) {
  Names programs;
  for (const std::string& path : paths) add_program(programs, path);
  for (std::size_t at = 1; at < programs.size(); ++at) {
    leave_out(programs[at], "`" + key + "` takes one program");
  }
  return programs.empty() ? "" : programs.front();
}

void Package::add_tests_in(const std::string& path) {
  if (std::ranges::any_of(glob_in(full(path), "*.in"), is_file)) {
    tests.push_back(path_in(path, "*.in"));
  }
}

void Package::set_time_limit(const std::string& amount, double unit) {
  if (const auto number = positive_number(amount)) {
    time_limit = fmt::format("{:g}s", *number * unit);
  } else if (!amount.empty()) {
    leave_out("the time limit " + amount, "it is no positive number");
  }
}

void Package::set_memory_limit(const std::string& amount, double unit) {
  if (const auto number = positive_number(amount)) {
    memory_limit = fmt::format("{:.0f}M", std::ceil(*number * unit));
  } else if (!amount.empty()) {
    leave_out("the memory limit " + amount, "it is no positive number");
  }
}

void Package::leave_out(const std::string& path, const std::string& why) {
  notes.push_back("Left out " + path + ": " + why + ".");
}

void Package::refuse(const std::string& kind) const {
  throw Refusal(fmt::format(
      "the problem in {} is {}; stepcheck only runs a program that reads one input and prints one "
      "output",
      folder, kind));
}

}  // namespace stepcheck
