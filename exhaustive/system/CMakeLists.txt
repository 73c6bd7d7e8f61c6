add_library(exhaustive_system STATIC
  child_process.cpp cores.cpp files.cpp phrases.cpp quantities.cpp scratch_folder.cpp
  signals.cpp supervisor.cpp terminal.cpp)
target_link_libraries(exhaustive_system PUBLIC properties_core OpenMP::OpenMP_CXX)
