file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(statewalk-benchmark ${sources})
target_link_libraries(statewalk-benchmark PRIVATE layer_gui)
target_compile_definitions(statewalk-benchmark PRIVATE
    STATEWALK_WINDOW="$<TARGET_FILE:statewalk>" STATEWALK_CLI="$<TARGET_FILE:statewalk-cli>"
    STATEWALK_SHARED="${PROJECT_SOURCE_DIR}/../shared")
add_dependencies(statewalk-benchmark statewalk statewalk-cli)
set_target_properties(statewalk-benchmark PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
