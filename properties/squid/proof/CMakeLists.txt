# Debian's Z3 has no CMake config.
find_path(Z3_INCLUDE_DIR z3++.h REQUIRED)
find_library(Z3_LIBRARY z3 REQUIRED)

include(mutants.cmake)

add_executable(stepcheck-prove
  breaks.cpp linear.cpp machine.cpp main.cpp number.cpp oracle.cpp path.cpp replay.cpp
  theorem.cpp)
target_include_directories(stepcheck-prove SYSTEM PRIVATE "${Z3_INCLUDE_DIR}")
target_link_libraries(stepcheck-prove PRIVATE formatting "${Z3_LIBRARY}")
# Its time goes into Z3; optimising it would only slow the build.
target_compile_options(stepcheck-prove PRIVATE -O0)
set_target_properties(stepcheck-prove PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

add_test(NAME proof COMMAND stepcheck-prove)
# It starts early, so that the run does not end on it with one core idle.
set_tests_properties(proof PROPERTIES LABELS proof COST 100)
