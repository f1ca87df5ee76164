add_layer(command_line layer_files)
