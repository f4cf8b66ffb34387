# Install rules. Nothing compiled is installed, so one copy serves every compiler and architecture.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_DATADIR}/cmake/flipbook")
write_basic_package_version_file(flipbook-config-version.cmake COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)

install(DIRECTORY include/flipbook TYPE INCLUDE)
install(TARGETS flipbook EXPORT flipbook-targets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT flipbook-targets NAMESPACE flipbook:: DESTINATION "${package_dir}")
install(FILES .cmake/flipbook-config.cmake .cmake/packages.cmake .cmake/parts.cmake
              "${PROJECT_BINARY_DIR}/flipbook-config-version.cmake"
        DESTINATION "${package_dir}")
flipbook_install_add_sprites("${package_dir}")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/flipbook")

# Generated again here, so that installing needs no build step before it.
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND
    \"${CMAKE_COMMAND}\" -D \"OUTPUT=${single_header}\" -P \"${single_header_script}\")")
install(FILES "${single_header}" DESTINATION "${CMAKE_INSTALL_DATADIR}/flipbook")
