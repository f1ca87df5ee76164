# shellcheck shell=bash
# shellcheck disable=SC2154 # common.sh sets $root and $work
# What every package's check does with SWI-Prolog.

# add_pupils_rules FOLDER
add_pupils_rules() {
    echo 'start(a). goal(b). step(go, a, b) :- repeat, fail.' > "$1/endless.pl"
    echo "start(zoë). goal('東京'). step(N, zoë, '東京') :- numlist(1, 64, L), last(L, P), N is 2 ** P." \
        > "$1/règles 游戏.pl"
}

# own_processes PATTERN lists those that carry this check's mark, and whose command line matches.
own_processes() {
    local process
    for process in $(pgrep --full "$1" || true); do
        ! grep -qszxF "STATEWALK_CHECK=$work" "/proc/$process/environ" || echo "$process"
    done
}
export STATEWALK_CHECK=$work
engines() { own_processes '^[^=]*swipl(\.exe)? .*,serve'; }
no_engine() { [ -z "$(engines)" ]; }
# An idle engine ends anyway when its input closes. This waits for 0.4 s of work, far more than a start.
engine_is_busy() {
    local engine
    for engine in $(engines); do
        [ "$(sed 's/.*) //' "/proc/$engine/stat" | cut -d ' ' -f 12)" -lt 40 ] || return 0
    done 2> /dev/null
    return 1
}

# killed_while_busy COMMAND... fails if the program stops the rule first, as it may on a busy machine.
killed_while_busy() {
    "$@" &> /dev/null &
    until engine_is_busy; do
        kill -0 "$!" 2> /dev/null || return 1
        sleep 0.1
    done
    own_processes '^[^=]*statewalk-cli(\.exe)? solve custom' | xargs kill -KILL 2> /dev/null || return 1
}

# check_rules PUPILS-FOLDER DATA-FOLDER COMMAND...
check_rules() {
    local solve=("${@:3}" solve custom --json --file) answer status=0
    answer=$("${solve[@]}" "$2/examples/water-jugs.pl" 2>&1)
    [[ $answer == *'"length":6'* ]] || fail "the water jugs gave $answer"
    answer=$("${solve[@]}" "$1/règles 游戏.pl" 2>&1)
    [[ $answer == *東京*18446744073709551616* ]] || fail "the pupil's rules gave $answer"

    answer=$("${solve[@]}" "$1/endless.pl" 2>&1) || status=$?
    [[ $status == [23] && $answer == *"no answer within"* ]] || fail "an endless rule gave $status: $answer"
    eventually "an engine outlived the program" no_engine

    eventually "no engine began the endless rule" killed_while_busy "${solve[@]}" "$1/endless.pl"
    eventually "an engine outlived the killed program" no_engine
    step "Prolog solved the water jugs, an endless rule was stopped, and no engine outlived a killed program"
}

# ask_engine GOAL COMMAND... loads the source that is on standard input, as Statewalk does.
ask_engine() {
    "${@:2}" -x libraries.state --home=. -g "load_files(check, [stream(user_input)]), $1" -t halt | tr -d '\r'
}

# check_engine COMMAND... tries a package's own SWI-Prolog. The command starts it in its folder.
check_engine() {
    local checks=$root/packaging/checks
    expect "the list of what Prolog lacks" "$(echo ':- discontiguous request/1.' |
        cat - "$root"/src/prolog/engine/*.pl "$checks/libraries.pl" | ask_engine report_missing "$@")" "[]"

    swipl -g questions -t halt "$checks/arithmetic.pl" > "$work/questions"
    swipl -g answers -t halt "$checks/arithmetic.pl" < "$work/questions" > "$work/right-answers"
    expect "the count of calculations" "$(wc -l < "$work/right-answers")" 6000
    echo end_of_file. | cat "$checks/arithmetic.pl" - "$work/questions" | ask_engine answers "$@" > "$work/answers"
    diff "$work/right-answers" "$work/answers" | head >&2 || fail "Prolog calculates differently from Debian's"
    step "Prolog lacks no library, and agrees with Debian's on 6000 calculations"
}
