add_library(exhaustive_hunt STATIC beam.cpp climb.cpp)
target_link_libraries(exhaustive_hunt PUBLIC properties_core)
