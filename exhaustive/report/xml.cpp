#include "exhaustive/report/xml.hpp"

#include <sstream>

#include "properties/core/printable.hpp"

namespace stepcheck {

pugi::xml_node add_element(pugi::xml_node parent, const char* name, Attributes attributes,
                           std::string_view text) {
  pugi::xml_node element = parent.append_child(name);
  for (const auto& [key, value] : attributes) {
    element.append_attribute(key) = printable(value).c_str();
  }
  if (!text.empty()) element.text() = printable_lines(text).c_str();
  return element;
}

std::string serialize(const pugi::xml_document& document, unsigned flags) {
  std::ostringstream text;
  document.save(text, "  ", flags | pugi::format_no_declaration, pugi::encoding_utf8);
  return text.str();
}

}  // namespace stepcheck
