add_layer(puzzles layer_search layer_paint)
