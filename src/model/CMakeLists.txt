add_layer(model layer_terminal Threads::Threads)
target_compile_definitions(layer_model PUBLIC STATEWALK_VERSION="${PROJECT_VERSION}")
