// The TOML of a stepcheck.toml, as keys with texts.
#pragma once

#include <cstdint>
#include <vector>

#include "exhaustive/manifest/passage.hpp"

namespace stepcheck {

struct Setting {
  enum class Type : std::uint8_t { text, integer, fraction, texts, other };

  Passage key;
  Type type = Type::other;
  // Numbers are spelled out. If a list holds something other than text, this is its place.
  Passage value;
  // Of a list.
  std::vector<Passage> items;
};

// In the file's order. Throws a Mistake for bad TOML.
std::vector<Setting> read_settings(const std::shared_ptr<const ManifestFile>& file);

// Throws a Refusal.
std::shared_ptr<const ManifestFile> read_manifest_file(const std::string& path);

// With \n for \r\n and \r.
std::string with_plain_line_breaks(std::string_view text);

// A TOML string that reads back as `text`, which is UTF-8.
std::string toml_string(const std::string& text);

}  // namespace stepcheck
