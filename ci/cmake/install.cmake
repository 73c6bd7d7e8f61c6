include(GNUInstallDirs)
install(TARGETS stepcheck)
