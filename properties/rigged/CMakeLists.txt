stepcheck_rules(rigged parts.cpp)
target_link_libraries(properties_rigged PUBLIC properties_squid PRIVATE once)
