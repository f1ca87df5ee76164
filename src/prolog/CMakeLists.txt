add_layer(prolog layer_search layer_system)

file(GLOB engine_source CONFIGURE_DEPENDS engine/*.pl engine/extras/*.pl)
qt_add_resources(layer_prolog engine_source PREFIX /prolog FILES ${engine_source}
                 BASE ${CMAKE_CURRENT_SOURCE_DIR}/engine)

if(STATEWALK_FUZZ)
    # When engine.cpp is compiled by itself, the linker can take the fuzzers' fake in its place.
    set_source_files_properties(engine.cpp PROPERTIES UNITY_GROUP engine)
endif()
