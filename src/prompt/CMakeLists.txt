add_layer(prompt layer_puzzles)
