#include "exhaustive/sweep/checkpoint.hpp"

#include <gtest/gtest.h>

#include "exhaustive/report/json.hpp"
#include "exhaustive/report/testing/example_report.hpp"

namespace stepcheck {
namespace {

TEST(Checkpoint, RoundTrips) {
  EXPECT_EQ(render_json(decode_checkpoint(encode_checkpoint(example_report()))),
            render_json(example_report()));
}

TEST(Checkpoint, IsRefusedWhenCutAtAnyByte) {
  const std::string bytes = encode_checkpoint(example_report());
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    ASSERT_THROW(decode_checkpoint(bytes.substr(0, size)), BadReport) << size;
  }
  EXPECT_THROW(decode_checkpoint(bytes + "}"), BadReport);
}

TEST(Checkpoint, IsRefusedWhenAnyByteIsChanged) {
  const std::string bytes = encode_checkpoint(example_report());
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    std::string changed = bytes;
    changed[at] = static_cast<char>(changed[at] ^ 1);
    ASSERT_THROW(decode_checkpoint(changed), BadReport) << at;
  }
}

}  // namespace
}  // namespace stepcheck
