add_library(properties_spec STATIC
  arguments.cpp catalogue.cpp counting.cpp draw.cpp edge_list.cpp edges.cpp editing.cpp
  expression.cpp graph.cpp item.cpp listing.cpp lookahead.cpp mutating.cpp numbers.cpp program.cpp
  reading.cpp sampling.cpp shrinking.cpp spec.cpp sums.cpp survey.cpp syntax.cpp tokens.cpp walk.cpp
  words.cpp)
target_link_libraries(properties_spec PUBLIC properties_core)
stepcheck_compile_as(hot properties_spec)
# The grammar takes in all of PEGTL's names, and compiles beside the rest.
set_source_files_properties(syntax.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

stepcheck_tests(spec
  SOURCES listing_test.cpp mutating_test.cpp program_test.cpp reading_test.cpp sampling_test.cpp
          shrinking_test.cpp spec_test.cpp
  LINK properties_spec)
