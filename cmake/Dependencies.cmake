# Finds a package, or stops with a message that says what to install.
macro(yomikiri_require package debian_package)
  find_package(${package} QUIET)
  if(NOT ${package}_FOUND)
    message(FATAL_ERROR
      "Missing dependency: ${package} (on Debian and Ubuntu: apt-get install ${debian_package})")
  endif()
endmacro()

yomikiri_require(Threads libc6-dev)
yomikiri_require(fmt libfmt-dev)
yomikiri_require(CLI11 libcli11-dev)
yomikiri_require(nlohmann_json nlohmann-json3-dev)
if(YOMIKIRI_TESTS)
  yomikiri_require(GTest libgtest-dev)
  enable_testing()
endif()
