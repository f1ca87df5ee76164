# shellcheck shell=bash
# A fresh Debian with no Qt, in which to check a package. It takes root.
[ "$(id -u)" -eq 0 ] || exec sudo "$0"
# With mounts of its own, none can outlive the check.
[ -n "${OWN_MOUNTS:-}" ] || OWN_MOUNTS=yes exec unshare --mount "$0"
# shellcheck source=packaging/checks/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/common.sh"
"$root/scripts/install-packages" check-linux

pc=$work/pc
scratch=/tmp
scratch_from_here=$pc/tmp
pupil="/home/Zoë Müller"
tidy() { umount "$pc/proc"; }

in_pc() { env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive LC_ALL=C.UTF-8 chroot "$pc" "$@"; }
apt_in_pc() {
    in_pc apt-get -y -qq --no-install-recommends -o Dpkg::Options::=--force-unsafe-io "$@" \
        > "$work/apt.log" 2>&1 || fail "apt-get $*: $(tail "$work/apt.log")"
}

# as_pupil HOME COMMAND... notes every socket that it asks for.
as_pupil() {
    strace --follow-forks --seccomp-bpf -qq -e trace=socket --output-append-mode -o "$work/sockets" \
        env -i PATH=/usr/sbin:/usr/bin HOME="$1" DISPLAY="$DISPLAY" LC_ALL=C.UTF-8 \
        chroot --userspec=nobody:nogroup "$pc" "${@:2}" 2>> "$shots/${0##*/}.log"
}

check_no_network() {
    grep -q AF_UNIX "$work/sockets" || fail "strace saw no socket, not even the display's"
    ! grep AF_INET "$work/sockets" || fail "a network socket was opened"
    step "no network socket was opened"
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
    : > "$shots/${0##*/}.log"
    step "made a fresh Debian"
}

expect_no_qt() { expect "the list of Qt's files" "$(find "$pc/usr" -name 'libQt*')" ""; }

# Only the school's and the pupil's own files may bear the name.
expect_nothing_left() {
    expect "what is left" "$(cd "$pc" && find . -xdev -iname '*statewalk*' \
        ! -path './home/*' ! -path './etc/statewalk*')" ""
    expect "the pupil's files and the settings" "$(fingerprint "$pc/home" "$pc/etc/statewalk")" "$1"
    step "removed, with nothing left and nothing of the pupil's touched"
}
