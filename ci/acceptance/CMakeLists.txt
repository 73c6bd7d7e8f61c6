# These run the built programs as a user would. Debian's Python comes first, since it is the one
# that sees the packages that ci/test.sh installs.
find_program(STEPCHECK_PYTHON python3 HINTS /usr/bin REQUIRED)

set(variables "STEPCHECK_BUILD=${PROJECT_BINARY_DIR}" "STEPCHECK_SANITIZE=${STEPCHECK_SANITIZE}"
              PYTEST_DISABLE_PLUGIN_AUTOLOAD=1)

file(GLOB modules CONFIGURE_DEPENDS test_*.py)
foreach(module IN LISTS modules)
  get_filename_component(name "${module}" NAME_WE)
  string(REPLACE "test_" "acceptance." name "${name}")
  add_test(NAME ${name} COMMAND "${STEPCHECK_PYTHON}" -B -m pytest "${module}")
  set_tests_properties(${name} PROPERTIES LABELS acceptance COST 100 ENVIRONMENT "${variables}")
endforeach()
