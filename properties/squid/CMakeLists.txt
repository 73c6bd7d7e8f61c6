stepcheck_embed(hard.txt hard_text)
add_library(properties_squid STATIC
  batch_checker.cpp canaries.cpp checker.cpp definition.cpp domains.cpp explain.cpp plan_bits.cpp
  search_spaces.cpp shrink.cpp text.cpp triples.cpp undo_round.cpp)
target_link_libraries(properties_squid PUBLIC properties_core solvers_squid vectors)
stepcheck_vector_kernels(batch_checker.cpp)
