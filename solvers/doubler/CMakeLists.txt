stepcheck_solvers(doubler SOLVERS binary)
