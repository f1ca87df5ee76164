# shellcheck shell=bash
# shellcheck disable=SC2154 # common.sh sets $root, $work and $shots
# What a pupil does in the earlier version, and must find again after the upgrade.

# make_packages KIND sets $new and $old. The old one is made from the commit that UPGRADE_FROM names.
# Without that, it is today's programs under a lower version, which costs no second build.
# shellcheck disable=SC2034 # the checks use them
make_packages() {
    new=$("$root/packaging/make-$1" | tail -n 1)
    if [ -n "${UPGRADE_FROM:-}" ]; then
        old=$("$root/packaging/make-earlier" "$UPGRADE_FROM" "$1")
    else
        old=$(PRETEND_VERSION=0.9.0 DIST=$work/old "$root/packaging/make-$1" | tail -n 1)
    fi
    step "made ${new##*/}, of $(($(stat --format=%s "$new") / 1000)) kB, to upgrade from ${old##*/}"
}

# sparing_users_files COMMAND... expects it to change nothing in the folders of $users_folders.
sparing_users_files() {
    local before
    before=$(fingerprint "${users_folders[@]}")
    "$@"
    expect "the pupils' files and the settings" "$(fingerprint "${users_folders[@]}")" "$before"
}

# expect_same_files PACKAGED INSTALLED: each file has been replaced, and no earlier one is left.
expect_same_files() { diff --recursive --brief --no-dereference "$1" "$2" >&2 || fail "$2 is not the new version"; }

is_dark() {
    scrot --overwrite --focused "$work/window.ppm"
    od -An -v -tu1 -w1000 "$work/window.ppm" | awk '{ sum += $1 } END { exit sum / NR > 100 }'
}
save_dialog_is_open() { [ "$(xdotool getactivewindow getwindowname 2> /dev/null)" = Save ]; }
# A key is lost while the dialog closes, so this is tried again. Once the gap is at the edge, it does no harm.
slides_right_to() {
    press "$1" Right
    shows "$1" "$2"
}

# work_in_earlier_version TYPED-PATH PATH-FROM-HERE COMMAND... makes two moves, saves the game under
# that path, makes a third move, and chooses dark colours.
work_in_earlier_version() {
    local window
    "${@:3}" tiles 283/164/705 --goal spiral &
    eventually "the earlier version did not open" count_is 1
    window=$(windows)
    eventually "the earlier version shows no board" shows "$window" 2/8/3/1/6/4/7/0/5
    press "$window" Down Down
    eventually "the earlier version made no moves" shows "$window" 2/0/3/1/8/4/7/6/5
    press "$window" ctrl+s
    eventually "the earlier version asked for no name" save_dialog_is_open
    xdotool sleep 1 key End shift+Home type "$1"
    xdotool key Return
    eventually "the earlier version saved nothing" test -s "$2"
    eventually "the earlier version made no third move" slides_right_to "$window" 0/2/3/1/8/4/7/6/5
    ! is_dark || fail "the window is dark before that was chosen"
    press "$window" alt+v
    xdotool key k
    eventually "the earlier version did not turn dark" is_dark
    scrot --overwrite "$shots/${0##*/}-before-upgrade.png"
    quit "$!"
    step "the earlier version saved a game, its last state and a preference"
}

# undo_through WINDOW STATE... expects each of them in turn, after one Undo.
undo_through() {
    local state
    for state in "${@:2}"; do
        press "$1" ctrl+z
        eventually "Undo did not lead back to $state" shows "$1" "$state"
    done
}

# check_earlier_work SAVED-GAME COMMAND... expects what work_in_earlier_version and write_settings left.
check_earlier_work() {
    local first_moves=(2/8/3/1/0/4/7/6/5 2/8/3/1/6/4/7/0/5)
    "${@:2}" &
    expect_puzzle_of_settings
    is_dark || fail "the pupil's choice of colours is lost"
    undo_through "$(windows)" 0/2/3/1/8/4/7/6/5
    scrot --overwrite "$shots/${0##*/}-after-upgrade.png"
    undo_through "$(windows)" 2/0/3/1/8/4/7/6/5 "${first_moves[@]}"
    quit "$!"

    "${@:2}" "$1" &
    eventually "the window did not open" count_is 1
    eventually "the saved game did not open" shows "$(windows)" 2/0/3/1/8/4/7/6/5
    undo_through "$(windows)" "${first_moves[@]}"
    quit "$!"
    step "the settings, the colours, and every move of the last state and the saved game came through"
}
