#pragma once

#include "exhaustive/report/report.hpp"
#include "exhaustive/subject/subject.hpp"

namespace stepcheck {

// Runs beams on all threads, in one of the problem's search spaces. Every figure in the report
// comes from the real solver and checker; the beams only propose inputs.
Report hunt(const std::shared_ptr<const Subject>& subject, std::uint64_t seed, int threads,
            double seconds);

}  // namespace stepcheck
