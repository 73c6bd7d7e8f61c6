#include "properties/squid/proof/linear.hpp"

#include <vector>

#include "properties/squid/proof/path.hpp"

namespace stepcheck::squid::proof {
namespace {

struct Term {
  z3::expr coefficient;
  z3::expr factor;
};

Term as_term(const z3::expr& value) {
  if (value.is_numeral()) return {value, integer(1)};
  const bool is_product = value.decl().decl_kind() == Z3_OP_MUL && value.num_args() == 2;
  if (is_product && value.arg(0).is_numeral()) return {value.arg(0), value.arg(1)};
  return {integer(1), value};
}

std::vector<Term> terms_of(const z3::expr& value) {
  const z3::expr sum = value.simplify();
  if (sum.decl().decl_kind() != Z3_OP_ADD) return {as_term(sum)};
  std::vector<Term> terms;
  terms.reserve(sum.num_args());
  for (unsigned at = 0; at < sum.num_args(); ++at) terms.push_back(as_term(sum.arg(at)));
  return terms;
}

bool is_bit(const z3::expr& factor) {
  return factor.is_ite() && z3::eq(factor, one_if(factor.arg(0)));
}

z3::expr product_of_factors(const z3::expr& left, const z3::expr& right) {
  if (left.is_numeral() || right.is_numeral()) return left * right;
  if (!is_bit(left)) return is_bit(right) ? product_of_factors(right, left) : left * right;
  z3::expr share = z3::ite(left.arg(0), right, integer(0));
  // True of any such term. Unless it is told so, Z3 tries the values of all the bits together.
  Path::current().assume(z3::implies(right >= 0, 0 <= share && share <= right));
  return share;
}

}  // namespace

z3::expr integer(std::int64_t value) { return context().int_val(value); }

z3::expr power_of_two(unsigned exponent) { return context().int_val(std::uint64_t{1} << exponent); }

z3::expr one_if(const z3::expr& condition) { return z3::ite(condition, integer(1), integer(0)); }

z3::expr product(const z3::expr& left, const z3::expr& right) {
  const std::vector<Term> right_terms = terms_of(right);
  z3::expr_vector sum{context()};
  for (const Term& one : terms_of(left)) {
    for (const Term& other : right_terms) {
      sum.push_back(one.coefficient * other.coefficient *
                    product_of_factors(one.factor, other.factor));
    }
  }
  return z3::sum(sum).simplify();
}

z3::expr shifted_right(const z3::expr& value, unsigned count) {
  const z3::expr unit = power_of_two(count);
  // The result is right for any `whole`. This one leaves a small rest.
  z3::expr whole = integer(0);
  for (const Term& term : terms_of(value)) {
    if ((z3::mod(term.coefficient, unit) == 0).simplify().is_true()) {
      whole = whole + term.coefficient / unit * term.factor;
    }
  }
  const z3::expr rest = value - unit * whole;
  if (Path::current().decide(0 <= rest && rest < unit)) return whole;
  if (Path::current().decide(-unit <= rest && rest < 0)) return whole - 1;
  return whole + rest / unit;
}

}  // namespace stepcheck::squid::proof
