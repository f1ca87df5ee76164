add_layer(analysis layer_puzzles)
