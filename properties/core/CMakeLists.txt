add_library(properties_core STATIC
  board_explanation.cpp encoding.cpp literal_cases.cpp printable.cpp reader.cpp verdict.cpp)
target_link_libraries(properties_core PUBLIC solvers_core fmt::fmt)
