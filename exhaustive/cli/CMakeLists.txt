add_library(exhaustive_cli OBJECT
  case_commands.cpp command_line.cpp contest_commands.cpp job_commands.cpp main.cpp
  merge_command.cpp problem_commands.cpp values.cpp)
target_link_libraries(exhaustive_cli PUBLIC exhaustive_contest exhaustive_folder PRIVATE CLI11::CLI11)
# CLI11 takes long to compile, so it goes beside the rest.
set_source_files_properties(command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
