add_library(exhaustive_manifest STATIC manifest.cpp passage.cpp paths.cpp settings.cpp)
target_link_libraries(exhaustive_manifest PUBLIC exhaustive_language)
# Debian has no static toml++. Its headers will do, though they take longer to compile.
if(NOT STEPCHECK_STATIC)
  target_link_libraries(exhaustive_manifest PRIVATE tomlplusplus::tomlplusplus)
endif()
