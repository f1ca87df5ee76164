# libvterm is the oracle for the parser.
find_path(VTERM_INCLUDE_DIR vterm.h REQUIRED)
find_library(VTERM_LIBRARY vterm REQUIRED)
include_directories(SYSTEM ${VTERM_INCLUDE_DIR})

statewalk_tests(statewalk_terminal ${VTERM_LIBRARY})
