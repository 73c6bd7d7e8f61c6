# A script that writes OUTPUT, the source of manual_page(). Given PROGRAM and HELP2MAN, it makes the
# page from the program's --help-all, and also writes it to PAGE. Otherwise the page is empty.
if(PROGRAM)
  execute_process(
    COMMAND "${HELP2MAN}" --no-info --help-option=--help-all "--name=${SUMMARY}"
            "--include=${CMAKE_CURRENT_LIST_DIR}/manual.h2m" "${PROGRAM}"
    OUTPUT_VARIABLE page COMMAND_ERROR_IS_FATAL ANY)
  file(WRITE "${PAGE}" "${page}")
endif()
file(WRITE "${OUTPUT}" "#include <string_view>
namespace stepcheck {
std::string_view manual_page() { return R\"roff(${page})roff\"; }
}  // namespace stepcheck
")
