find_package(nlohmann_json 3.11 REQUIRED)

statewalk_layer(cli statewalk_lessons statewalk_console nlohmann_json::nlohmann_json)
target_link_libraries(statewalk_cli PRIVATE statewalk_print)

add_executable(statewalk-cli main.cpp)
target_link_libraries(statewalk-cli PRIVATE statewalk_cli)
