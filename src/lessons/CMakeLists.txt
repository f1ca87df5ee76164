statewalk_layer(lessons statewalk_puzzles statewalk_search Qt6::Core)
