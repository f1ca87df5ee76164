add_layer(puzzles layer_search layer_paint layer_prolog)
target_link_libraries(layer_puzzles PRIVATE Qt6::Core) # for its XML reader

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/rules/*.pl)
qt_add_resources(layer_puzzles rules PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${examples})

if(STATEWALK_FUZZ)
    # A small graph is laid out as it is made, which takes too long under the sanitizers.
    set_source_files_properties(graph/view/tidy_layout.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
endif()
