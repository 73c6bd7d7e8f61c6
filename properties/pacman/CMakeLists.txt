add_library(properties_pacman STATIC
  canaries.cpp checker.cpp definition.cpp domains.cpp explain.cpp shrink.cpp text.cpp)
target_link_libraries(properties_pacman PUBLIC properties_core solvers_pacman)

stepcheck_tests(pacman
  SOURCES checker_test.cpp text_test.cpp
  LINK properties_pacman)
