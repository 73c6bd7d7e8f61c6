// All questions to Z3 pass through here.
#pragma once

#include <z3++.h>

#include <stdexcept>
#include <unordered_map>

namespace stepcheck::squid::proof {

// Z3 said "unknown".
struct Undecided : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// In Z3's own steps for each question, so that the outcome does not depend on the machine's load.
inline constexpr unsigned effort_max = 20'000'000;

z3::context& context();

class Oracle {
 public:
  explicit Oracle(unsigned effort);

  // Whether some values make both true. Throws Undecided.
  bool is_possible(const z3::expr& known, const z3::expr& condition);
  // Throws if there is none.
  z3::model example(const z3::expr& known);

 private:
  struct Answer {
    // Held so that Z3 gives its id to no other formula.
    z3::expr question;
    bool is_possible;
  };

  void load(const z3::expr& known);
  bool check();

  z3::solver solver_;
  z3::expr loaded_;
  // By the question's id. The six orders of the buckets ask much the same once they are sorted.
  std::unordered_map<unsigned, Answer> answers_;
};

}  // namespace stepcheck::squid::proof
