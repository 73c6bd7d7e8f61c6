add_library(exhaustive_sweep STATIC
  canaries.cpp checkpoint.cpp details.cpp engine.cpp hunt.cpp programs.cpp progress.cpp resume.cpp
  row_run.cpp selection.cpp spot_check.cpp stopping.cpp sweep.cpp task.cpp wrong_solutions.cpp)
target_link_libraries(exhaustive_sweep PUBLIC exhaustive_hunt exhaustive_judge exhaustive_replay)
