stepcheck_embed(hard.txt hard_text)
stepcheck_properties(squid
  SOURCES batch_checker.cpp canaries.cpp checker.cpp description.cpp domains.cpp explain.cpp
          literal_cases.cpp plan_bits.cpp shrink.cpp text.cpp triples.cpp
          search/backward_search.cpp search/features.cpp search/fit_rule.cpp search/prospects.cpp
          search/rule.cpp search/search_method.cpp search/split_plan.cpp
  OPTIONAL hash_input hash_plan simpler_inputs explain check_batch unpack_plan search_method)
target_link_libraries(properties_squid PUBLIC vectors)
stepcheck_vector_kernels(batch_checker.cpp)

if(BUILD_TESTING)
  add_library(squid_references STATIC testing/breadth_first.cpp testing/plain_deepening.cpp)
  target_link_libraries(squid_references PUBLIC properties_squid)
  add_subdirectory(bench EXCLUDE_FROM_ALL)
  add_subdirectory(proof)
endif()

stepcheck_tests(squid
  SOURCES testing/generators.cpp batch_test.cpp checker_test.cpp domains_test.cpp rounds_test.cpp
          shortest_test.cpp text_test.cpp vector_path_test.cpp search/fit_rule_test.cpp
          search/search_method_test.cpp search/split_plan_test.cpp
  LINK squid_references)
