add_layer(terminal layer_text)
