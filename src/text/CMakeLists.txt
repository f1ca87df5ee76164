add_layer(text)
target_link_libraries(layer_text PRIVATE Qt6::Core)
