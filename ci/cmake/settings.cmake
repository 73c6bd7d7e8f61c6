option(BUILD_TESTING "Build the tests and the benchmark" ON)
option(STEPCHECK_WERROR "Treat warnings as errors" OFF)
option(STEPCHECK_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(STEPCHECK_RACES "Build with ThreadSanitizer" OFF)
option(STEPCHECK_STATIC "Link statically, for a contest system's sandbox" OFF)
option(STEPCHECK_FUZZ "Build the libFuzzer target; needs Clang" OFF)

include("${CMAKE_CURRENT_LIST_DIR}/versions.cmake")
string(REPLACE GNU GCC compiler "${CMAKE_CXX_COMPILER_ID}")
if(DEFINED STEPCHECK_LEAST_${compiler})
  stepcheck_demand(${compiler} "${CMAKE_CXX_COMPILER_VERSION}")
endif()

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
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # A guess from the signature, which is false for every look-up by a temporary name.
  add_compile_options(-Wno-dangling-reference)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # In KiB. Collecting its garbage below that takes a tenth of the compiler's time.
  add_compile_options(--param=ggc-min-heapsize=600000)
endif()
if(STEPCHECK_WERROR)
  add_compile_options(-Werror)
endif()
if(STEPCHECK_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
  # Or every start would relocate 15 MB of the sanitizers' tables, and every fork copy them.
  add_compile_options(-fno-pie)
  add_link_options(-no-pie)
endif()
if(STEPCHECK_RACES)
  add_compile_options(-fsanitize=thread)
  add_link_options(-fsanitize=thread)
endif()
if(STEPCHECK_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
