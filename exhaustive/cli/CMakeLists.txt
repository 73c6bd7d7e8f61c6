add_library(exhaustive_cli OBJECT
  check_command.cpp export_command.cpp help.cpp hunt_command.cpp input.cpp judge_command.cpp
  list_command.cpp main.cpp merge_command.cpp parser.cpp replay_command.cpp shared_options.cpp
  solve_command.cpp sweep_command.cpp sweep_request.cpp validate_command.cpp values.cpp)
target_link_libraries(exhaustive_cli
  PUBLIC exhaustive_contest exhaustive_hunt exhaustive_judge PRIVATE CLI11::CLI11)
