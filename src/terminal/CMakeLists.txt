add_layer(terminal layer_text)
target_link_libraries(layer_terminal PRIVATE Qt6::Core)
