# Reading the libraries' headers again for each folder would take a quarter of the build, so they are
# compiled once. A compiler takes them back only under the same flags, hence a set for each level of
# optimisation.
function(stepcheck_header_set name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "OPTIONS;LINK;HEADERS")
  add_library(${name} INTERFACE)
  target_compile_options(${name} INTERFACE ${arg_OPTIONS})
  target_link_libraries(${name} INTERFACE formatting ${arg_LINK})

  file(CONFIGURE OUTPUT "${STEPCHECK_GENERATED}/empty.cpp" CONTENT "")
  add_library(${name}_headers OBJECT EXCLUDE_FROM_ALL "${STEPCHECK_GENERATED}/empty.cpp")
  target_link_libraries(${name}_headers PRIVATE ${name})
  set_target_properties(${name}_headers PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
  target_precompile_headers(${name}_headers PRIVATE
    <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <numeric> <optional> <set>
    <span> <sstream> <string> <vector> <fmt/format.h> ${arg_HEADERS})
endfunction()

# Code whose speed shows in a sweep or a search.
stepcheck_header_set(hot)
# Code that runs once for a block of cases or a process, or less, gets a level that compiles sooner.
if(STEPCHECK_SANITIZE OR STEPCHECK_RACES)
  # xxHash forces inlining that GCC refuses under -Og.
  set(cold_options -Og -DXXH_NO_INLINE_HINTS)
else()
  set(cold_options $<$<CONFIG:Release>:-O1>)
endif()
stepcheck_header_set(cold OPTIONS ${cold_options} LINK OpenMP::OpenMP_CXX)
# Beside `cold`, whose headers stay valid, for code that runs once for a command.
add_library(once INTERFACE)
target_compile_options(once INTERFACE $<$<CONFIG:Release>:-Og>)
if(BUILD_TESTING)
  # The tests' time goes into what they test; optimising them would only slow the build.
  stepcheck_header_set(testing OPTIONS -Og LINK OpenMP::OpenMP_CXX GTest::gtest rapidcheck
                       HEADERS <gtest/gtest.h> <rapidcheck.h>)
endif()

# stepcheck_compile_as(hot|cold|testing TARGET...)
function(stepcheck_compile_as set)
  foreach(target IN LISTS ARGN)
    target_link_libraries(${target} PRIVATE ${set})
    target_precompile_headers(${target} REUSE_FROM ${set}_headers)
  endforeach()
endfunction()
