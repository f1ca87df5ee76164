# shellcheck shell=bash
# What every package's check does with an installed Statewalk.
set -Eeuo pipefail
export LC_ALL=C.UTF-8
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
"$root/scripts/install-packages" build check translate
shots=$root/build/checks
mkdir -p "$shots"
work=$(mktemp -d)
chmod 755 "$work"
# A folder that Statewalk may write in: as it sees it, and as this script does.
scratch=$work
scratch_from_here=$work
# shellcheck source=packaging/checks/prolog.sh
. "$root/packaging/checks/prolog.sh"
# shellcheck source=packaging/checks/upgrade.sh
. "$root/packaging/checks/upgrade.sh"

tidy() { :; }
finish() {
    engines | xargs -r kill -KILL 2> /dev/null || true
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
        if [ "$SECONDS" -ge "$deadline" ]; then
            [ ! -s "$work/display" ] || scrot --overwrite "$shots/${0##*/}-failed.png"
            fail "$1"
        fi
        sleep 0.3
    done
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
    add_pupils_rules "$1"
}
fingerprint() { find "$@" -type f -print0 | sort -z | xargs -0 sha256sum; }

# write_settings DATA-FOLDER FOLDER makes a school's settings from the sample that is installed.
write_settings() {
    mkdir -p "$2"
    sed -E 's/^;(puzzle|goal|solve|hint) /\1 /; s/$/\r/' "$1/statewalk.ini.sample" > "$2/statewalk.ini"
}

# check_contents DATA-FOLDER
check_contents() {
    local pages file
    pages=$(cd "$root/docs" && printf 'guide/%s\n' *.md images/* | sed 's/\.md$/.html/')
    for file in $pages guide/index.html lessons/1-states-and-moves.txt examples/{tiles-textbook.statewalk,water-jugs.pl} \
        licences/{statewalk,dejavu-font,nlohmann-json}.txt statewalk.ini.sample; do
        [ -s "$1/$file" ] || fail "$file is missing"
    done
}

# check_read_me FOLDER expects one at the top, and every file that it lists.
check_read_me() {
    local files file
    files=$(awk '/^  / { print $1 }' "$1/README.txt" | tr \\\\ /)
    [[ $files == statewalk*index.html* ]] || fail "the read-me does not list the window and the manual"
    for file in $files; do [ -e "$1/$file" ] || fail "the read-me lists $file, which is missing"; done
}

# check_notice DATA-FOLDER expects the offer of the source, and a licence for each library in it.
check_notice() {
    local notice=$1/licences/README.txt file
    grep -q 'statewalk-[0-9.]*-sources.tar' "$notice" || fail "the notice offers no source"
    grep -q '^  libqt6core6.txt: qt6-base=' "$notice" || fail "the notice does not name Qt's source"
    while read -r file; do
        [ -s "$1/licences/$file" ] || fail "$file is missing"
    done < <(sed -n 's/^  \(.*\.txt\): .*/\1/p' "$notice")
}

# add_german FOLDER installs a translation of one sentence of the window's --help.
add_german() {
    mkdir -p "$1"
    cat > "$work/statewalk_de.ts" << END
<TS version="2.1" language="de"><context><name>Launch</name><message>
<source>Play puzzles, and learn state-space search.</source><translation>Suche lernen</translation>
</message></context></TS>
END
    "$(qmake6 -query QT_INSTALL_BINS)/lrelease" -silent "$work/statewalk_de.ts" -qm "$1/statewalk_de.qm"
}
# The heading "Options" is one of Qt's own texts, like the buttons of its dialogs.
help_is_german() { [[ $("$@" --help) == *"Suche lernen"*Optionen:* ]]; }
help_is_english() { [[ $("$@" --help) == *"Play puzzles"*Options:* ]]; }

# has_heading PDF looks for ink where the heading is. On Windows the letters are outlines, and not text.
has_heading() {
    pdftoppm -gray -r 50 -l 1 -x 25 -y 25 -W 150 -H 20 "$1" | tail -c 3000 | od -An -v -tu1 -w1 |
        awk '$1 < 128 { ink++ } END { exit ink < 100 || ink > 1500 }'
}

# check_console PUPILS-FOLDER COMMAND...
check_console() {
    expect "the console's answer" "$("${@:2}" solve tiles --file "$1/départ 游戏.txt" | sed -n 1p)" \
        "[right,right,down,left,left,up,right,down]"
    expect "a worksheet's first board" "$("${@:2}" worksheet tiles --json --output "$scratch/sheet.pdf" | cut -c 13-29)" \
        8/1/3/2/6/4/0/7/5
    has_heading "$scratch_from_here/sheet.pdf" || fail "the worksheet has no lettering"
    step "the console solved a board, and made a worksheet"
}

windows() { xdotool search --onlyvisible --name 'Statewalk$' 2> /dev/null || true; }
count_is() { [ "$(windows | wc -l)" -eq "$1" ]; }
press() {
    xdotool windowactivate "$1" sleep 0.3 key "${@:2}" sleep 0.3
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

expect_puzzle_of_settings() {
    eventually "the window did not open" count_is 1
    eventually "the settings' puzzle did not open" shows "$(windows)" "[[1,2,3,4],[],[]]"
}

# check_settings COMMAND... expects what write_settings wrote.
check_settings() {
    "$@" &
    expect_puzzle_of_settings
    quit "$!"
    step "the school's settings are in force"
}
