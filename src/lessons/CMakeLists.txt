add_layer(lessons layer_files)
