include(GNUInstallDirs)

add_custom_command(TARGET stepcheck POST_BUILD
  COMMAND stepcheck --man-page > "${PROJECT_BINARY_DIR}/stepcheck.1"
  BYPRODUCTS "${PROJECT_BINARY_DIR}/stepcheck.1")

install(TARGETS stepcheck)
install(FILES "${PROJECT_BINARY_DIR}/stepcheck.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}" RENAME copyright)
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DOCDIR}")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The stepcheck authors")
set(CPACK_PACKAGE_DESCRIPTION "It sweeps built-in solvers and judges users' programs, replaying every plan.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "g++, python3, default-jdk-headless, rustc")
include(CPack)
