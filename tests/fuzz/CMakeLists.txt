file(GLOB targets CONFIGURE_DEPENDS *_fuzzer.cpp)

add_library(fuzz_support OBJECT entry.cpp properties.cpp)
target_include_directories(fuzz_support PUBLIC ..)
target_link_libraries(fuzz_support PUBLIC layer_puzzles)

# Only the fuzz preset links them, but every build compiles them, so that they cannot rot.
foreach(source IN LISTS targets)
    cmake_path(GET source STEM name)
    if(STATEWALK_FUZZ)
        add_executable(${name} ${source})
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${name} OBJECT ${source})
    endif()
    target_link_libraries(${name} PRIVATE fuzz_support)
endforeach()
target_link_libraries(saved_games_fuzzer PRIVATE layer_lessons)
