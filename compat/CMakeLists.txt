# Keeps programs that were written against release 1.0 compiling. Statewalk itself uses none of this.
#
# It writes a header into include-1.0/ in the build folder for every path, old or new. Each one
# includes the real header, and then gives the old names for what that header declares. An old
# program needs only that folder at the front of its include path, and the old library targets
# see to that.

set(old_includes ${PROJECT_BINARY_DIR}/include-1.0)
file(GLOB_RECURSE real_headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src
     ${PROJECT_SOURCE_DIR}/src/*.h)

# code(HEADER LINE) adds a line to a header.
function(code header line)
    set_property(DIRECTORY APPEND PROPERTY compat_headers ${header})
    set_property(DIRECTORY APPEND_STRING PROPERTY compat_${header} "${line}\n")
endfunction()

# Calls code() once for each OLD:NEW pair, with those two words put into the pattern.
function(code_for_each header pattern)
    foreach(pair IN LISTS ARGN)
        string(REGEX REPLACE "^([^:]+):(.+)$" "${pattern}" line ${pair})
        code(${header} "${line}")
    endforeach()
endfunction()

# includes(HEADER OTHER...) is for a header that used to bring in others.
function(includes header)
    foreach(other IN LISTS ARGN)
        code(${header} "#include \"${other}\"")
    endforeach()
endfunction()

# moved(OLD_FOLDER NEW_FOLDER NAME...) lists headers without their suffix, as NAME or as OLD:NEW.
function(moved old_folder new_folder)
    foreach(names IN LISTS ARGN)
        string(REPLACE ":" ";" names ${names})
        list(GET names 0 old)
        list(GET names -1 new)
        if(NOT ${new_folder}/${new}.h IN_LIST real_headers)
            message(FATAL_ERROR "There is no src/${new_folder}/${new}.h for the old ${old}.h.")
        endif()
        includes(${old_folder}/${old}.h ${new_folder}/${new}.h)
    endforeach()
endfunction()

# types(HEADER NAMESPACE OLD:NEW...) and values(HEADER NAMESPACE OLD:NEW...) give aliases.
function(types header namespace)
    code_for_each(${header} "namespace ${namespace} { using \\1 = \\2; }" ${ARGN})
endfunction()
function(values header namespace)
    code_for_each(${header} "namespace ${namespace} { inline constexpr auto \\1 = \\2; }" ${ARGN})
endfunction()

# words(HEADER OLD:NEW...) replaces a word wherever it stands.
function(words header)
    code_for_each(${header} "#define \\1 \\2" ${ARGN})
endfunction()

# appended(HEADER ARGUMENT FUNCTION...) gives each function a last argument that it did not have.
function(appended header argument)
    foreach(name IN LISTS ARGN)
        code(${header} "#define ${name}(...) ${name}(__VA_ARGS__ __VA_OPT__(,) ${argument})")
    endforeach()
endfunction()

# namespace(PATH OLD NEW) makes an old namespace find the names of a new one, in every header
# whose path begins so.
function(namespace path old new)
    list(FILTER real_headers INCLUDE REGEX "^${path}")
    foreach(header IN LISTS real_headers)
        code(${header} "namespace ${old} { using namespace ::${new}; }")
    endforeach()
endfunction()

# adapter(HEADER FILE) adds a file of this folder to a header.
function(adapter header file)
    includes(${header} ${CMAKE_CURRENT_SOURCE_DIR}/${file})
endfunction()

add_library(old_shapes STATIC shape.cpp)
target_link_libraries(old_shapes PRIVATE layer_puzzles)

# The prompt once answered its queries without Prolog. Those classes keep their paths and libraries.
target_sources(layer_text PRIVATE unification.cpp)
target_sources(layer_prompt PRIVATE answers.cpp)
target_include_directories(layer_prompt PUBLIC headers)

# library(OLD LAYER...) makes the target statewalk_OLD.
function(library old)
    list(TRANSFORM ARGN PREPEND layer_ OUTPUT_VARIABLE layers)
    list(GET layers 0 first)
    if(TARGET ${first})
        add_library(statewalk_${old} INTERFACE release-1.0.cmake) # a source makes it buildable
        add_dependencies(statewalk_${old} old_shapes ${layers})
        target_include_directories(statewalk_${old} INTERFACE ${old_includes})
        target_link_libraries(statewalk_${old} INTERFACE old_shapes ${layers})
    endif()
endfunction()

foreach(header IN LISTS real_headers)
    includes(${header} ${PROJECT_SOURCE_DIR}/src/${header})
endforeach()
include(release-1.0.cmake)

get_directory_property(headers compat_headers)
list(REMOVE_DUPLICATES headers)
foreach(header IN LISTS headers)
    get_directory_property(text compat_${header})
    # The first line differs in each, since g++ takes two files with the same text for one.
    file(CONFIGURE OUTPUT ${old_includes}/${header} CONTENT "// ${header}\n#pragma once\n${text}" @ONLY)
endforeach()

# A header that has left src/ since the last build must leave here too.
file(GLOB_RECURSE stale RELATIVE ${old_includes} ${old_includes}/*.h)
list(REMOVE_ITEM stale ${headers})
foreach(header IN LISTS stale)
    file(REMOVE ${old_includes}/${header})
endforeach()
