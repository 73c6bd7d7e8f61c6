#pragma once

#include <string>

#include "exhaustive/report/report.hpp"
#include "exhaustive/subject/subject.hpp"

namespace stepcheck {

struct HuntOptions {
  std::string called_as;
  std::uint64_t seed = 1;
  int threads = 1;
  double seconds = 0;
};

// Runs beams on all threads, in one of the problem's search spaces. Every figure in the report
// comes from the real solver and checker; the beams only propose inputs.
Report hunt(const Subject& subject, const HuntOptions& options);

}  // namespace stepcheck
