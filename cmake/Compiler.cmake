set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  endif()
else()
  set(CMAKE_UNITY_BUILD ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    string(APPEND CMAKE_CXX_FLAGS " ${CMAKE_CXX_FLAGS_RELEASE}")  # For this folder alone
  endif()
endif()

# The library may go into a shared one. With hidden symbols that costs no speed.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

add_library(yomikiri_settings INTERFACE)
target_include_directories(yomikiri_settings INTERFACE ${PROJECT_SOURCE_DIR}/src
  ${PROJECT_SOURCE_DIR}/include)
target_compile_options(yomikiri_settings INTERFACE -Wall -Wextra -Wshadow)
if(EMSCRIPTEN)
  set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
  add_compile_options(-msimd128 -fwasm-exceptions)
  add_link_options(-fwasm-exceptions)
else()
  target_compile_options(yomikiri_settings INTERFACE -march=${YOMIKIRI_ARCH})
endif()
target_link_libraries(yomikiri_settings INTERFACE ${system_libraries} nlohmann_json::nlohmann_json)

# Neither the program nor the library needs a shared library beyond the system's own.
if(fmt_VERSION_MAJOR EQUAL 9)
  add_library(fmt_once STATIC cmake/fmt_once.cpp)
  target_compile_options(fmt_once PRIVATE -O1)
  target_include_directories(fmt_once SYSTEM PUBLIC
    $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>)
  target_link_libraries(yomikiri_settings INTERFACE fmt_once)
else()
  target_link_libraries(yomikiri_settings INTERFACE fmt::fmt-header-only)
endif()

if(WIN32)
  target_compile_definitions(yomikiri_settings INTERFACE WIN32_LEAN_AND_MEAN _FILE_OFFSET_BITS=64)
  # g++ does not align the stack for AVX on Windows (GCC bug 54412).
  target_compile_options(yomikiri_settings INTERFACE -Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
  # Threads get as much stack as on Linux, which long mates need.
  target_link_options(yomikiri_settings INTERFACE -static LINKER:--stack,8388608)
  # See src/base/os/narrow_paths_windows.cpp.
  target_link_options(yomikiri_settings INTERFACE
    LINKER:--wrap=_ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
endif()
if(YOMIKIRI_WERROR)
  target_compile_options(yomikiri_settings INTERFACE -Werror)
endif()
# Vectors are only passed to our own inline functions, so notes on their ABI do not apply.
target_compile_options(yomikiri_settings INTERFACE -Wno-psabi)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # g++ 12 reports an impossible overlap inside std::string (GCC bug 105329).
  target_compile_options(yomikiri_settings INTERFACE -Wno-restrict)
endif()
if(YOMIKIRI_TUNING)
  target_compile_definitions(yomikiri_settings INTERFACE YOMIKIRI_TUNING)
endif()
if(YOMIKIRI_FUZZ)
  target_compile_options(yomikiri_settings INTERFACE -fsanitize=fuzzer-no-link)
endif()
if(YOMIKIRI_SANITIZE)
  set(sanitize -fsanitize=${YOMIKIRI_SANITIZE} -fno-sanitize-recover=all)
  target_compile_options(yomikiri_settings INTERFACE ${sanitize} -fno-omit-frame-pointer)
  target_compile_definitions(yomikiri_settings INTERFACE YOMIKIRI_SANITIZED)
  target_link_options(yomikiri_settings INTERFACE ${sanitize})
endif()
