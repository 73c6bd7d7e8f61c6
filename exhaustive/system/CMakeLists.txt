add_library(exhaustive_system STATIC
  child_process.cpp cores.cpp file_lock.cpp files.cpp names.cpp phrases.cpp scratch_folder.cpp
  signals.cpp supervisor.cpp terminal.cpp)
target_link_libraries(exhaustive_system PUBLIC properties_core OpenMP::OpenMP_CXX)
