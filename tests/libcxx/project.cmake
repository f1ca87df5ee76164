# The preset libcxx includes this before the targets exist.
cmake_language(DEFER CALL target_sources statewalk-cli PRIVATE tests/libcxx/qt_for_libcxx.cpp)
