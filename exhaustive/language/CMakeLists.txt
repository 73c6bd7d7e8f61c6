add_library(exhaustive_language STATIC
  build.cpp build_cache.cpp command.cpp compiler.cpp jvm.cpp language.cpp modules.cpp native.cpp
  scripts.cpp sources.cpp)
target_link_libraries(exhaustive_language PUBLIC exhaustive_process exhaustive_subject)
stepcheck_tests(language SOURCES build_test.cpp LINK exhaustive_language)
