add_layer(cli layer_print layer_command_line layer_prompt layer_analysis nlohmann_json::nlohmann_json)

add_executable(statewalk-cli main.cpp)
target_link_libraries(statewalk-cli PRIVATE layer_cli)
