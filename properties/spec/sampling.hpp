#pragma once

#include "properties/spec/walk.hpp"

namespace stepcheck::spec {

class Sampling : public Walk {
 public:
  Sampling(const Program& walked, RandomStream& random, Scale scale)
      : Walk(walked), random_(random), scale_(scale) {}

  // Tries until it has an input. False once the effort is spent.
  bool find();

 protected:
  bool fill(std::size_t at, const Shape& shape, Values& values) override;
  bool repeat(std::size_t at, std::int64_t count) override;

 private:
  std::optional<std::int64_t> draw_open(std::size_t at, Range range);

  RandomStream& random_;
  Scale scale_;
};

// Throws SpecError if it finds none.
std::string sample_input(const Program& program, RandomStream random, Scale scale);

[[noreturn]] void fail_to_find(const Statement& obstacle);

}  // namespace stepcheck::spec
