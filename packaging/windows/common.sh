# shellcheck shell=bash
# What the Windows packages share.
# shellcheck source=packaging/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

build=$root/build/windows

# build_for_windows TARGET...
build_for_windows() {
    qt=$("$root/packaging/windows/build-qt")
    # The JSON library is only headers, but the rest of /usr/include is not for Windows.
    mkdir -p "$build/json/include" "$build/json/share/cmake"
    cp -ru /usr/include/nlohmann "$build/json/include"
    cp -ru /usr/share/cmake/nlohmann_json "$build/json/share/cmake"
    cmake -S "$root" --preset release -B "$build" --toolchain "$root/packaging/windows/mingw.cmake" \
        -DCMAKE_FIND_ROOT_PATH="$qt/install;$build/json" -DCMAKE_PREFIX_PATH=/ \
        -DCMAKE_CROSSCOMPILING_EMULATOR=wine > /dev/null
    cmake --build "$build" --target "$@" >&2
}

# sign FILE... runs the school's own command, if SIGN names one.
sign() {
    local file
    for file in "$@"; do sh -c "${SIGN:-:} \"\$1\"" sh "$file" >&2; done
}

from_mingw() { x86_64-w64-mingw32-g++-posix -print-file-name="$1.dll"; }

# install_prolog_for_windows FOLDER. Windows looks for a program's libraries beside that program.
install_prolog_for_windows() {
    local prolog file
    prolog=$("$root/packaging/windows/build-prolog")
    add_prolog "$1/prolog" "$prolog"/build/src/{swipl.exe,libswipl.dll} \
        "$(from_mingw libgcc_s_seh-1)" "$(from_mingw libwinpthread-1)" "$(from_mingw zlib1)"
    # Debian's notice leaves these out. Each has its own in its first comment.
    for file in libbf.c cutils.c mersenne-twister.c; do
        sed '/\*\//q' "$prolog/source/src/libbf/$file"
    done > "$1/licences/libbf.txt"
}

# install_for_windows FOLDER
install_for_windows() {
    build_for_windows statewalk statewalk-cli
    # The notice gives the version of the Qt that is installed here.
    if [ ! -f "$qt/download/qt6-base_$(dpkg-query -W -f='${source:Version}' libqt6core6).dsc" ]; then
        echo "$qt was built from another version than libqt6core6. Update that package, and delete the folder." >&2
        exit 1
    fi
    install_build "$build" "$1" .
    mkdir "$1/platforms"
    cp "$qt"/install/bin/Qt6{Core,Gui,Widgets}.dll "$1"
    cp "$qt/install/plugins/platforms/qwindows.dll" "$1/platforms"
    cp "$(from_mingw libstdc++-6)" "$(from_mingw libgcc_s_seh-1)" "$(from_mingw libwinpthread-1)" "$1"
    printf '[Paths]\r\nPrefix = .\r\n' > "$1/qt.conf"
    add_translations_of_qt "$1"
    install_prolog_for_windows "$1"
    x86_64-w64-mingw32-strip "$1"/{.,platforms,prolog}/*.dll "$1/prolog/swipl.exe"
    sign "$1"/{.,prolog}/*.{exe,dll} "$1"/platforms/*.dll
    add_notices "$1/licences" libqt6core6 qt6-translations-l10n gcc-mingw-w64-base mingw-w64-common \
        swi-prolog-core libz-mingw-w64
}
