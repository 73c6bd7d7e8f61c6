#include "properties/squid/literal_cases.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "properties/core/reader.hpp"

namespace stepcheck::squid {

void read_literal_cases(std::string_view file_name, std::string_view text,
                        const std::function<void(Reader&)>& read_case) {
  const std::string decoded = decode(text).text;
  std::string_view rest = decoded;
  for (std::size_t line_number = 1; !rest.empty(); ++line_number) {
    const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    rest.remove_prefix(line.size());
    rest.remove_prefix(rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest.size()));
    try {
      Reader reader{line.substr(0, line.find('#')), Layout::lenient, line_number};
      if (reader.at_end()) continue;
      read_case(reader);
      reader.finish();
    } catch (const BadText& error) {
      throw BadText(fmt::format("{}: {}", file_name, error.what()));
    }
  }
}

}  // namespace stepcheck::squid
