add_library(exhaustive_language STATIC
  build.cpp build_cache.cpp command.cpp compiler.cpp hints.cpp jvm.cpp language.cpp managed.cpp
  modules.cpp native.cpp sanitizers.cpp scripts.cpp sources.cpp)
target_link_libraries(exhaustive_language PUBLIC exhaustive_process exhaustive_subject
                      PRIVATE ${CMAKE_DL_LIBS})
stepcheck_tests(language SOURCES build_test.cpp LINK exhaustive_language)
