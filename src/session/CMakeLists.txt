add_layer(session layer_command_line)
set_target_properties(layer_session PROPERTIES AUTOMOC ON)
