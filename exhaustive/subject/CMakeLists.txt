add_library(exhaustive_subject STATIC built_in.cpp lookup.cpp replay_line.cpp)
target_link_libraries(exhaustive_subject PUBLIC exhaustive_report)
