add_library(exhaustive_sweep STATIC
  block_queue.cpp canaries.cpp checkpoint.cpp crash_guard.cpp engine.cpp findings.cpp progress.cpp
  row_details.cpp selection.cpp sweep.cpp task.cpp)
target_link_libraries(exhaustive_sweep PUBLIC exhaustive_replay OpenMP::OpenMP_CXX Threads::Threads)
