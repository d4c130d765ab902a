# Writes `header`, for `target` to include. Its array `space::kFiles` has the path under `folder`,
# and the text, of each file that matches a pattern.
function(yomikiri_embed target header space folder)
  set(text "#pragma once\n#include <string_view>\nnamespace ${space} {\n")
  string(APPEND text "inline constexpr struct { std::string_view path, text; } kFiles[] = {\n")
  list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE paths CONFIGURE_DEPENDS ${patterns})
  foreach(path IN LISTS paths)
    file(READ ${path} content)
    file(RELATIVE_PATH name ${folder} ${path})
    string(APPEND text "{\"${name}\", R\"embed(${content})embed\"},\n")
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${paths})
  set(output ${PROJECT_BINARY_DIR}/embedded/${header})
  file(WRITE ${output}.new "${text}};\n}\n")
  file(COPY_FILE ${output}.new ${output} ONLY_IF_DIFFERENT)
  target_include_directories(${target} SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/embedded)
endfunction()

# Adds to `target` a function, `std::string_view yomikiri::name()`, that returns a file's bytes.
function(yomikiri_embed_bytes target name path)
  set(output ${PROJECT_BINARY_DIR}/embedded/${name}.cpp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/EmbedBytes.cmake)
  add_custom_command(OUTPUT ${output} DEPENDS ${path} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DINPUT=${path} -DOUTPUT=${output} -DFUNCTION=${name} -P ${script})
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE ${output})
endfunction()
