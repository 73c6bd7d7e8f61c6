// Wrong on purpose. Each is registered as a canary, with the failure that it must show.
#pragma once

#include <span>

#include "solvers/squid/problem.hpp"

namespace stepcheck::squid::faulty {

// `floor`, the textbook method. A round shrinks the smallest bucket, but need not halve it.
Claim round_down(const Buckets& buckets, Plan& plan);
Claim overflow(const Buckets& buckets, Plan& plan);
Claim pour_backwards(const Buckets& buckets, Plan& plan);
void pour_backwards_batch(std::span<const Buckets> inputs, PlanBatch& plans);
Claim pour_on(const Buckets& buckets, Plan& plan);
Claim stop_short(const Buckets& buckets, Plan& plan);
void stop_short_batch(std::span<const Buckets> inputs, PlanBatch& plans);
Claim take_one_pour_too_many(const Buckets& buckets, Plan& plan);
Claim never_stop(const Buckets& buckets, Plan& plan);

}  // namespace stepcheck::squid::faulty
