add_layer(system Qt6::Core)
