// Contest systems add arguments of their own to a checker's and a validator's.
#pragma once

#include "exhaustive/system/names.hpp"

namespace stepcheck {

// These take the words after `check` or `validate`, and return those that are meant for stepcheck.
Words own_check_words(const Words& words);
Words own_validate_words(const Words& words);

}  // namespace stepcheck
