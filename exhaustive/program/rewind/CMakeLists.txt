add_library(exhaustive_loader_image STATIC loader_image.cpp)
set_target_properties(exhaustive_loader_image PROPERTIES UNITY_BUILD OFF)

# It lies far from any program, and takes nothing from the C library or from our own flags.
set(link_options -static -nostdlib -no-pie -s -Wl,-Ttext-segment=0x100000000000 -Wl,-z,noexecstack)
set(CMAKE_CXX_FLAGS "")
set(CMAKE_EXE_LINKER_FLAGS "")
set(CMAKE_REQUIRED_LINK_OPTIONS ${link_options})
include(CheckCXXSourceCompiles)
check_cxx_source_compiles([[
  #include <linux/seccomp.h>
  #if !defined(__x86_64__) || defined(__ILP32__)
  #error
  #endif
  extern "C" int _start() { return SECCOMP_FILTER_FLAG_SPEC_ALLOW; }]] STEPCHECK_CAN_REWIND)
if(NOT STEPCHECK_CAN_REWIND)
  return()
endif()

add_executable(stepcheck-loader loader/calls.cpp loader/clocks.cpp loader/files.cpp
               loader/image.cpp loader/machine.cpp loader/main.cpp loader/memory.cpp
               loader/trap.cpp loader/wire.cpp)
get_target_property(warnings stepcheck-loader COMPILE_OPTIONS)
list(FILTER warnings INCLUDE REGEX "^-W")
set_target_properties(stepcheck-loader PROPERTIES
  COMPILE_OPTIONS "${warnings}" LINK_OPTIONS "${link_options}" INTERPROCEDURAL_OPTIMIZATION OFF)
target_compile_options(stepcheck-loader PRIVATE
  -O2 -fPIE -fvisibility=hidden -mno-sse -mno-mmx -fno-exceptions -fno-stack-protector
  -fno-strict-aliasing -fno-threadsafe-statics -U_FORTIFY_SOURCE -D_GLIBCXX_NO_ASSERTIONS)

set(loader "${CMAKE_CURRENT_BINARY_DIR}/stepcheck-loader")
add_dependencies(exhaustive_loader_image stepcheck-loader)
set_source_files_properties(loader_image.cpp PROPERTIES
  COMPILE_DEFINITIONS "STEPCHECK_LOADER=\"${loader}\"" OBJECT_DEPENDS "${loader}")
