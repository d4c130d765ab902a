cmake_minimum_required(VERSION 3.22)
project(tour LANGUAGES CXX)

set(YOMIKIRI_GIT "" CACHE STRING "Where to clone Yomikiri from; if empty, an installed one is used")
set(YOMIKIRI_TAG main CACHE STRING "The branch, tag or commit to clone")
if(YOMIKIRI_GIT)
  include(FetchContent)
  FetchContent_Declare(yomikiri GIT_REPOSITORY ${YOMIKIRI_GIT} GIT_TAG ${YOMIKIRI_TAG})
  FetchContent_MakeAvailable(yomikiri)
else()
  find_package(yomikiri 0.1 REQUIRED)
endif()

add_executable(tour tour.cpp)
target_link_libraries(tour PRIVATE yomikiri::yomikiri)

add_executable(game game.cpp)
target_link_libraries(game PRIVATE yomikiri::yomikiri)
