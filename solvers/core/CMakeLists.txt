add_library(solvers_core INTERFACE)
