add_layer(search layer_model)
