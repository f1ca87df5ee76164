add_layer(session layer_files)
set_target_properties(layer_session PROPERTIES AUTOMOC ON)
