add_library(exhaustive_judge STATIC
  builders.cpp command.cpp diagnosis.cpp java.cpp language.cpp limit_watch.cpp modules.cpp
  notes.cpp process_runner.cpp process_tree.cpp program.cpp runner_process.cpp trouble.cpp)
target_link_libraries(exhaustive_judge PUBLIC exhaustive_subject)
