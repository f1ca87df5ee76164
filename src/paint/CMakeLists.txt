add_layer(paint layer_model Qt6::Gui)
