add_executable(baseline_program program.cpp)
add_executable(baseline_checker checker.cpp)

add_library(baseline OBJECT baseline.cpp shortest_bench.cpp)
target_link_libraries(baseline PUBLIC squid_references rapidcheck benchmark::benchmark OpenMP::OpenMP_CXX)
target_compile_definitions(baseline PRIVATE
  PROGRAM_SOURCE="${CMAKE_CURRENT_SOURCE_DIR}/program.cpp"
  PROGRAM="$<TARGET_FILE:baseline_program>"
  CHECKER="$<TARGET_FILE:baseline_checker>")
add_dependencies(baseline baseline_program baseline_checker)
