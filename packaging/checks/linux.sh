# shellcheck shell=bash
# A fresh Debian with no Qt and no Prolog, in which to check a package. It takes root.
[ "$(id -u)" -eq 0 ] || exec sudo --preserve-env=UPGRADE_FROM,STATEWALK_CACHE "$0"
# With mounts of its own, none can outlive the check.
[ -n "${OWN_MOUNTS:-}" ] || OWN_MOUNTS=yes exec unshare --mount "$0"
# shellcheck source=packaging/checks/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/common.sh"
"$root/scripts/install-packages" check-linux

pc=$work/pc
scratch=/tmp
scratch_from_here=$pc/tmp
pupil="/home/Zoë Müller"
writable_home=/home/pupil
# shellcheck disable=SC2034 # the checks use it
saved_game=$writable_home/homework.statewalk
users_folders=("$pc/home" "$pc/etc/statewalk")
tidy() { umount "$pc/proc"; }

in_pc() { env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive LC_ALL=C.UTF-8 chroot "$pc" "$@"; }
apt_in_pc() {
    in_pc apt-get -y -qq --no-install-recommends -o Dpkg::Options::=--force-unsafe-io "$@" \
        > "$work/apt.log" 2>&1 || fail "apt-get $*: $(tail "$work/apt.log")"
}

# as_pupil HOME COMMAND... notes every socket that it asks for, and logs its standard error.
as_pupil() { as_pupil_unlogged "$@" 2>> "$shots/${0##*/}.log"; }
as_pupil_unlogged() {
    strace --follow-forks --seccomp-bpf -qq -e trace=socket --output-append-mode -o "$work/sockets" \
        env -i STATEWALK_CHECK="$work" PATH=/usr/sbin:/usr/bin HOME="$1" DISPLAY="$DISPLAY" LC_ALL=C.UTF-8 \
        chroot --userspec=nobody:nogroup "$pc" "${@:2}"
}

check_no_network() {
    grep -q AF_UNIX "$work/sockets" || fail "strace saw no socket, not even the display's"
    ! grep AF_INET "$work/sockets" || fail "a network socket was opened"
    step "no network socket was opened"
}

# check_languages DATA-FOLDER WINDOW
check_languages() {
    add_german "$pc$1/translations"
    help_is_german as_pupil /nowhere env LANGUAGE=fr:de_AT:en "$2" || fail "German was not chosen, or Qt's own texts are English"
    help_is_english as_pupil /nowhere env LANGUAGE=en_GB:en:de "$2" || fail "German was preferred to English"
    rm "$pc$1/translations/statewalk_de.qm"
    rmdir --ignore-fail-on-non-empty "$pc$1/translations"
    help_is_english as_pupil /nowhere env LANGUAGE=de "$2" || fail "Qt's own texts are German, and Statewalk's are not"
    step "the user's order of languages is kept, and Qt's own texts follow"
}

# check_wayland WINDOW runs it with no X11, under a compositor that is itself a window on the display.
check_wayland() {
    local compositor program
    XDG_RUNTIME_DIR=$work weston --backend=x11-backend.so --use-pixman --no-config --width=1024 --height=700 \
        --socket="$pc/tmp/wayland" &> /dev/null &
    compositor=$!
    eventually "Weston did not start" test -S "$pc/tmp/wayland"
    chmod 777 "$pc/tmp/wayland"
    as_pupil_unlogged /nowhere env -u DISPLAY WAYLAND_DISPLAY=/tmp/wayland XDG_RUNTIME_DIR=/tmp WAYLAND_DEBUG=client \
        "$1" hanoi 2> "$work/wayland.log" &
    program=$!
    eventually "no window got the keyboard under Wayland" grep -qs 'wl_keyboard@[0-9]*\.enter' "$work/wayland.log"
    sleep 1
    scrot --overwrite "$shots/${0##*/}-wayland.png"
    ! grep 'Failed to load client buffer' "$work/wayland.log" || fail "the window has no title bar under Wayland"
    xdotool key ctrl+q
    eventually "Ctrl+Q did not close it under Wayland" grep -q 'xdg_toplevel@[0-9]*\.destroy' "$work/wayland.log"
    wait "$program" || fail "under Wayland the window ended with status $?"
    kill "$compositor"
    wait "$compositor"
    step "the window runs under Wayland: see build/checks/${0##*/}-wayland.png"
}

make_fresh_pc() {
    local base=${STATEWALK_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/statewalk}/debian-base suite mirror
    if [ ! -d "$base" ]; then
        suite=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
        # shellcheck disable=SC2016 # apt expands it
        mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' "Release: $suite" | sed -n 1p)
        rm -rf --one-file-system "$base.new"
        mkdir -p "$base.new"
        debootstrap --variant=minbase "$suite" "$base.new" "$mirror" > /dev/null
        mv "$base.new" "$base"
    fi
    cp -a "$base" "$pc"
    cp /etc/hosts /etc/resolv.conf "$pc/etc"
    mount -t proc proc "$pc/proc"
    apt_in_pc update
    add_pupils_files "$pc$pupil" # owned by root, and so read-only
    install -d -o nobody "$pc$writable_home"
    : > "$shots/${0##*/}.log"
    step "made a fresh Debian"
}

expect_no_qt_or_prolog() {
    expect "the list of Qt's and Prolog's files" "$(find "$pc/usr" -name 'libQt*' -o -name '*swipl*')" ""
}

# Only the school's and the pupil's own files may bear the name.
expect_nothing_left() {
    expect "what is left" "$(cd "$pc" && find . -xdev -iname '*statewalk*' \
        ! -path './home/*' ! -path './etc/statewalk*')" ""
    step "removed, with nothing left and nothing of the pupil's touched"
}
