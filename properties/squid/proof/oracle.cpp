#include "properties/squid/proof/oracle.hpp"

namespace stepcheck::squid::proof {

z3::context& context() {
  static z3::context shared = [] {
    // Equal sums become the same formula, whatever the order of their terms.
    z3::set_param("rewriter.sort_sums", true);
    return z3::context{};
  }();
  return shared;
}

Oracle::Oracle(unsigned effort)
    : solver_(context(), z3::solver::simple{}), loaded_(context().bool_val(true)) {
  solver_.set("rlimit", effort);
}

bool Oracle::is_possible(const z3::expr& known, const z3::expr& condition) {
  const z3::expr question = known && condition;
  if (const auto found = answers_.find(question.id()); found != answers_.end()) {
    return found->second.is_possible;
  }
  load(known);
  solver_.push();
  solver_.add(condition);
  const bool answer = check();
  solver_.pop();
  answers_.emplace(question.id(), Answer{question, answer});
  return answer;
}

z3::model Oracle::example(const z3::expr& known) {
  load(known);
  if (!check()) throw std::logic_error("a path's assumptions contradict each other");
  return solver_.get_model();
}

void Oracle::load(const z3::expr& known) {
  if (z3::eq(known, loaded_)) return;
  solver_.reset();
  solver_.add(known);
  loaded_ = known;
}

bool Oracle::check() {
  const z3::check_result result = solver_.check();
  if (result == z3::unknown) throw Undecided(solver_.reason_unknown());
  return result == z3::sat;
}

}  // namespace stepcheck::squid::proof
