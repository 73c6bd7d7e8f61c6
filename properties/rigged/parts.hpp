// Squid with sabotage that no real problem may have, to show that the harness survives and reports
// it. It is built only with the tests.
#pragma once

#include "properties/squid/parts.hpp"

namespace stepcheck::rigged {

Definition<squid::Types> definition();

}  // namespace stepcheck::rigged
