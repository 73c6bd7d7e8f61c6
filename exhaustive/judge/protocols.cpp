#include "exhaustive/judge/protocols.hpp"

#include <array>

#include "exhaustive/report/phrases.hpp"
#include "exhaustive/report/xml.hpp"
#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/terminal.hpp"

namespace stepcheck {
namespace {

using Files = std::span<const std::string>;

int answer_testlib(Ruled ruled, const std::string& message, Files files) {
  constexpr std::array prefixes{"ok ", "wrong answer ", "wrong output format ", "FAIL "};
  constexpr std::array outcomes{"accepted", "wrong-answer", "presentation-error", "fail"};
  const auto code = static_cast<std::size_t>(ruled);
  if (files.size() == 4) replace_file(files[3], message + "\n");
  if (files.size() == 5) {
    // The spaces around "=" are as testlib writes them, so only the text is
    // pugixml's.
    pugi::xml_document text;
    text.append_child(pugi::node_pcdata).set_value(message.c_str());
    replace_file(files[3],
                 std::string{R"(<?xml version="1.0" encoding="UTF-8"?><result outcome = ")"} +
                     outcomes.at(code) + "\">" + serialize(text, pugi::format_raw) + "</result>\n");
  }
  print_aside(prefixes.at(code) + message + "\n");
  return static_cast<int>(code);
}

int answer_kattis(Ruled ruled, const std::string& message, Files files) {
  if (!files.empty()) replace_file(files[2] + "/judgemessage.txt", message + "\n");
  if (ruled != Ruled::judge_error)
    return ruled == Ruled::accepted ? kattis_accepted : kattis_rejected;
  print_aside("FAIL " + message + "\n");
  return judge_error_code;
}

int answer_cms(Ruled ruled, const std::string& message, Files /*files*/) {
  print_aside((ruled == Ruled::judge_error ? "FAIL " : "") + message + "\n");
  if (ruled == Ruled::judge_error) return judge_error_code;
  print(ruled == Ruled::accepted ? "1.0\n" : "0.0\n");
  return 0;
}

// Kattis passes a problem's validator flags after the folder.
constexpr std::array<Protocol, 3> protocols{{
    {"testlib", "INPUT OUTPUT [ANSWER [REPORT [-appes]]]", 2, 5,
     [](Files files) { return files[1]; }, answer_testlib},
    {"kattis", "INPUT ANSWER FEEDBACK_DIR < OUTPUT", 3, SIZE_MAX,
     [](Files /*files*/) { return std::string{"-"}; }, answer_kattis},
    {"cms", "INPUT ANSWER OUTPUT", 3, 3, [](Files files) { return files[2]; }, answer_cms},
}};

}  // namespace

const Protocol& protocol_named(const std::string& name) {
  std::vector<std::string> names;
  for (const Protocol& protocol : protocols) {
    if (protocol.name == name) return protocol;
    names.emplace_back(protocol.name);
  }
  throw Refusal("unknown protocol '" + name + "'; the valid ones are " + joined(names));
}

}  // namespace stepcheck
