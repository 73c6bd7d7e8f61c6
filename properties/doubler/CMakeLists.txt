stepcheck_properties(doubler SOURCES checker.cpp parts.cpp)
