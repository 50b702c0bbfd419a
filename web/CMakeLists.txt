include(FetchContent)
# On Debian ./dev sets FETCHCONTENT_SOURCE_DIR_IMGUI to the unpacked source package instead.
FetchContent_Declare(imgui GIT_REPOSITORY https://github.com/ocornut/imgui.git
                     GIT_TAG 45acd5e0e82f4c954432533ae9985ff0e1aad6d5) # v1.92.2b
FetchContent_MakeAvailable(imgui)

set(imgui_sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp)
list(TRANSFORM imgui_sources PREPEND ${imgui_SOURCE_DIR}/)
add_library(imgui STATIC ${imgui_sources})
target_include_directories(imgui SYSTEM PUBLIC ${imgui_SOURCE_DIR})
target_compile_definitions(imgui PUBLIC ImDrawIdx=unsigned IMGUI_USE_WCHAR32
  IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_DEFAULT_FONT IMGUI_DISABLE_FILE_FUNCTIONS
  IMGUI_DISABLE_OBSOLETE_FUNCTIONS IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS)
configure_file(${imgui_SOURCE_DIR}/LICENSE.txt ${CMAKE_BINARY_DIR}/imgui-license.txt COPYONLY)

add_library(page STATIC)
add_folders(page web/panels web/estimate web/timeline web/replay web/tune web/app)
target_link_libraries(page PUBLIC engine imgui)
precompile_libraries(page <imgui.h>)

# What runs for every pixel column and every character is built for speed.
add_library(page_loops OBJECT)
add_folders(page_loops web/chart web/ui)
target_link_libraries(page_loops imgui)
target_link_libraries(page PRIVATE page_loops)

if(NOT EMSCRIPTEN)
  target_compile_options(imgui PRIVATE -O1)
  return()
endif()
target_compile_options(page_loops PRIVATE -Os)

function(add_module name)
  add_executable(${name} bindings/${name}.cpp)
  set_target_properties(${name} PROPERTIES SUFFIX .mjs)
  set_source_files_properties(bindings/${name}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_link_libraries(${name} engine embind)
  # The hosts instantiate the module themselves, so one build serves browsers and Node.js.
  target_link_options(${name} PRIVATE -Os -flto -fno-exceptions -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm,printErr)
endfunction()

add_module(engine_module)
target_link_libraries(engine_module engine_reading)

add_module(page_module)
target_link_libraries(page_module page)
target_link_options(page_module PRIVATE --emit-tsd=page_module.d.ts -Oz -sMALLOC=emmalloc --profiling-funcs)
# In the order of their names, like functions lie near each other, where gzip finds what they share.
add_custom_command(TARGET page_module POST_BUILD WORKING_DIRECTORY ${CMAKE_BINARY_DIR}
  COMMAND $ENV{EM_BINARYEN_ROOT}/bin/wasm-opt page_module.wasm -o page_module.wasm --reorder-functions-by-name --strip-debug
    --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext)
