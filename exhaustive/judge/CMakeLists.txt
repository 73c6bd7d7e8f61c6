add_library(exhaustive_judge STATIC diagnosis.cpp program.cpp solutions.cpp
  warm/parent_command.cpp warm/short_cut.cpp warm/warm_starts.cpp)
target_link_libraries(exhaustive_judge PUBLIC exhaustive_language)

stepcheck_embed(warm/parent.py python_parent_text)
stepcheck_embed(warm/Parent.java java_parent_text)
stepcheck_embed(warm/Streams.java streams_text)
stepcheck_embed(warm/CaseLoader.java case_loader_text)
stepcheck_embed(warm/ClassScreen.java class_screen_text)

stepcheck_tests(warm SOURCES warm/short_cut_test.cpp LINK exhaustive_judge)
