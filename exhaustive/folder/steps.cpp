#include "exhaustive/folder/steps.hpp"

#include <algorithm>
#include <charconv>

#include "properties/core/characters.hpp"
#include "properties/core/reader.hpp"
#include "properties/core/verdict.hpp"

namespace stepcheck {
namespace {

// What follows the digits is left aside, as a checker that reads "12," with scanf leaves it.
std::uint64_t count_in(std::string_view token) {
  if (token.starts_with('+')) token.remove_prefix(1);
  std::uint64_t count = 0;
  const std::errc error = std::from_chars(token.data(), token.data() + token.size(), count).ec;
  return error == std::errc::result_out_of_range ? no_limit : std::min(count, no_limit);
}

}  // namespace

std::optional<std::uint64_t> steps_said_in(std::string_view message) {
  constexpr std::string_view digits = "0123456789";
  const std::size_t first = message.find_first_of(digits, message.rfind("steps"));
  if (first == std::string_view::npos) return std::nullopt;
  return count_in(message.substr(first, message.find_first_not_of(digits, first) - first));
}

std::optional<std::uint64_t> count_steps(StepCounting counting, std::string_view output,
                                         std::optional<std::uint64_t> said) {
  if (counting == StepCounting::none) return 0;
  if (counting == StepCounting::checker) return said;
  if (counting == StepCounting::lines) {
    return std::ranges::count_if(lines_of(decode(output).text), [](const std::string& line) {
      return line.find_first_not_of(" \t\r") != std::string::npos;
    });
  }
  Reader reader{output, Layout::lenient};
  if (reader.at_end()) return 0;
  const std::string_view token = reader.word("a word");
  return counting == StepCounting::length ? count_characters(token) : count_in(token);
}

bool hides_its_count(StepCounting counting, std::string_view output) {
  if (counting != StepCounting::first_token) return false;
  Reader reader{output, Layout::lenient};
  if (reader.at_end()) return false;
  const bool is_a_word = reader.word("a word").find_first_not_of("+-0123456789") == 0;
  return is_a_word && !reader.at_end();
}

}  // namespace stepcheck
