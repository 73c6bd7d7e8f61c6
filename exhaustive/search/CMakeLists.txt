add_library(exhaustive_search STATIC
  beam.cpp climb.cpp corpus.cpp guided.cpp in_turns.cpp ladder.cpp learn.cpp scout.cpp
  skimming.cpp tracer.cpp tuning.cpp)
# Without its flags for OpenMP, which the precompiled headers of hot code lack.
target_link_libraries(exhaustive_search PUBLIC properties_core
                      INTERFACE $<LINK_ONLY:exhaustive_subject>)
