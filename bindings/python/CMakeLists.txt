# The extension modules of the Python package, in python/yomikiri of the build folder. With no
# YOMIKIRI_PYTHON_TIERS there is one, for YOMIKIRI_ARCH.
option(YOMIKIRI_PYTHON_TIERS "Also build modules for CPUs above YOMIKIRI_ARCH=x86-64" OFF)

find_package(Python 3.9 COMPONENTS Interpreter Development.Module)
if(NOT Python_FOUND)
  message(FATAL_ERROR "Missing dependency: Python (on Debian and Ubuntu: apt-get install python3-dev)")
endif()
set(PYBIND11_NOPYTHON ON)
yomikiri_require(pybind11 pybind11-dev)

function(python_module target file_name)
  Python_add_library(${target} MODULE WITH_SOABI ${ARGN})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${file_name}
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/python/yomikiri)
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_link_options(${target} PRIVATE LINKER:--exclude-libs,ALL LINKER:--gc-sections)
  endif()
  add_dependencies(python ${target})
endfunction()

add_custom_target(python)
file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
add_library(python_bindings OBJECT ${sources})
target_link_libraries(python_bindings PRIVATE pybind11::pybind11_headers Python::Module)
target_include_directories(python_bindings PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_compile_options(python_bindings PRIVATE -Wall -Wextra -O1 $<$<BOOL:${YOMIKIRI_WERROR}>:-Werror>)
target_compile_definitions(python_bindings PRIVATE YOMIKIRI_VERSION="${PROJECT_VERSION}")

if(NOT YOMIKIRI_PYTHON_TIERS)
  python_module(python_native _native-only $<TARGET_OBJECTS:python_bindings>)
  target_link_libraries(python_native PRIVATE yomikiri_library)
  return()
endif()

# A tier compiles again only the layers that gain from it. Their objects come first in the link, so
# their copies of inline functions win, and the library gives the rest.
function(python_tier tier flags)
  foreach(layer IN LISTS ARGN)
    yomikiri_sources(sources src/${layer})
    add_library(${layer}_${tier} OBJECT ${sources})
    target_link_libraries(${layer}_${tier} PRIVATE
      $<TARGET_PROPERTY:yomikiri_settings,INTERFACE_LINK_LIBRARIES>)
    foreach(property INCLUDE_DIRECTORIES COMPILE_DEFINITIONS COMPILE_OPTIONS)
      set_property(TARGET ${layer}_${tier} PROPERTY ${property} $<TARGET_PROPERTY:yomikiri_${layer},${property}>)
    endforeach()
    set_property(TARGET ${layer}_${tier} APPEND PROPERTY COMPILE_OPTIONS ${flags})
    set(objects_of_${layer} $<TARGET_OBJECTS:${layer}_${tier}>)
    set(objects_of_${layer} ${objects_of_${layer}} PARENT_SCOPE)
  endforeach()
  python_module(python_${tier} _native-${tier} ${objects_of_shogi} ${objects_of_perft}
    ${objects_of_mate} ${objects_of_search} ${objects_of_eval} $<TARGET_OBJECTS:python_bindings>)
  target_link_libraries(python_${tier} PRIVATE yomikiri_library)
endfunction()

# Each builds on the one before it. Only the networks have code for AVX-512.
python_tier(x86-64 "")
python_tier(x86-64-v3 -march=x86-64-v3 shogi perft mate search eval)
python_tier(x86-64-v4 -march=x86-64-v4 eval)
python_tier(x86-64-v4-vnni
  "-march=x86-64-v4;-mavx512vnni;-mavx512vbmi;-mavx512vbmi2;-mavx512vpopcntdq" eval)

python_module(python_cpu _cpu cpu.cpp)
target_include_directories(python_cpu PRIVATE ${PROJECT_SOURCE_DIR}/src)
