#pragma once

#include <map>
#include <set>
#include <string>

namespace stepcheck {

struct ExportFiles {
  // By path.
  std::map<std::string, std::string> bytes;
  std::set<std::string> executables;
};

// Makes the files and their folders. If a file exists, which is a Refusal, or cannot be written, it
// leaves nothing new.
void write_export(const std::string& folder, const ExportFiles& files);

}  // namespace stepcheck
