add_library(exhaustive_process STATIC
  launcher.cpp limit_watch.cpp process_runner.cpp process_tree.cpp runner_process.cpp runners.cpp
  trouble.cpp warm_runner_process.cpp)
target_link_libraries(exhaustive_process PUBLIC exhaustive_system)

stepcheck_tests(runners SOURCES runners_test.cpp LINK exhaustive_process)
