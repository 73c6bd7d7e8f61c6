add_library(exhaustive_judge STATIC diagnosis.cpp notes.cpp program.cpp)
target_link_libraries(exhaustive_judge PUBLIC exhaustive_language)
