add_library(properties_spec STATIC
  arguments.cpp builder.cpp capped.cpp catalogue.cpp counting.cpp cycles.cpp draw.cpp edge_list.cpp
  edges.cpp editing.cpp expression.cpp graph.cpp graph_listing.cpp graph_sampling.cpp growing.cpp
  item.cpp listing.cpp lookahead.cpp manners.cpp mutating.cpp names.cpp numbers.cpp parents.cpp
  program.cpp reading.cpp reals.cpp recipe.cpp relating.cpp sampling.cpp shrinking.cpp
  single_tests.cpp spec.cpp sums.cpp survey.cpp syntax.cpp taste.cpp tokens.cpp totals.cpp
  tracing.cpp tree_shapes.cpp walk.cpp words.cpp)
target_link_libraries(properties_spec PUBLIC properties_core)
stepcheck_compile_as(hot properties_spec)
# The grammar takes in all of PEGTL's names, and compiles beside the rest.
set_source_files_properties(syntax.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

stepcheck_embed("${PROJECT_SOURCE_DIR}/docs/formats.md" formats_page)
stepcheck_tests(spec
  SOURCES capped_test.cpp formats_test.cpp growing_test.cpp listing_test.cpp mutating_test.cpp
          program_test.cpp reading_test.cpp recipe_test.cpp released_test.cpp rounds_test.cpp
          sampling_test.cpp shrinking_test.cpp spec_test.cpp
  LINK properties_spec)
