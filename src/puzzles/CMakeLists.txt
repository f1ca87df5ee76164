add_layer(puzzles layer_search layer_paint)
target_link_libraries(layer_puzzles PRIVATE Qt6::Core) # for its XML reader
