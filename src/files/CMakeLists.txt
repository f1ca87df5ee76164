add_layer(files layer_puzzles)
target_link_libraries(layer_files PRIVATE nlohmann_json::nlohmann_json)
