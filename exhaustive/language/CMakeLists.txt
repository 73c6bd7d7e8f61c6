add_library(exhaustive_language STATIC
  build.cpp builders.cpp command.cpp java.cpp language.cpp modules.cpp)
target_link_libraries(exhaustive_language PUBLIC exhaustive_process exhaustive_subject)
