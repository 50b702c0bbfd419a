cmake_minimum_required(VERSION 3.28)
project(scalecalc CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
set(TOOLCHAIN "" CACHE PATH "The environment that ./dev installs")

# Only these two libraries are exposed: the rest of the environment's headers are for the host.
foreach(library fmt nlohmann)
  file(COPY ${TOOLCHAIN}/include/${library} DESTINATION ${CMAKE_BINARY_DIR}/include)
endforeach()
include_directories(SYSTEM ${CMAKE_BINARY_DIR}/include)
include_directories(${CMAKE_SOURCE_DIR})
add_compile_definitions(FMT_HEADER_ONLY FMT_USE_LOCALE=0 FMT_OPTIMIZE_SIZE=2 FMT_BUILTIN_TYPES=0 JSON_NO_IO)
set(warnings -Wall -Wextra -Wshadow -Werror -Wno-missing-field-initializers -Wno-missing-designated-field-initializers)

# Adds the C++ files of each folder, but not of its subfolders, to a target as one unity file.
function(add_folders target)
  foreach(folder ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_SOURCE_DIR}/${folder}/*.cpp)
    target_sources(${target} PRIVATE ${sources})
    string(REPLACE "/" "_" group ${folder})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  target_compile_options(${target} PRIVATE ${warnings})
endfunction()

# The folders under `root` that hold C++ files, itself included.
function(folders_under root result)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_SOURCE_DIR} ${CMAKE_SOURCE_DIR}/${root}/*.cpp)
  list(TRANSFORM sources REPLACE "/[^/]*$" "")
  list(REMOVE_DUPLICATES sources)
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Parsing these headers is a third of each unity file's time.
function(precompile_libraries target)
  target_precompile_headers(${target} PRIVATE <algorithm> <chrono> <cmath> <deque> <expected> <functional> <map> <ranges>
    <set> <span> <variant> <nlohmann/json.hpp> ${ARGN})
endfunction()

if(EMSCRIPTEN)
  # Optimising at the link takes 14 KB off the page's download.
  add_compile_options(-Oz -flto -fno-exceptions -DNDEBUG)
else()
  add_compile_options(-gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined -fuse-ld=lld)
endif()

add_library(engine STATIC)
folders_under(engine engine_folders)
set(loop_folders engine/simulation)
set(reading_folders engine/base/input engine/files/tables engine/files/hcl)
list(REMOVE_ITEM engine_folders ${loop_folders} ${reading_folders})
add_folders(engine ${engine_folders})
target_compile_options(engine PRIVATE -Wno-c23-extensions --embed-dir=${CMAKE_SOURCE_DIR})
precompile_libraries(engine)
# The loops that run for every simulated minute or every byte read are built for speed, and all else for size.
add_library(engine_loops OBJECT)
add_folders(engine_loops ${loop_folders})
target_compile_options(engine_loops PRIVATE $<IF:$<BOOL:${EMSCRIPTEN}>,-O3,-O1>)
add_library(engine_reading OBJECT)
add_folders(engine_reading ${reading_folders})
target_compile_options(engine_reading PRIVATE $<IF:$<BOOL:${EMSCRIPTEN}>,-O3,-O1>)
target_link_libraries(engine PRIVATE engine_loops)
if(EMSCRIPTEN)
  # The page reads little, and gets a small build. The headless module links engine_reading in its place.
  add_folders(engine engine/base/input)
else()
  target_link_libraries(engine PRIVATE engine_reading)
endif()

add_subdirectory(web)
if(NOT EMSCRIPTEN)
  add_subdirectory(tests)
endif()
