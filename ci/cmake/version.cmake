# A script, run at every build so that the commit is never stale. It takes SOURCE, VERSION and OUTPUT.
# In a container without git, GitHub checks out the files alone.
string(SUBSTRING "$ENV{GITHUB_SHA}" 0 12 commit)
if(EXISTS "${SOURCE}/.git")
  execute_process(COMMAND git describe --always --dirty --abbrev=12 --exclude=*
                  WORKING_DIRECTORY "${SOURCE}" OUTPUT_VARIABLE commit
                  OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
if(commit STREQUAL "")
  set(commit unknown)
endif()
file(CONFIGURE OUTPUT "${OUTPUT}" @ONLY CONTENT [[
#include "exhaustive/report/version.hpp"

std::string_view stepcheck::version() { return "@VERSION@"; }
std::string_view stepcheck::commit() { return "@commit@"; }
]])
