# shellcheck shell=bash
# What the scripts that make packages share.
set -euo pipefail
umask 022
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The checks can upgrade from a package that only claims to be older, and that they keep elsewhere.
version=${PRETEND_VERSION:-$(sed -n 's/^project(Statewalk VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")}
dist=${DIST:-$root/dist}
mkdir -p "$dist"

# install_build BUILD PREFIX DATA-FOLDER
install_build() {
    cmake --install "$1" --prefix "$2" --strip > /dev/null
    test -f "$2/$3/guide/index.html"
    [ -z "${PRETEND_VERSION:-}" ] || echo "$version" > "$2/$3/only-in-the-older-version.txt"
}

# install_for_linux PREFIX
install_for_linux() {
    "$root/scripts/install-packages" build package
    (cd "$root" && cmake --preset release > /dev/null &&
        cmake --build --preset release --target statewalk statewalk-cli) >&2
    install_build "$root/build/release" "$1" share/statewalk
}

# add_prolog FOLDER FILE... makes the folder that holds a package's own SWI-Prolog.
add_prolog() {
    mkdir "$1"
    cp --dereference "${@:2}" "$1"
    "$root/packaging/save-libraries" "$1/libraries.state"
}

# add_translations_of_qt DATA-FOLDER lets Qt's own dialogs follow any translation that a school adds.
add_translations_of_qt() {
    mkdir -p "$1/translations"
    cp "$(qmake6 -query QT_INSTALL_TRANSLATIONS)"/qtbase_*.qm "$1/translations"
}

# add_notices FOLDER PACKAGE... gives the licences of the Debian packages whose libraries ship.
add_notices() {
    local folder=$1 package
    sed "s/@version@/$version/" "$root/packaging/notice.txt" > "$folder/README.txt"
    for package in "${@:2}"; do
        cp "/usr/share/doc/$package/copyright" "$folder/$package.txt"
        dpkg-query -W -f='  ${Package}.txt: ${source:Package}=${source:Version}\n' "$package"
    done >> "$folder/README.txt"
    for package in Apache-2.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3; do
        cp "/usr/share/common-licenses/$package" "$folder/$package.txt"
    done
}

# deliver FILE moves it to dist/, in place of any other version, and prints its path.
deliver() {
    rm -f "$dist"/statewalk*."${1##*.}"
    mv "$1" "$dist"
    echo "$dist/${1##*/}"
}
