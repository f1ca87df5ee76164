add_layer(files layer_puzzles)
