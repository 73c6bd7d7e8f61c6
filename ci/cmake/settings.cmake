option(BUILD_TESTING "Build the tests and the benchmark" ON)
option(STEPCHECK_WERROR "Treat warnings as errors" OFF)
option(STEPCHECK_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(STEPCHECK_STATIC "Link statically, for a contest system's sandbox" OFF)
option(STEPCHECK_FUZZ "Build the libFuzzer target; needs Clang" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

set(STEPCHECK_GENERATED "${PROJECT_BINARY_DIR}/generated")
include_directories("${PROJECT_SOURCE_DIR}" "${STEPCHECK_GENERATED}")

# Fields left out of a designated initializer take their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow
                    -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual
                    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 gives this one falsely for std::string's operator+.
  add_compile_options(-Wno-restrict)
endif()
if(STEPCHECK_WERROR)
  add_compile_options(-Werror)
endif()
if(STEPCHECK_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(STEPCHECK_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
