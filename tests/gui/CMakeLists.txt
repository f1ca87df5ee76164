add_library(window_driver STATIC driver.cpp)
target_link_libraries(window_driver PUBLIC test_support layer_gui)

# <QTest> is a different header once Qt Widgets is linked.
target_precompile_headers(window_driver PRIVATE <QTest> <QMainWindow> <QGraphicsView>)
set(header_from window_driver)
statewalk_tests(window_driver)
