cmake_minimum_required(VERSION 3.25)
project(Statewalk VERSION 1.1.0 LANGUAGES CXX)

option(STATEWALK_WINDOW "Build the window, and not only the console" ON)
option(STATEWALK_TESTS "Build the tests and the benchmark" ON)
option(STATEWALK_FUZZ "Link the fuzzers, which needs clang" OFF)
option(CMAKE_UNITY_BUILD "Compile a folder at a time: three times as fast from scratch" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Designated initialisers leave fields at their defaults on purpose, and g++ 12 gives false
# -Wrestrict warnings about std::string.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui)
find_package(Threads REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
# Qt 6.4's moc cannot parse libstdc++'s <concepts>, and has no need to.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS -D_COMPARE)

# Each folder of src/ is one library, called layer_NAME. It links only to the layers below it.
#
# Reading the headers is most of the cost of a file, so each folder in a layer is compiled as one
# unit, with the folders in it. A private name must therefore be unique in that folder.
function(add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
    list(REMOVE_ITEM sources main.cpp)
    add_library(layer_${name} STATIC ${sources})
    target_include_directories(layer_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(layer_${name} PUBLIC ${ARGN})
    set_target_properties(layer_${name} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS sources)
        set(unit ${name})
        if(source MATCHES "^([^/]+)/")
            set(unit ${CMAKE_MATCH_1})
        endif()
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
    endforeach()
endfunction()

foreach(layer text system terminal model search paint prolog puzzles prompt analysis files
              command_line lessons session print cli)
    add_subdirectory(src/${layer})
endforeach()
if(STATEWALK_WINDOW)
    add_subdirectory(src/gui)
    include(packaging/install.cmake)
endif()
add_subdirectory(compat)

if(STATEWALK_TESTS)
    enable_testing()
    add_subdirectory(tests)
    if(STATEWALK_WINDOW AND NOT CMAKE_CROSSCOMPILING)
        add_subdirectory(benchmarks)
    endif()
endif()
if(STATEWALK_TESTS OR STATEWALK_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
