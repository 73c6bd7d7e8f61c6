# The worked example of a fourth problem, and one that sabotages the harness.
add_subdirectory(solvers/doubler)
add_subdirectory(properties/doubler)
add_subdirectory(properties/rigged)
stepcheck_program(stepcheck-extended doubler rigged)

stepcheck_problem_list(tested_problems ${STEPCHECK_PROBLEMS} doubler)
get_property(tests GLOBAL PROPERTY STEPCHECK_TESTS)
add_executable(stepcheck-tests)
target_link_libraries(stepcheck-tests PRIVATE ${tests} tested_problems GTest::gtest_main)

# All that ThreadSanitizer needs built.
stepcheck_problem_list(least_problems doubler)
set_target_properties(least_problems PROPERTIES EXCLUDE_FROM_ALL ON)
add_executable(stepcheck-engine-tests EXCLUDE_FROM_ALL)
target_link_libraries(stepcheck-engine-tests PRIVATE engine_tests least_problems GTest::gtest_main)

include(GoogleTest)
gtest_discover_tests(stepcheck-tests TEST_FILTER "-*DISABLED_*" NO_PRETTY_VALUES
                     DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES LABELS unit)

# Without libFuzzer it is still compiled, so that it stays linted and in step with the readers.
add_library(reader_fuzz OBJECT properties/core/reader_fuzz.cpp)
stepcheck_compile_as(hot reader_fuzz)
if(STEPCHECK_FUZZ)
  add_executable(stepcheck-fuzz)
  target_link_libraries(stepcheck-fuzz PRIVATE reader_fuzz stepcheck_problems properties_spec)
  target_link_options(stepcheck-fuzz PRIVATE -fsanitize=fuzzer)
endif()

add_subdirectory(ci/acceptance)
