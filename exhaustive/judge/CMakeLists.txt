add_library(exhaustive_judge STATIC
  builders.cpp case_folder.cpp command_words.cpp diagnosis.cpp java.cpp language.cpp limit_watch.cpp
  process_tree.cpp program.cpp program_subject.cpp remarks.cpp supervisor.cpp warden.cpp)
target_link_libraries(exhaustive_judge PUBLIC exhaustive_subject exhaustive_report)
