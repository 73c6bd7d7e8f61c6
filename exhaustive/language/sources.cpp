#include "exhaustive/language/sources.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "exhaustive/system/files.hpp"
#include "exhaustive/system/strings.hpp"

namespace stepcheck {
namespace {

namespace fs = std::filesystem;

Words sources_under(const fs::path& folder) {
  Words files;
  try {
    for (fs::recursive_directory_iterator entry{folder}; entry != end(entry); ++entry) {
      if (entry->path().filename().string().starts_with('.')) {
        entry.disable_recursion_pending();
      } else if (is_source(entry->path()) && is_file(entry->path())) {
        files.push_back(entry->path());
      }
    }
  } catch (const fs::filesystem_error& error) {
    throw Refusal("cannot read " + folder.string() + ": " + error.code().message());
  }
  std::ranges::sort(files);
  return files;
}

Sources sources_of_folder(const std::string& name) {
  const fs::path folder = (fs::absolute(name) / "").parent_path();
  Words files = sources_under(folder);
  const auto is_native = [](const auto& file) { return is_c_or_cpp(language_by_ending(file)); };
  auto main = std::ranges::find_if(files, [&](const fs::path& file) {
    return file.parent_path() == folder && lower_case(file.stem()) == "main" && !is_native(file);
  });
  if (main == files.end() && std::ranges::any_of(files, is_native)) {
    std::erase_if(files, std::not_fn(is_native));
    const bool is_c = std::ranges::all_of(
        files, [](const auto& file) { return language_by_ending(file)->name == "c"; });
    return {&language_named(is_c ? "c" : "cpp"), files, folder};
  }
  if (files.size() == 1) main = files.begin();
  if (main == files.end()) {
    throw Refusal(name + (files.empty() ? " holds no source file"
                                        : " holds several sources, and none is named main"));
  }
  std::rotate(files.begin(), main, main + 1);
  const Language* const language = language_by_ending(files.front());
  std::erase_if(files, [&](const auto& file) { return language_by_ending(file) != language; });
  return {language, files, folder};
}

}  // namespace

Sources sources_of(const SubjectOptions& options) {
  const std::string& file = options.file.value();
  if (options.of_a_folder && is_folder(file)) return sources_of_folder(file);
  if (file == "-" || is_special_file(file)) {
    throw Refusal("cannot read " + file + ": a program must be a regular file");
  }
  const std::string start = read_file(file, 4);
  const Words files{fs::absolute(file)};
  if (options.language) return {&language_named(*options.language), files};
  const bool may_run = access(file.c_str(), X_OK) == 0;
  if (may_run && starts_as_an_executable(start)) return {language_by_released_ending(file), files};
  if (!may_run && !is_source(file)) {
    throw Refusal(fmt::format(
        "{} is not executable, and its ending is none of {}; for another language, give the "
        "command that runs it, as in -- COMMAND {}; for one of these, give --language",
        file, joined(known_endings()), file));
  }
  return {language_by_ending(file), files};
}

}  // namespace stepcheck
