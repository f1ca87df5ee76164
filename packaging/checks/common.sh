# shellcheck shell=bash
# What every package's check does with an installed Statewalk.
set -Eeuo pipefail
export LC_ALL=C.UTF-8
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
"$root/scripts/install-packages" check
shots=$root/build/checks
mkdir -p "$shots"
work=$(mktemp -d)
chmod 755 "$work"
# A folder that Statewalk may write in: as it sees it, and as this script does.
scratch=$work
scratch_from_here=$work

tidy() { :; }
finish() {
    tidy || true
    jobs -p | xargs -r kill 2> /dev/null || true
    rm -rf --one-file-system "$work"
}
trap finish EXIT
trap 'echo "${0##*/} FAILED at: $BASH_COMMAND" >&2' ERR

step() { echo "${0##*/}: $*"; }
fail() {
    echo "${0##*/} FAILED: $*" >&2
    exit 1
}
expect() { [ "$2" = "$3" ] || fail "$1 is \"$2\", and should be \"$3\""; }

# eventually WHAT COMMAND... gives it a minute to succeed.
eventually() {
    local deadline=$((SECONDS + 60))
    until "${@:2}"; do
        [ "$SECONDS" -lt "$deadline" ] || fail "$1"
        sleep 0.3
    done
}

# make_packages KIND sets $new, and $old to the same programs under a lower version.
# shellcheck disable=SC2034 # the checks use them
make_packages() {
    new=$("$root/packaging/make-$1" | tail -n 1)
    old=$(PRETEND_VERSION=0.9.0 DIST=$work/old "$root/packaging/make-$1" | tail -n 1)
    step "made ${new##*/}, of $(($(stat --format=%s "$new") / 1000)) kB"
}

start_display() {
    Xvfb -displayfd 3 -screen 0 1024x768x24 -nolisten tcp -noreset 3> "$work/display" 2> /dev/null &
    eventually "Xvfb did not start" test -s "$work/display"
    DISPLAY=:$(cat "$work/display")
    export DISPLAY
    openbox --startup "touch $work/managed" &> /dev/null &
    eventually "the window manager did not start" test -e "$work/managed"
}

# add_pupils_files FOLDER
add_pupils_files() {
    mkdir -p "$1"
    cp "$root/examples/tiles-textbook.statewalk" "$1/première 游戏.statewalk"
    echo 0/8/1/2/4/3/7/6/5 > "$1/départ 游戏.txt"
}
fingerprint() { find "$@" -type f -print0 | sort -z | xargs -0 sha256sum; }
write_settings() {
    mkdir -p "$1"
    printf 'puzzle = hanoi --rings 2\r\nsolve = off\r\n' > "$1/statewalk.ini"
}

# check_contents DATA-FOLDER
check_contents() {
    local file
    for file in guide/{index,install,teaching}.html lessons/1-states-and-moves.txt guide/images/play.png examples/tiles-textbook.statewalk \
        licences/{statewalk,dejavu-font,nlohmann-json}.txt statewalk.ini.sample; do
        [ -s "$1/$file" ] || fail "$file is missing"
    done
}

# check_console PUPILS-FOLDER COMMAND...
check_console() {
    expect "the console's answer" "$("${@:2}" solve tiles --file "$1/départ 游戏.txt" | sed -n 1p)" \
        "[right,right,down,left,left,up,right,down]"
    expect "a worksheet's first board" "$("${@:2}" worksheet tiles --json --output "$scratch/sheet.pdf" | cut -c 13-29)" \
        8/1/3/2/6/4/0/7/5
    grep -qa FontFile2 "$scratch_from_here/sheet.pdf" || fail "the worksheet has no lettering"
    step "the console solved a board, and made a worksheet"
}

windows() { xdotool search --onlyvisible --name 'Statewalk$' 2> /dev/null || true; }
count_is() { [ "$(windows | wc -l)" -eq "$1" ]; }
press() {
    xdotool windowactivate "$1" sleep 0.3 key "$2" sleep 0.3
}
shows() {
    press "$1" ctrl+c
    [ "$(timeout 5 xclip -out -selection clipboard 2> /dev/null)" = "$2" ]
}
# A key that arrives while the focus is still changing is lost, so this is tried again.
all_closed() {
    local window
    for window in $(windows); do press "$window" ctrl+q 2> /dev/null; done
    count_is 0
}
quit() {
    local program
    eventually "the window did not close" all_closed
    for program in "$@"; do wait "$program" || fail "the window ended with status $?"; done
}

# check_window PUPILS-FOLDER COMMAND... opens a pupil's file twice at once, and plays in both.
check_window() {
    local first window
    "${@:2}" "$1/première 游戏.statewalk" &
    first=$!
    "${@:2}" "$1/première 游戏.statewalk" &
    eventually "two windows did not open" count_is 2
    for window in $(windows); do
        eventually "the pupil's file did not open" shows "$window" 7/2/4/5/0/6/8/3/1
        press "$window" Down
        eventually "the key made no move" shows "$window" 7/0/4/5/2/6/8/3/1
    done
    press "$window" ctrl+Return
    sleep 2
    scrot --overwrite "$shots/${0##*/}.png"
    press "$window" alt+l
    xdotool key 1
    eventually "the first lesson did not open" shows "$window" 2/8/3/1/6/4/7/0/5
    scrot --overwrite "$shots/${0##*/}-lesson.png"
    quit "$first" "$!"
    step "two windows played a move, and one opened a lesson: see build/checks/${0##*/}.png"
}

# check_settings COMMAND... expects what write_settings wrote.
check_settings() {
    "$@" &
    eventually "the window did not open" count_is 1
    eventually "the settings' puzzle did not open" shows "$(windows)" "[[1,2],[],[]]"
    quit "$!"
    step "the school's settings are in force"
}
