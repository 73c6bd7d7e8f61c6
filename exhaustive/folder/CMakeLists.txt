add_library(exhaustive_folder STATIC
  checker.cpp description.cpp domains.cpp folder_problem.cpp input_rules.cpp memo.cpp open.cpp
  steps.cpp tool.cpp)
target_link_libraries(exhaustive_folder PUBLIC exhaustive_manifest exhaustive_sweep properties_spec)

stepcheck_tests(folder SOURCES memo_test.cpp steps_test.cpp LINK exhaustive_folder)
