#include "exhaustive/subject/tests.hpp"

#include <memory>

#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/system/files.hpp"
#include "properties/core/hash.hpp"

namespace stepcheck {

Names input_files_in(const std::string& folder) {
  return files_in(folder, [](const std::string& file) { return file.ends_with(".in"); });
}

Names test_files_of(const Names& paths) {
  Names files;
  for (const std::string& path : paths) {
    const Names found = is_folder(path) ? input_files_in(path) : Names{path};
    if (found.empty())
      throw Refusal("the folder " + path + " holds no test: none of its files ends in .in");
    files.insert(files.end(), found.begin(), found.end());
  }
  return files;
}

std::string read_input_file(const Problem& problem, const std::string& path) {
  try {
    return problem.tidy(read_file(path, text_bytes_max));
  } catch (const BadText& error) {
    throw Refusal((path == "-" ? "" : path + ": ") + why_illegal(problem, error));
  }
}

std::vector<Domain> domains_with_tests(const Problem& problem, const Names& paths) {
  Names files = problem.description().test_files;
  for (const std::string& file : test_files_of(paths)) add_once(files, file);
  std::vector<Domain> domains = problem.domains();
  if (files.empty()) return domains;

  // They are read once, so that an edit in mid-run changes nothing.
  const auto inputs = std::make_shared<Names>();
  std::uint64_t fingerprint = 0;
  for (const std::string& file : files) {
    fingerprint =
        hash_words(fingerprint, hash_bytes(inputs->emplace_back(read_input_file(problem, file))));
  }
  domains.insert(domains.begin(),
                 {.name = "tests",
                  .summary = "input files",
                  .size = fixed_size(files.size()),
                  .hand_picked = true,
                  .exported = UINT64_MAX,
                  .input_at = [inputs](std::uint64_t /*seed*/,
                                       std::uint64_t index) { return inputs->at(index); },
                  .file_at = [paths = std::make_shared<Names>(files)](
                                 std::uint64_t index) { return paths->at(index); },
                  .fingerprint = fingerprint});
  return domains;
}

}  // namespace stepcheck
