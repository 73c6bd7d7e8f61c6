stepcheck_properties(pacman
  SOURCES canaries.cpp checker.cpp description.cpp domains.cpp explain.cpp shrink.cpp text.cpp
  OPTIONAL hash_input hash_plan simpler_inputs explain start_place)

stepcheck_tests(pacman
  SOURCES checker_test.cpp text_test.cpp
  LINK properties_pacman)
