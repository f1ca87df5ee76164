find_package(Qt6 REQUIRED COMPONENTS Test)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC layer_model Qt6::Test Qt6::Gui)
target_compile_definitions(test_support PUBLIC STATEWALK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Qt gives these a different value in each folder, which would spoil the shared header.
target_compile_options(test_support PUBLIC -UQT_TESTCASE_BUILDDIR -UQT_TESTCASE_SOURCEDIR)
# Optimising the tests themselves would take far longer than it saves. At this level g++ 12
# warns falsely about std::stop_source.
target_compile_options(test_support PUBLIC -Og $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
target_precompile_headers(test_support PRIVATE <QTest>)

set(header_from test_support)

# Every *_test.cpp of the calling folder becomes a program and a test, linked to the arguments.
function(statewalk_tests)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        set(test ${folder}_${name})
        add_executable(${test} ${source})
        target_link_libraries(${test} PRIVATE test_support ${ARGN})
        target_precompile_headers(${test} REUSE_FROM ${header_from})
        set_target_properties(${test} PROPERTIES AUTOMOC ON UNITY_BUILD OFF
                              RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
        add_test(NAME ${test} COMMAND ${test})
        if(NOT WIN32)
            set_tests_properties(${test} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
        endif()
    endforeach()
endfunction()

foreach(layer text terminal search prolog puzzles prompt analysis files command_line lessons session cli
              compat)
    add_subdirectory(${layer})
endforeach()
add_subdirectory(layout)
if(STATEWALK_WINDOW AND NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(gui)
endif()
