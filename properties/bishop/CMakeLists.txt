add_library(properties_bishop STATIC
  canaries.cpp checker.cpp definition.cpp domains.cpp explain.cpp shrink.cpp text.cpp)
target_link_libraries(properties_bishop PUBLIC properties_core solvers_bishop)

stepcheck_tests(bishop
  SOURCES checker_test.cpp shortest_test.cpp text_test.cpp
  LINK properties_bishop)
