add_library(exhaustive_replay STATIC counterexample.cpp excerpts.cpp narration.cpp shrink.cpp)
target_link_libraries(exhaustive_replay PUBLIC exhaustive_subject)
