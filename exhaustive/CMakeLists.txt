# Each folder links only to those before it.
foreach(folder IN ITEMS system report subject replay sweep judge contest hunt cli)
  add_subdirectory(${folder})
endforeach()

stepcheck_tests(exhaustive
  SOURCES report/json_test.cpp report/merge_test.cpp report/tally_test.cpp replay/shrink_test.cpp
          sweep/block_queue_test.cpp sweep/checkpoint_test.cpp judge/limit_watch_test.cpp
          hunt/beam_test.cpp system/scratch_folder_test.cpp
  LINK exhaustive_judge exhaustive_hunt)
if(BUILD_TESTING)
  add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()
