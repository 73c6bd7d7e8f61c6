# Each folder links only to those before it.
foreach(folder IN ITEMS system report program comparison manifest subject replay search sweep folder
                         contest cli)
  add_subdirectory(${folder})
  if(folder MATCHES "comparison|search")
    stepcheck_compile_as(hot exhaustive_${folder})
  else()
    stepcheck_compile_as(cold exhaustive_${folder})
  endif()
endforeach()
foreach(folder IN ITEMS manifest contest cli language)
  target_link_libraries(exhaustive_${folder} PRIVATE once)
endforeach()

stepcheck_tests(exhaustive
  SOURCES report/json_test.cpp report/merge_test.cpp report/standing_test.cpp report/tally_test.cpp
          report/formats_test.cpp system/files_test.cpp
          replay/shrink_test.cpp sweep/checkpoint_test.cpp
          search/beam_test.cpp search/climb_test.cpp search/corpus_test.cpp search/scout_test.cpp
          search/skimming_test.cpp search/tuning_test.cpp
          system/cores_test.cpp system/scratch_folder_test.cpp
  LINK exhaustive_sweep)
# Apart, since these also run under ThreadSanitizer.
stepcheck_tests(engine
  SOURCES sweep/block_queue_test.cpp sweep/engine_test.cpp sweep/hunt_test.cpp
          sweep/resume_test.cpp sweep/stopping_test.cpp
  LINK exhaustive_sweep)
if(BUILD_TESTING)
  add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()
