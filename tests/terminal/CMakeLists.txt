# libvterm is the oracle for the parser. The programs build without it.
find_path(VTERM_INCLUDE_DIR vterm.h)
find_library(VTERM_LIBRARY vterm)
if(NOT VTERM_LIBRARY)
    message(STATUS "libvterm is missing, so the terminal's tests are skipped")
    return()
endif()
include_directories(SYSTEM ${VTERM_INCLUDE_DIR})

statewalk_tests(layer_terminal ${VTERM_LIBRARY})
