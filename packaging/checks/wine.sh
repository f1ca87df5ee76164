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
tidy() { wineserver --kill; } # this prefix's alone

make_fresh_pc() {
    start_display
    wineboot --init 2> /dev/null
    add_pupils_files "$drive/${pupil#C:/}"
    step "made a fresh Wine prefix"
}

# check_windows_console PROGRAM compares it with the Linux build, byte for byte.
check_windows_console() {
    local linux=$root/build/release/bin/statewalk-cli words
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
}
