statewalk_layer(print statewalk_lessons Qt6::Gui)
target_sources(statewalk_print PRIVATE ${painters})
statewalk_compile_by_folder(statewalk_print)
