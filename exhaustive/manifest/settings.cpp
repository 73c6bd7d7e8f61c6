#include "exhaustive/manifest/settings.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "exhaustive/system/files.hpp"
#include "properties/core/characters.hpp"
#include "properties/core/reader.hpp"

namespace stepcheck {
namespace {

constexpr std::size_t manifest_bytes_max = std::size_t{1} << 20U;

std::size_t last_byte_of_string(std::string_view text, std::size_t at) {
  const char quote = text[at];
  const std::string ending(text.substr(at, 3) == std::string(3, quote) ? 3 : 1, quote);
  for (at += ending.size(); at < text.size() && !text.substr(at).starts_with(ending); ++at) {
    if (quote == '"' && text[at] == '\\') ++at;
  }
  return ending.size() == 1 ? at : std::min(text.find_first_not_of(quote, at), text.size()) - 1;
}

// toml++ limits the nesting of values, but recurses without a limit on a key such as a.b.c.
void demand_shallow(const ManifestFile& file) {
  constexpr std::size_t dots_max = 256;
  const std::string& text = file.text;
  for (std::size_t at = 0, dots = 0; at < text.size(); ++at) {
    if (text[at] == '#') {
      at = std::min(text.find('\n', at), text.size());
    } else if (text[at] == '"' || text[at] == '\'') {
      at = last_byte_of_string(text, at);
    } else if (text[at] == '=') {
      // A number's point nests nothing.
      at = std::min(text.find_first_not_of(" \t+-.0123456789", at + 1), text.size()) - 1;
    } else if (text[at] == '.' && ++dots > dots_max) {
      throw Mistake(file, at, fmt::format("keys are nested more than {} deep", dots_max));
    }
  }
}

std::string explain_syntax_error(std::string description) {
  const auto says = [&](const char* words) { return description.find(words) != std::string::npos; };
  if (says("escape sequence") || says("unicode scalar")) {
    return description + "; write / between folders, or \\\\ for a backslash";
  }
  if (says("parsing value") || says("parsing boolean") || says("parsing floating-point")) {
    return description + "; text needs straight quotes around it";
  }
  if (says("utf-8")) return description + "; save the file as UTF-8";
  return description;
}

// toml++ gives lines and columns. Going on from the last place keeps a long list linear.
class PassageMaker {
 public:
  explicit PassageMaker(std::shared_ptr<const ManifestFile> file) : file_(std::move(file)) {}

  Passage operator()(std::string text, const toml::source_region& region) {
    if (region.begin < place_) *this = PassageMaker{file_};
    const std::string& source = file_->text;
    while (place_ < region.begin && offset_ < source.size()) {
      place_ = source[offset_] == '\n' ? toml::source_position{place_.line + 1, 1}
                                       : toml::source_position{place_.line, place_.column + 1};
      offset_ = next_character(source, offset_);
    }
    return {std::move(text), file_, offset_};
  }

 private:
  std::shared_ptr<const ManifestFile> file_;
  toml::source_position place_{1, 1};
  std::size_t offset_ = 0;
};

toml::table parse_toml(const std::shared_ptr<const ManifestFile>& file) {
  demand_shallow(*file);
  try {
    return toml::parse(file->text);
  } catch (const toml::parse_error& error) {
    PassageMaker{file}("", error.source())
        .refuse(explain_syntax_error(std::string{error.description()}));
  }
}

std::vector<Setting> settings_of(const toml::table& table, PassageMaker& passage);

Setting setting_of(const toml::key& key, const toml::node& node, PassageMaker& passage) {
  using enum Setting::Type;
  Setting setting{.key = passage(std::string{key.str()}, key.source())};
  // A [table] starts before its key, and going back is slow.
  setting.value = node.source().begin < key.source().begin
                      ? setting.key
                      : passage(node.value_or(std::string{}), node.source());
  if (node.is_string()) {
    setting.type = text;
  } else if (const auto* whole = node.as_integer()) {
    setting.type = integer;
    setting.value.text = std::to_string(whole->get());
  } else if (const auto* number = node.as_floating_point()) {
    setting.type = fraction;
    setting.value.text = fmt::format("{}", number->get());
  } else if (const auto* truth = node.as_boolean()) {
    setting.type = flag;
    setting.value.text = fmt::format("{}", truth->get());
  } else if (const auto* inner = node.as_table()) {
    setting.type = table;
    setting.tables = {settings_of(*inner, passage)};
  } else if (const auto* list = node.as_array()) {
    setting.type = list->is_array_of_tables() ? tables : texts;
    for (const toml::node& item : *list) {
      if (setting.type == tables) {
        setting.tables.push_back(settings_of(*item.as_table(), passage));
        continue;
      }
      setting.items.push_back(passage(item.value_or(std::string{}), item.source()));
      if (!item.is_string()) return {.key = setting.key, .value = setting.items.back()};
    }
  }
  return setting;
}

std::vector<Setting> settings_of(const toml::table& table, PassageMaker& passage) {
  std::vector<const toml::key*> keys;
  for (const auto& [key, node] : table) keys.push_back(&key);
  std::ranges::sort(keys, [](const toml::key* one, const toml::key* other) {
    return one->source().begin < other->source().begin;
  });
  std::vector<Setting> settings;
  settings.reserve(keys.size());
  for (const toml::key* key : keys) settings.push_back(setting_of(*key, table.at(*key), passage));
  return settings;
}

}  // namespace

std::vector<Setting> read_settings(const std::shared_ptr<const ManifestFile>& file) {
  PassageMaker passage{file};
  return settings_of(parse_toml(file), passage);
}

std::shared_ptr<const ManifestFile> read_manifest_file(const std::string& path) {
  if (is_special_file(path)) throw Refusal("cannot read " + path + ": it is not a regular file");
  const std::string bytes = read_file(path, manifest_bytes_max);
  if (bytes.size() > manifest_bytes_max) throw Refusal(path + " is longer than 1 MiB");
  try {
    return std::make_shared<const ManifestFile>(
        ManifestFile{path, with_plain_line_breaks(decode(bytes).text)});
  } catch (const BadText& error) {
    throw Refusal("cannot read " + path + ": " + error.what());
  }
}

std::string with_plain_line_breaks(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  for (std::size_t at = text.find('\r'); at != std::string_view::npos; at = text.find('\r')) {
    plain.append(text.substr(0, at)) += '\n';
    text.remove_prefix(at + (text.substr(at).starts_with("\r\n") ? 2 : 1));
  }
  plain += text;
  return plain;
}

std::string toml_string(const std::string& text) {
  std::ostringstream stream;
  const toml::value<std::string> value{text};
  stream << toml::toml_formatter{value, toml::format_flags::allow_unicode_strings};
  return stream.str();
}

std::string toml_list(const Names& texts) {
  Names strings;
  for (const std::string& text : texts) strings.push_back(toml_string(text));
  const std::string line = "[" + joined(strings) + "]";
  return line.size() <= 80 ? line : "[\n  " + joined(strings, ",\n  ") + ",\n]";
}

}  // namespace stepcheck
