statewalk_layer(terminal)
