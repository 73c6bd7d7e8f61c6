stepcheck_solvers(squid
  SOLVERS nearest
  SOURCES nearest_batch.cpp faulty.cpp)
target_link_libraries(solvers_squid PUBLIC vectors)
stepcheck_vector_kernels(nearest_batch.cpp)
