add_library(exhaustive_subject STATIC
  built_in.cpp isolation.cpp lookup.cpp)
target_link_libraries(exhaustive_subject PUBLIC exhaustive_system)
