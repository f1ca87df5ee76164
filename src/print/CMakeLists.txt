add_layer(print layer_lessons)
