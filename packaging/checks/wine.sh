# shellcheck shell=bash
# A fresh Wine prefix in which to check a package.
# shellcheck source=packaging/checks/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/common.sh"
"$root/scripts/install-packages" check-windows

export WINEPREFIX=$work/wine WINEARCH=win64 WINEDEBUG=-all
# No downloads, no Linux menu entries, and no debugger that waits for a click after a crash.
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe="
drive=$WINEPREFIX/drive_c
pupil="C:/Élèves/Zoë Müller"
# shellcheck disable=SC2034 # the checks use it
saved_game='C:\Homework\week1.statewalk'
saved_game_from_here=$drive/Homework/week1.statewalk
tidy() { wineserver --kill; } # this prefix's alone

make_fresh_pc() {
    start_display
    wineboot --init 2> /dev/null
    add_pupils_files "$drive/${pupil#C:/}"
    mkdir "${saved_game_from_here%/*}"
    step "made a fresh Wine prefix"
}

# check_windows_languages FOLDER looks only for the file. Windows shows --help in a box, which a
# script cannot read.
check_windows_languages() {
    [ -s "$1/translations/qtbase_de.qm" ] || fail "the translations of Qt's own texts are missing"
    step "the translations of Qt's own texts are there"
}

# check_windows_console PROGRAM compares it with the Linux build, byte for byte, and tries its Prolog.
check_windows_console() {
    local linux=$root/build/release/bin/statewalk-cli folder=${1%/*} words
    (cd "$root" && cmake --preset release && cmake --build --preset release --target statewalk-cli) > /dev/null
    printf 'from,to,cost\nZoë,東京,1\n東京,Αθήνα,2\n' > "$work/graph.csv"
    for words in "animate tiles 0/8/1/2/4/3/7/6/5" "animate hanoi --rings 4" "animate maze --seed 7" \
        "animate graph Zoë --goal Αθήνα --file $work/graph.csv"; do
        # shellcheck disable=SC2086 # they are several words
        {
            "$linux" $words < /dev/null > "$work/linux.out"
            wine "$1" $words < /dev/null > "$work/windows.out"
        }
        cmp "$work/linux.out" "$work/windows.out" || fail "$words differs from Linux"
    done
    check_console "$pupil" wine "$1"
    step "animate writes the same bytes as on Linux"
    check_rules "$pupil" "C:${folder#"$drive"}" wine "$1"
    check_engine env --chdir="$folder/prolog" wine swipl.exe
}
