#include "exhaustive/manifest/yaml.hpp"

#include <sstream>

namespace stepcheck {
namespace {

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

bool is_quote(char letter) { return letter == '"' || letter == '\''; }

std::string unquoted(std::string_view text) {
  text = trimmed(text);
  const bool is_quoted = text.size() > 1 && is_quote(text.front()) && text.back() == text.front();
  return std::string{is_quoted ? text.substr(1, text.size() - 2) : text};
}

// The size of the text before the first `mark` that is outside quotes.
std::size_t size_before(std::string_view text, std::string_view mark) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text.substr(at).starts_with(mark)) return at;
    if (is_quote(text[at]) && (at == 0 || text[at - 1] == ' ' || text[at - 1] == '[')) {
      at = std::min(text.find(text[at], at + 1), text.size());
    }
  }
  return text.size();
}

// Without comments and blank lines. Each ends in a space, and a [list] or {map} is on one.
std::vector<std::string> logical_lines(const std::string& text) {
  std::vector<std::string> lines;
  bool is_open = false;
  for (std::string line : lines_of(text)) {
    std::ranges::replace(line, '\t', ' ');
    line.resize(size_before(line, " #"));
    if (trimmed(line).empty() || line.starts_with('#')) continue;
    const std::string_view value =
        trimmed(std::string_view{line}.substr(std::min(size_before(line, ": ") + 1, line.size())));
    if (!is_open) lines.emplace_back();
    lines.back() += line + ' ';
    is_open = (is_open || value.starts_with('[') || value.starts_with('{')) &&
              !trimmed(line).ends_with(']') && !trimmed(line).ends_with('}');
  }
  return lines;
}

}  // namespace

Yaml::Yaml(const std::string& text) {
  struct Parent {
    std::size_t indent;
    std::string key;
  };
  std::vector<Parent> parents;
  for (const std::string& line : logical_lines(text)) {
    const std::size_t indent = line.find_first_not_of(' ');
    const std::string_view rest = std::string_view{line}.substr(indent);
    const std::size_t colon = size_before(rest, ": ");
    if (rest.starts_with("- ")) {
      if (!parents.empty()) values_[parents.back().key].push_back(unquoted(rest.substr(2)));
    } else if (colon == rest.size()) {
      if (!parents.empty() && indent > parents.back().indent) add_value(parents.back().key, rest);
    } else {
      while (!parents.empty() && parents.back().indent >= indent) parents.pop_back();
      const std::string prefix = parents.empty() ? "" : parents.back().key + ".";
      // No setting has a longer key, and a file of long ones would take quadratic space.
      parents.push_back({indent, (prefix + unquoted(rest.substr(0, colon))).substr(0, 256)});
      add_value(parents.back().key, rest.substr(colon + 1));
    }
  }
}

void Yaml::add_value(const std::string& key, std::string_view value) {
  Words& words = values_[key];
  value = trimmed(value);
  const bool is_map = value.starts_with('{');
  if (!is_map && !value.starts_with('[')) {
    if (contains({"|", "|-", ">", ">-", "~", "null"}, std::string{value})) return;
    std::istringstream stream{unquoted(value)};
    for (std::string word; stream >> word;) words.push_back(word);
    return;
  }
  for (value = value.substr(1, value.size() - 2); !trimmed(value).empty();) {
    const std::string_view item = value.substr(0, size_before(value, ","));
    value.remove_prefix(std::min(item.size() + 1, value.size()));
    if (const std::size_t colon = size_before(item, ": "); is_map && colon < item.size()) {
      values_[key + "." + unquoted(item.substr(0, colon))] = {unquoted(item.substr(colon + 1))};
    } else {
      words.push_back(unquoted(item));
    }
  }
}

Words Yaml::words(const std::string& key) const { return has(key) ? values_.at(key) : Words{}; }

}  // namespace stepcheck
