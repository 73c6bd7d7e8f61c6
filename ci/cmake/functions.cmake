# The library solvers_PROBLEM. Each of SOLVERS is NAME.cpp, which defines NAME_solver(); the
# generated solvers.hpp declares and lists them.
function(stepcheck_solvers problem)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOLVERS;SOURCES")
  list(TRANSFORM arg_SOLVERS REPLACE ".+" "Solver<Types> \\0_solver()" OUTPUT_VARIABLE declarations)
  list(JOIN declarations ";\n" declarations)
  list(TRANSFORM arg_SOLVERS APPEND "_solver()" OUTPUT_VARIABLE calls)
  list(JOIN calls ", " calls)
  configure_file("${PROJECT_SOURCE_DIR}/ci/cmake/solvers.hpp.in"
                 "${STEPCHECK_GENERATED}/solvers/${problem}/solvers.hpp" @ONLY)
  list(TRANSFORM arg_SOLVERS APPEND ".cpp")
  add_library(solvers_${problem} STATIC ${arg_SOLVERS} ${arg_SOURCES})
  target_link_libraries(solvers_${problem} PUBLIC solvers_core)
  stepcheck_compile_as(hot solvers_${problem})
  # Solvers are independent, so their files are free to use the same names.
  set_target_properties(solvers_${problem} PROPERTIES UNITY_BUILD OFF)
endfunction()

# The library properties_PROBLEM, of the sources that follow and the definition() in its parts.hpp.
function(stepcheck_rules problem)
  set(rules "${STEPCHECK_GENERATED}/properties/${problem}/rules.cpp")
  configure_file("${PROJECT_SOURCE_DIR}/ci/cmake/rules.cpp.in" "${rules}" @ONLY)
  add_library(properties_${problem} STATIC ${ARGN} "${rules}")
  target_link_libraries(properties_${problem} PUBLIC properties_core)
  stepcheck_compile_as(hot properties_${problem})
endfunction()

# The same, with a generated parts.hpp. That declares the problem's parts, and puts the required
# ones and those listed as OPTIONAL together as definition().
function(stepcheck_properties problem)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;OPTIONAL")
  list(TRANSFORM arg_OPTIONAL REPLACE ".+" "parts.\\0 = \\0")
  list(JOIN arg_OPTIONAL ";\n  " optional)
  configure_file("${PROJECT_SOURCE_DIR}/ci/cmake/parts.hpp.in"
                 "${STEPCHECK_GENERATED}/properties/${problem}/parts.hpp" @ONLY)
  stepcheck_rules(${problem} ${arg_SOURCES})
  target_link_libraries(properties_${problem} PUBLIC solvers_${problem})
endfunction()

# The library NAME, which defines compiled_rules() as the problems that follow.
function(stepcheck_problem_list name)
  list(TRANSFORM ARGN REPLACE ".+" "const Rules* \\0_rules()" OUTPUT_VARIABLE declarations)
  list(JOIN declarations ";\n" declarations)
  list(TRANSFORM ARGN APPEND "_rules()" OUTPUT_VARIABLE instances)
  list(JOIN instances ", " instances)
  configure_file("${PROJECT_SOURCE_DIR}/ci/cmake/problems.cpp.in" "${STEPCHECK_GENERATED}/${name}.cpp" @ONLY)
  add_library(${name} OBJECT "${STEPCHECK_GENERATED}/${name}.cpp")
  list(TRANSFORM ARGN PREPEND properties_)
  target_link_libraries(${name} PUBLIC ${ARGN})
  stepcheck_compile_as(hot ${name})
endfunction()

# The program NAME, for the problems that follow. It holds its own manual page, which help2man makes
# from a first link of it that has none.
function(stepcheck_program name)
  stepcheck_problem_list(${name}_problems ${ARGN})
  set(script -P "${PROJECT_SOURCE_DIR}/ci/cmake/manual.cmake")
  set(stem "${STEPCHECK_GENERATED}/${name}")
  add_custom_command(OUTPUT "${stem}_no_manual.cpp" VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${stem}_no_manual.cpp" ${script})
  add_custom_command(OUTPUT "${stem}_manual.cpp" "${PROJECT_BINARY_DIR}/${name}.1" VERBATIM
    DEPENDS ${name}_first "${PROJECT_SOURCE_DIR}/ci/cmake/manual.h2m"
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${stem}_manual.cpp" "-DPAGE=${PROJECT_BINARY_DIR}/${name}.1"
            "-DPROGRAM=$<TARGET_FILE:${name}_first>" "-DHELP2MAN=${HELP2MAN}"
            "-DSUMMARY=${PROJECT_DESCRIPTION}" ${script})
  add_executable(${name}_first "${stem}_no_manual.cpp")
  add_executable(${name} "${stem}_manual.cpp")
  foreach(target IN ITEMS ${name}_first ${name})
    target_link_libraries(${target} PRIVATE exhaustive_cli ${name}_problems)
    set_target_properties(${target} PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
  endforeach()
  set_target_properties(${name}_first PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${STEPCHECK_GENERATED}")
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endfunction()

# Makes FILE the string NAME of a generated header NAME.hpp beside it, so that the installed program
# needs no data files.
function(stepcheck_embed file name)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  file(READ "${file}" bytes HEX)
  string(LENGTH "${bytes}" digits)
  math(EXPR size "${digits} / 2")
  string(REGEX REPLACE ".." "\\\\x\\0" bytes "${bytes}")
  file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
  file(CONFIGURE OUTPUT "${STEPCHECK_GENERATED}/${folder}/${name}.hpp" @ONLY CONTENT
       "#pragma once\n#include <string_view>\ninline constexpr std::string_view @name@{\"@bytes@\", @size@};\n")
endfunction()

# Highway compiles a kernel once for each target by including its file again.
function(stepcheck_vector_kernels)
  set_source_files_properties(${ARGN} PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -fopenmp-simd)
endfunction()

# Adds SOURCES to the test program, which all folders share.
function(stepcheck_tests name)
  if(NOT BUILD_TESTING)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
  add_library(${name}_tests OBJECT ${arg_SOURCES})
  target_link_libraries(${name}_tests PUBLIC ${arg_LINK} GTest::gtest rapidcheck)
  stepcheck_compile_as(testing ${name}_tests)
  set_property(GLOBAL APPEND PROPERTY STEPCHECK_TESTS ${name}_tests)
endfunction()
