#include "exhaustive/manifest/yaml.hpp"

#include <gtest/gtest.h>

namespace stepcheck {
namespace {

TEST(Yaml, AListReadsTheSameInEachSpelling) {
  for (const char* text :
       {"a: x n=1", "a: 'x n=1'  # why", "a: [x, \"n=1\"]", "a: [\n  x,\n  n=1,\n]",
        "a:\n- x\n# why\n- 'n=1'\nb: c", "a: >-\n  x\n  n=1\nb: c"}) {
    EXPECT_EQ(Yaml{text}.words("a"), (Words{"x", "n=1"})) << text;
  }
}

TEST(Yaml, AKeyIsFoundOnlyUnderItsParent) {
  const Yaml yaml{
      "---\nname: it's: \"x\"\nlimits:\n  memory: 64\nother: {memory: 1, b: '2, #3'}\ntype: t"};
  EXPECT_EQ(yaml.scalar("limits.memory"), "64");
  EXPECT_EQ(yaml.scalar("other.b"), "2, #3");
  EXPECT_EQ(yaml.scalar("type"), "t");
  EXPECT_FALSE(yaml.has("memory"));
}

}  // namespace
}  // namespace stepcheck
