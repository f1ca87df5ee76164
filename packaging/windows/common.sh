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

# install_for_windows FOLDER
install_for_windows() {
    build_for_windows statewalk statewalk-cli
    install_build "$build" "$1" .
    mkdir "$1/platforms"
    cp "$qt"/install/bin/Qt6{Core,Gui,Widgets}.dll "$1"
    cp "$qt/install/plugins/platforms/qwindows.dll" "$1/platforms"
    local library
    for library in libstdc++-6 libgcc_s_seh-1 libwinpthread-1; do
        cp "$(x86_64-w64-mingw32-g++-posix -print-file-name="$library.dll")" "$1"
    done
    x86_64-w64-mingw32-strip "$1"/*.dll "$1"/platforms/*.dll
    sign "$1"/*.{exe,dll} "$1"/platforms/*.dll
    add_notices "$1/licences" libqt6core6 gcc-mingw-w64-base mingw-w64-common
}
