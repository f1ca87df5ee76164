# shellcheck shell=bash
# What the scripts that make packages share.
set -euo pipefail
umask 022
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The checks upgrade from a package that only claims to be older, and that they keep elsewhere.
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

# add_notices FOLDER PACKAGE... gives the licences of the Debian packages whose libraries ship.
add_notices() {
    local folder=$1 package
    cp "$root/packaging/notice.txt" "$folder/README.txt"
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
