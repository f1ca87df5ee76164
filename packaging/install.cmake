# What "cmake --install" puts where. Every package starts from this.
include(GNUInstallDirs)
set(packaging ${CMAKE_CURRENT_LIST_DIR})

if(WIN32)
    set(programs .)
    set(data .)
    set(notices licences)
    enable_language(RC)
    foreach(program statewalk statewalk-cli)
        configure_file(${packaging}/windows/version.rc.in ${program}.rc @ONLY)
        target_sources(${program} PRIVATE ${PROJECT_BINARY_DIR}/${program}.rc)
    endforeach()
else()
    set(programs ${CMAKE_INSTALL_BINDIR})
    set(data ${CMAKE_INSTALL_DATADIR}/statewalk)
    set(notices ${data}/licences)
    set(share ${CMAKE_INSTALL_DATADIR})
    set(id org.statewalk.Statewalk)
    install(FILES ${packaging}/linux/${id}.desktop DESTINATION ${share}/applications)
    install(FILES ${packaging}/linux/${id}.metainfo.xml DESTINATION ${share}/metainfo)
    install(FILES ${packaging}/linux/${id}.xml DESTINATION ${share}/mime/packages)
    install(FILES ${packaging}/linux/statewalk.1 ${packaging}/linux/statewalk-cli.1
            DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${packaging}/statewalk.svg DESTINATION ${share}/icons/hicolor/scalable/apps
            RENAME ${id}.svg)
    foreach(side 16 32 48 64 128 256)
        install(FILES resources/icons/${side}.png RENAME ${id}.png
                DESTINATION ${share}/icons/hicolor/${side}x${side}/apps)
    endforeach()
endif()

install(TARGETS statewalk statewalk-cli DESTINATION ${programs})
install(DIRECTORY examples resources/lessons DESTINATION ${data})
install(DIRECTORY resources/rules/ DESTINATION ${data}/examples)
# A program that runs from the build folder finds them here.
file(COPY examples/ resources/rules/ DESTINATION ${PROJECT_BINARY_DIR}/share/statewalk/examples)
file(GLOB translations CONFIGURE_DEPENDS resources/translations/*.qm)
install(FILES ${translations} DESTINATION ${data}/translations)
install(FILES ${packaging}/statewalk.ini.sample DESTINATION ${data})
install(FILES LICENSE DESTINATION ${notices} RENAME statewalk.txt)
install(FILES resources/fonts/LICENCE-DejaVu.txt DESTINATION ${notices} RENAME dejavu-font.txt)
install(FILES resources/fonts/LICENCE-Inter.txt DESTINATION ${notices} RENAME inter-font.txt)
install(FILES /usr/share/doc/nlohmann-json3-dev/copyright DESTINATION ${notices}
        RENAME nlohmann-json.txt OPTIONAL)

install(DIRECTORY docs/images DESTINATION ${data}/guide)
install(CODE "set(source \"${PROJECT_SOURCE_DIR}\")\nset(data \"${data}\")")
install(SCRIPT ${packaging}/guide.cmake)
