#include "exhaustive/report/publish.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <system_error>

#include "exhaustive/report/formats.hpp"
#include "exhaustive/report/json.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/names.hpp"
#include "exhaustive/system/terminal.hpp"

namespace stepcheck {
namespace {

constexpr std::array<ReportFormat, 5> formats{{
    {"--json", "Write the report as JSON; - is standard output", render_json},
    {"--junit", "Write it as JUnit XML", render_junit},
    {"--html", "Write it as one self-contained web page", render_html},
    {"--markdown", "Write it as Markdown, for a job summary", render_markdown},
    {"--csv", "Write a row for each program or solver, for a spreadsheet", render_csv},
}};

// A name that no earlier run's files have.
std::string free_stem(const std::string& folder, const Row& row, const Counterexample& example) {
  std::string name = fmt::format("{}-{}-{}-{}", row.job.problem,
                                 row.job.solver.substr(row.job.solver.rfind('/') + 1, 48),
                                 row.job.domain, name_of(example.kind));
  std::ranges::replace_if(
      name, [](unsigned char letter) { return std::isalnum(letter) == 0 && letter != '-'; }, '_');
  std::string stem = fmt::format("{}/{}", folder, name);
  for (int copy = 2; path_exists(stem + ".in"); ++copy) {
    stem = fmt::format("{}/{}-{}", folder, name, copy);
  }
  return stem;
}

void save_failures(const Report& report, const std::string& folder) {
  for (const Row& row : report.rows) {
    for (const Counterexample& example : row.counterexamples) {
      const std::string stem = free_stem(folder, row, example);
      std::map<std::string, std::string> files;
      for (const auto& [ending, bytes] : example.files) files[stem + ending] = bytes;
      create_files(files);
    }
  }
}

std::string text_for(const Report& report, int descriptor) {
  return render_text(report, wants_colour(descriptor),
                     isatty(descriptor) == 1 ? terminal_width(descriptor) : SIZE_MAX);
}

void write_or_blame(Report& report, const auto& write) {
  try {
    write();
  } catch (const std::system_error& error) {
    add_once(report.faults, error.what());
  }
}

void write_files(Report& report, const Destinations& destinations) {
  for (const auto& file : destinations.files) {
    if (file.second == "-") continue;
    write_or_blame(report, [&] { replace_file(file.second, file.first->render(report)); });
  }
}

}  // namespace

std::span<const ReportFormat> report_formats() { return formats; }

void demand_usable(const Destinations& destinations, const std::vector<std::string>& files_in_use) {
  std::vector<std::string> taken = files_in_use;
  for (const auto& [format, path] : destinations.files) {
    demand_other_than(path, taken);
    if (path != "-") prepare_to_write(path);
    taken.push_back(path);
  }
  if (destinations.failures_folder) demand_writable_folder(*destinations.failures_folder);
}

Status publish(Report report, const Destinations& destinations) {
  if (const auto& folder = destinations.failures_folder) {
    write_or_blame(report, [&] { save_failures(report, *folder); });
  }
  const std::size_t faults_before = report.faults.size();
  write_files(report, destinations);
  const auto piped =
      std::ranges::find(destinations.files, "-", [](const auto& file) { return file.second; });
  if (piped == destinations.files.end()) {
    const std::size_t faults_shown = report.faults.size();
    write_or_blame(report, [&] { print(text_for(report, STDOUT_FILENO)); });
    if (report.faults.size() > faults_shown) warn(report.faults.back());
  } else {
    write_or_blame(report, [&] { print(piped->first->render(report)); });
    print_aside(text_for(report, STDERR_FILENO));
  }
  // The files that were written must not call the run a pass.
  if (report.faults.size() > faults_before) write_files(report, destinations);
  return status_of(report);
}

}  // namespace stepcheck
