statewalk_layer(puzzles statewalk_model statewalk_terminal Qt6::Core)
