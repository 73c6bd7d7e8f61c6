stepcheck_solvers(squid
  SOLVERS nearest shortest
  SOURCES nearest_batch.cpp deepening.cpp lattice.cpp lattice_beam.cpp faulty.cpp)
target_link_libraries(solvers_squid PUBLIC vectors)
stepcheck_vector_kernels(nearest_batch.cpp)
