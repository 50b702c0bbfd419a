find_package(GTest CONFIG REQUIRED PATHS ${TOOLCHAIN} NO_DEFAULT_PATH)

add_executable(engine_tests)
folders_under(tests/engine test_folders)
add_folders(engine_tests ${test_folders})
target_link_libraries(engine_tests engine GTest::gtest_main)
precompile_libraries(engine_tests <gtest/gtest.h>)

add_executable(web_tests)
add_folders(web_tests tests/web)
target_link_libraries(web_tests page GTest::gtest_main)

add_executable(engine_process)
add_folders(engine_process tests/sanitized)
target_link_libraries(engine_process engine)
