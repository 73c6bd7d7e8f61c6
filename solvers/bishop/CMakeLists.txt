stepcheck_solvers(bishop SOLVERS shortest diagonals dfs SOURCES faulty.cpp)
