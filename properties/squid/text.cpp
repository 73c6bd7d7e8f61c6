#include <fmt/core.h>

#include "properties/squid/checker.hpp"
#include "properties/squid/parts.hpp"

namespace stepcheck::squid {

Buckets read_input(Reader& reader) {
  const Buckets buckets{reader.integer_within("X", 1, litres_max),
                        reader.integer_within("Y", 1, litres_max),
                        reader.integer_within("Z", 1, litres_max)};
  const auto [x, y, z] = buckets;
  if (x > y || y > z) {
    reader.fail(fmt::format("{} {} {} is not sorted; expected X <= Y <= Z", x, y, z));
  }
  return buckets;
}

std::string write_input(const Buckets& input) {
  return fmt::format("{} {} {}\n", input[0], input[1], input[2]);
}

Plan read_plan(Reader& reader, const Buckets& /*input*/) {
  Plan plan;
  read_counted(reader, limit.noun, 2, true, [&] {
    plan.try_add(
        {reader.integer("a bucket to pour from"), reader.integer("a bucket to pour into")});
  });
  return plan;
}

std::string write_plan(const Plan& plan) {
  std::string text = fmt::format("{}\n", plan.size());
  for (const auto [from, into] : plan) text += fmt::format("{} {}\n", from, into);
  return text;
}

}  // namespace stepcheck::squid
