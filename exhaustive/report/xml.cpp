#include "exhaustive/report/xml.hpp"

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
  struct StringWriter : pugi::xml_writer {
    std::string text;
    void write(const void* data, std::size_t size) override {
      text.append(static_cast<const char*>(data), size);
    }
  } writer;
  document.save(writer, "  ", flags | pugi::format_no_declaration, pugi::encoding_utf8);
  return writer.text;
}

}  // namespace stepcheck
