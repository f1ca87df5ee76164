# Built as a program outside the project would be: with the old targets, and no help from ours.
add_executable(old_program old_program.cpp)
target_link_libraries(old_program PRIVATE statewalk_console statewalk_lessons)
set_target_properties(old_program PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
add_test(NAME compat_old_program COMMAND old_program)

# Every old header must compile, and not only those that the program uses.
file(GLOB_RECURSE headers RELATIVE ${PROJECT_BINARY_DIR}/include-1.0 ${PROJECT_BINARY_DIR}/include-1.0/*.h)
set(includes "")
foreach(header IN LISTS headers)
    if(NOT EXISTS ${PROJECT_SOURCE_DIR}/src/${header} AND (STATEWALK_WINDOW OR NOT header MATCHES "^gui/"))
        string(APPEND includes "#include \"${header}\"\n")
    endif()
endforeach()
file(CONFIGURE OUTPUT old_headers.cpp CONTENT "${includes}")
add_library(old_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/old_headers.cpp)
target_link_libraries(old_headers PRIVATE statewalk_cli $<TARGET_NAME_IF_EXISTS:statewalk_gui>)
target_compile_options(old_headers PRIVATE -Wno-shadow) # release 1.0 had two things called StoppedShort
set_target_properties(old_program old_headers PROPERTIES UNITY_BUILD OFF)
