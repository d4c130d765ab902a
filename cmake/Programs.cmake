# The programs, and the tests that run them.

function(yomikiri_program_tests folder)
  yomikiri_tests(${folder} yomikiri_client)
  if(TARGET test_${folder})
    add_dependencies(test_${folder} ${ARGN})
  endif()
endfunction()

if(YOMIKIRI_TIER)
  add_library(module MODULE src/cli/entry.cpp)
  set_target_properties(module PROPERTIES PREFIX "" OUTPUT_NAME yomikiri-${YOMIKIRI_TIER})
  target_link_libraries(module PRIVATE yomikiri_cli)
  add_executable(yomikiri src/launcher/main.cpp)
  target_link_libraries(yomikiri PRIVATE yomikiri_base ${CMAKE_DL_LIBS})
  add_dependencies(yomikiri module)
  if(NOT WIN32)
    target_link_options(module PRIVATE LINKER:--exclude-libs,ALL)
  endif()
else()
  add_executable(yomikiri src/cli/main.cpp src/cli/entry.cpp)
  target_link_libraries(yomikiri PRIVATE yomikiri_cli)
endif()
yomikiri_program_tests(cli yomikiri)
if(TARGET test_cli AND CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT YOMIKIRI_SANITIZE)
  add_library(fault_injector MODULE tests/injector/fault_injector.cpp)
  set_target_properties(fault_injector PROPERTIES CXX_VISIBILITY_PRESET default)
  target_link_libraries(fault_injector PRIVATE ${CMAKE_DL_LIBS})
  add_dependencies(test_cli fault_injector)
endif()

if(YOMIKIRI_MPI)
  yomikiri_sources(sources src/mpi)
  add_executable(yomikiri-mpi ${sources})
  target_link_libraries(yomikiri-mpi PRIVATE yomikiri_cli MPI::MPI_CXX)
  yomikiri_program_tests(mpi yomikiri yomikiri-mpi)
endif()

if(YOMIKIRI_CUDA)
  set(YOMIKIRI_CUDA_ARCH sm_80 CACHE STRING "Value of nvcc's -arch; later GPUs compile it when they load it")
  find_program(YOMIKIRI_NVCC nvcc PATHS /usr/local/cuda/bin REQUIRED)
  # Not as a language of CMake's: before 3.25.2 it knows no C++20 for nvcc.
  foreach(layer perft train)
    add_custom_command(OUTPUT ${layer}-cuda.o
      COMMAND ${YOMIKIRI_NVCC} -std=c++20 -O2 -DNDEBUG --expt-relaxed-constexpr -arch=${YOMIKIRI_CUDA_ARCH}
        "$<$<BOOL:${YOMIKIRI_WERROR}>:-Werror=all-warnings>" -Xcompiler=-fPIC,-fvisibility=hidden -c
        -I${PROJECT_SOURCE_DIR}/src -MD -MF ${layer}-cuda.d -o ${layer}-cuda.o
        ${PROJECT_SOURCE_DIR}/src/${layer}/cuda/module.cu
      DEPFILE ${layer}-cuda.d COMMAND_EXPAND_LISTS VERBATIM)
  endforeach()
  add_custom_command(OUTPUT yomikiri-cuda.so
    COMMAND ${YOMIKIRI_NVCC} -arch=${YOMIKIRI_CUDA_ARCH} -shared -o yomikiri-cuda.so perft-cuda.o train-cuda.o
    DEPENDS perft-cuda.o train-cuda.o VERBATIM)
  add_custom_target(yomikiri-cuda ALL DEPENDS yomikiri-cuda.so)
endif()

# The fuzz targets are ordinary functions, which the tests also run on their seeds.
if(YOMIKIRI_TESTS)
  yomikiri_tests(fuzz yomikiri_cli)
  if(YOMIKIRI_FUZZ)
    yomikiri_sources(sources tests/fuzz)
    list(FILTER sources EXCLUDE REGEX "_test.cpp$")
    add_executable(yomikiri-fuzz tests/fuzzer/main.cpp ${sources})
    set_source_files_properties(tests/fuzzer/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_link_libraries(yomikiri-fuzz PRIVATE test_support yomikiri_cli)
    target_link_options(yomikiri-fuzz PRIVATE -fsanitize=fuzzer)
  endif()
endif()

add_executable(fit_odds EXCLUDE_FROM_ALL bench/fit_odds.cpp)
target_link_libraries(fit_odds PRIVATE yomikiri_search)

add_executable(tune_gpu_search EXCLUDE_FROM_ALL bench/tune_gpu_search.cpp)
target_link_libraries(tune_gpu_search PRIVATE yomikiri_cli)

add_executable(bench_read EXCLUDE_FROM_ALL bench/read_records.cpp)
target_link_libraries(bench_read PRIVATE yomikiri_kifu)
