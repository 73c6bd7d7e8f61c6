#include "properties/spec/words.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include "properties/core/characters.hpp"
#include "properties/core/printable.hpp"

namespace stepcheck::spec {
namespace {

std::int64_t characters_in(std::string_view word) {
  return std::count_if(word.begin(), word.end(), starts_character);
}

}  // namespace

Letters::Letters(std::u32string set, std::string written, std::int64_t length_min)
    : Numbers("a character"),
      set_(std::move(set)),
      written_(std::move(written)),
      length_min_(length_min) {
  for (const char32_t letter : set_) sorted_.emplace_back(letter, std::ssize(sorted_) + 1);
  std::sort(sorted_.begin(), sorted_.end());
}

Wide Letters::bytes_max(const Shape& shape) const {
  return Wide{shape.count} * utf8::utf32to8(std::u32string(1, sorted_.back().first)).size() + 1;
}

void Letters::print(const Shape& /*shape*/, const Values& values, std::string& text) const {
  if (!values.empty()) start_word(text);
  constexpr std::size_t character_bytes_max = 4;
  const std::size_t start = text.size();
  text.resize(start + values.size() * (sorted_.back().first < 0x80 ? 1 : character_bytes_max));
  char* end = text.data() + start;
  for (const std::int64_t value : values)
    end = utf8::unchecked::append(set_[static_cast<std::size_t>(value - 1)], end);
  text.resize(static_cast<std::size_t>(end - text.data()));
}

void Letters::read(const Shape& shape, Tokens& tokens, Values& values) const {
  if (shape.count == 0) return;
  const std::string_view word = tokens.word("a string");
  if (!utf8::is_valid(word.begin(), word.end())) {
    tokens.fail(fmt::format("expected a string in UTF-8, found '{}'", printable_start(word, 24)));
  }
  if (characters_in(word) != shape.count) {
    tokens.fail(fmt::format("expected a string of length {}, found one of length {}", shape.count,
                            characters_in(word)));
  }
  for (const char* next = word.data(); next != word.data() + word.size();) {
    const char* const start = next;
    const std::optional<std::int64_t> value = value_read_as(utf8::unchecked::next(next));
    if (!value) {
      tokens.fail(fmt::format("expected a character of \"{}\", found '{}'",
                              printable_start(written_, 40), printable({start, next})));
    }
    values.push_back(*value);
  }
}

std::optional<std::int64_t> Letters::value_read_as(std::int64_t integer) const {
  const auto found = std::partition_point(sorted_.begin(), sorted_.end(),
                                          [&](const auto& one) { return one.first < integer; });
  if (found == sorted_.end() || found->first != integer) return std::nullopt;
  return found->second;
}

bool Letters::may_start_with(const Shape& shape, std::string_view word) const {
  return shape.count == 0 || characters_in(word) == shape.count;
}

void Length::read(const Shape& shape, Tokens& tokens, Values& values) const {
  values.push_back(characters_in(tokens.peek(shape.range.holds(0))));
  if (shape.range.holds(values[0])) return;
  tokens.word("a string");
  tokens.fail(fmt::format("expected a string of length {} to {}, found one of length {}",
                          shape.range.low, shape.range.high, values[0]));
}

Wide OneOf::bytes_max(const Shape& /*shape*/) const {
  std::int64_t longest = 0;
  for (const std::string& word : words_) longest = std::max(longest, std::ssize(word));
  return longest + 1;
}

void OneOf::print(const Shape& /*shape*/, const Values& values, std::string& text) const {
  start_word(text);
  text += words_[static_cast<std::size_t>(values[0] - 1)];
}

void OneOf::read(const Shape& /*shape*/, Tokens& tokens, Values& values) const {
  const std::string_view word = tokens.word("a word");
  const auto found = std::find(words_.begin(), words_.end(), word);
  if (found == words_.end()) {
    tokens.fail(fmt::format("expected one of {}, found '{}'",
                            printable_start(fmt::format("'{}'", fmt::join(words_, "', '")), 80),
                            printable_start(word, 24)));
  }
  values.push_back(found - words_.begin() + 1);
}

}  // namespace stepcheck::spec
