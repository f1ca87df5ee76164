add_library(window_driver STATIC driver.cpp)
target_link_libraries(window_driver PUBLIC test_support statewalk_gui)
statewalk_tests(window_driver)
