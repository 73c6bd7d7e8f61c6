# Each folder links only to those before it.
foreach(folder IN ITEMS system report subject replay sweep judge hunt cli)
  add_subdirectory(${folder})
endforeach()
