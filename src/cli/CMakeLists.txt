find_package(nlohmann_json 3.11 REQUIRED)

statewalk_layer(cli statewalk_lessons statewalk_console nlohmann_json::nlohmann_json)

add_executable(statewalk-cli main.cpp)
target_link_libraries(statewalk-cli PRIVATE statewalk_cli)
