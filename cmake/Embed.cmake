# Writes `header`, for `target` to include, with the text of each file as a constant in `space`.
# review.css becomes review_css.
function(yomikiri_embed target header space)
  set(text "#pragma once\n#include <string_view>\nnamespace ${space} {\n")
  foreach(path IN LISTS ARGN)
    file(READ ${path} content)
    get_filename_component(name ${path} NAME)
    string(MAKE_C_IDENTIFIER ${name} name)
    string(APPEND text "inline constexpr std::string_view ${name} = R\"embed(${content})embed\";\n")
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set(output ${PROJECT_BINARY_DIR}/embedded/${header})
  file(WRITE ${output}.new "${text}}\n")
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
