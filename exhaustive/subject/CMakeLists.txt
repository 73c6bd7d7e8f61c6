add_library(exhaustive_subject STATIC built_in.cpp replay_line.cpp tests.cpp)
target_link_libraries(exhaustive_subject PUBLIC exhaustive_report)
