stepcheck_solvers(pacman SOLVERS cycle snake dfs SOURCES faulty.cpp)
