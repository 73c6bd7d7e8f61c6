add_library(exhaustive_hunt STATIC beam.cpp hunt.cpp)
target_link_libraries(exhaustive_hunt PUBLIC exhaustive_sweep)
