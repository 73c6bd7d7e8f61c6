// Building XML and HTML as a tree, so that no text can turn into markup.
#pragma once

#include <initializer_list>
#include <pugixml.hpp>
#include <string>
#include <utility>

namespace stepcheck {

using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

// Values and text are made printable first: pugixml would pass on bytes that XML forbids.
pugi::xml_node add_element(pugi::xml_node parent, const char* name, Attributes attributes = {},
                           std::string_view text = {});

std::string serialize(const pugi::xml_document& document, unsigned flags);

}  // namespace stepcheck
