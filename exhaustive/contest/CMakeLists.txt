# A problem has a Kattis package if its folders hold these three files.
set(parts "")
foreach(problem IN LISTS STEPCHECK_PROBLEMS)
  file(GLOB paths CONFIGURE_DEPENDS
       "${PROJECT_SOURCE_DIR}/properties/${problem}/statement.tex"
       "${PROJECT_SOURCE_DIR}/properties/${problem}/sample.in"
       "${PROJECT_SOURCE_DIR}/solvers/${problem}/standalone.cpp")
  foreach(path IN LISTS paths)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
    cmake_path(GET path FILENAME file)
    file(READ "${path}" text)
    string(APPEND parts "{\"${problem}\", \"${file}\", R\"part(${text})part\"},\n")
  endforeach()
endforeach()
file(CONFIGURE OUTPUT "${STEPCHECK_GENERATED}/package_parts.cpp" @ONLY CONTENT [[
#include "exhaustive/contest/package_parts.hpp"

// NOLINTNEXTLINE(*-function-size): its lines are data
std::vector<stepcheck::PackagePart> stepcheck::package_parts() { return {@parts@}; }
]])

add_library(exhaustive_contest STATIC
  arguments.cpp export_files.cpp package.cpp protocols.cpp test_set.cpp
  "${STEPCHECK_GENERATED}/package_parts.cpp")
target_link_libraries(exhaustive_contest PUBLIC exhaustive_sweep)
