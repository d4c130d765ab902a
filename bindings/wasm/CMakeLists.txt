# The WebAssembly module and its loader. scripts/build-wasm.sh makes the npm package of them.
file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
add_library(wasm_bindings OBJECT ${sources})
target_link_libraries(wasm_bindings PRIVATE yomikiri::yomikiri nlohmann_json::nlohmann_json)
target_compile_options(wasm_bindings PRIVATE -Wall -Wextra -Wshadow ${YOMIKIRI_COLD_LEVEL})
add_executable(simd_check EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tests/wasm/simd_check.cpp)
target_link_libraries(simd_check PRIVATE yomikiri_settings)
if(NOT EMSCRIPTEN)
  return()  # For the linter
endif()
set_target_properties(simd_check PROPERTIES SUFFIX .cjs)
target_link_options(simd_check PRIVATE -Wno-version-check)

add_executable(loader $<TARGET_OBJECTS:wasm_bindings>)
target_link_libraries(loader PRIVATE yomikiri::yomikiri)
set(host ${CMAKE_CURRENT_SOURCE_DIR}/native/host.js)
set_target_properties(loader PROPERTIES LINK_DEPENDS ${host} LINKER_LANGUAGE CXX)
# src/core.ts does the loading, so the loader needs nothing of Node's to run there.
target_link_options(loader PRIVATE --no-entry --js-library=${host} -O2 -Wno-version-check
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sINCOMING_MODULE_JS_API=instantiateWasm -sEXPORTED_RUNTIME_METHODS=HEAPU8
  -sEXPORTED_FUNCTIONS=_yomikiri_input,_yomikiri_call
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8mb -sINITIAL_HEAP=4mb)
