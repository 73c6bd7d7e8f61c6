// Grows a chain of rounds backwards from an empty bucket until it reaches a legal input, keeping
// only rounds that the rule would choose.
//
// The rounds nearest the end have the most pours, and depend on the total only modulo their small
// values of a. So a chain leaves its total open: it moves the total in steps that keep its rounds,
// until the step outgrows the range of totals. That is worth about as much as trying every total.
#pragma once

#include "properties/core/search_space.hpp"
#include "properties/squid/search/rule.hpp"

namespace stepcheck::squid {

// Its states are packed chains.
SearchSpace backward_search(const Rule& rule);

}  // namespace stepcheck::squid
