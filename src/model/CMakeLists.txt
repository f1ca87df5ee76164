statewalk_layer(model Threads::Threads)
target_compile_definitions(statewalk_model PUBLIC STATEWALK_VERSION="${PROJECT_VERSION}")
