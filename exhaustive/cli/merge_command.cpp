#include "exhaustive/cli/shared_options.hpp"
#include "exhaustive/report/json.hpp"
#include "exhaustive/report/merge.hpp"
#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/files.hpp"
#include "properties/core/encoding.hpp"

namespace stepcheck {
namespace {

NamedReport read_report(const std::string& path) {
  try {
    return {path, parse_report(decode(read_file(path, report_bytes_max)).text)};
  } catch (const BadReport& error) {
    throw Refusal(path + " " + error.what());
  }
}

int merge_reports(const Arguments& arguments) {
  std::vector<NamedReport> parts;
  std::vector<std::string> files;
  for (const std::string& path : arguments.positionals) {
    parts.push_back(read_report(path));
    if (path != "-") files.push_back(path);
  }
  Report merged = merge(parts);
  return exit_code(publish(std::move(merged), destinations_of(arguments, files)));
}

}  // namespace

Command merge_command() {
  return {
      .name = "merge",
      .usage = "REPORT.json... [OPTIONS]",
      .summary = "Join the reports of shards, or render one report again",
      .positionals_min = 1,
      .positionals_max = SIZE_MAX,
      .options = report_flags(),
      .examples = {"merge 1.json 2.json 3.json --json all.json", "merge all.json --html all.html"},
      .run = merge_reports};
}

}  // namespace stepcheck
