find_package(Qt6 REQUIRED COMPONENTS Widgets)

add_layer(gui layer_print layer_session layer_prompt layer_analysis Qt6::Widgets)
set_target_properties(layer_gui PROPERTIES AUTOMOC ON AUTOUIC ON
                      AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/ui)
target_precompile_headers(layer_gui PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QLabel> <QPainter> <QPushButton> <QWidget>)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
list(FILTER resources EXCLUDE REGEX /translations/) # those are installed as files
list(FILTER resources EXCLUDE REGEX "/resources/(fonts|rules)/") # the console needs those too
qt_add_resources(layer_gui resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${resources})

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md
     ${PROJECT_SOURCE_DIR}/docs/images/*.png ${PROJECT_SOURCE_DIR}/LICENSE
     ${PROJECT_SOURCE_DIR}/resources/fonts/LICENCE-*.txt)
qt_add_resources(layer_gui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

add_executable(statewalk WIN32 main.cpp)
target_link_libraries(statewalk PRIVATE layer_gui)
