add_layer(paint layer_model Qt6::Gui)

file(GLOB fonts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/fonts/*.?tf)
qt_add_resources(layer_paint fonts PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${fonts})
