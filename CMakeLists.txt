cmake_minimum_required(VERSION 3.25)
project(Statewalk VERSION 1.0.0 LANGUAGES CXX)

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
# Qt 6.4's moc cannot parse libstdc++'s <concepts>, and has no need to.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS -D_COMPARE)

# Reading the headers is most of the cost of a file, so the files of a folder are compiled as one.
# A private name must therefore be unique in its folder.
function(statewalk_compile_by_folder target)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# These of the window's files need no widget. The print layer builds them, so that the console can
# draw boards on paper too.
file(GLOB painters CONFIGURE_DEPENDS src/gui/board/shapes/*.cpp src/gui/board/sprite_painter.cpp
     src/gui/look/role_marks.cpp src/gui/look/theme.cpp)

# One folder of src/ is one library, linked only to the layers below it.
function(statewalk_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    list(REMOVE_ITEM sources "" ${painters})
    add_library(statewalk_${name} STATIC ${sources})
    target_include_directories(statewalk_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(statewalk_${name} PUBLIC ${ARGN})
    statewalk_compile_by_folder(statewalk_${name})
endfunction()

foreach(layer model terminal search puzzles console lessons print cli)
    add_subdirectory(src/${layer})
endforeach()
if(STATEWALK_WINDOW)
    add_subdirectory(src/gui)
    include(packaging/install.cmake)
endif()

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
