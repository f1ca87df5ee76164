#include "puzzles/hanoi/kind.h"

#include "puzzles/hanoi/formats/notation.h"
#include "puzzles/hanoi/formats/prompt_goals.h"
#include "puzzles/hanoi/hanoi_puzzle.h"
#include "puzzles/hanoi/solver/heuristic_template.h"
#include "text/message.h"
#include "text/text_pattern.h"

namespace statewalk::hanoi {
namespace {

constexpr int mostRingsInWindow = 12;
constexpr int mostPegsInWindow = 5;

PuzzlePtr make(const Setup& setup) {
    const Problem problem = readProblem(setup);
    return std::make_shared<HanoiPuzzle>(problem.towers, problem.start, problem.goal,
                                         readRule(setup));
}

Likeness likenessToPegs(std::string_view text) {
    static const TextPattern lists(R"(^ *\[\s*(\[[\d, ]*\][, ]*){3,8}\][. ]*$)");
    static const TextPattern bars(R"(^[1-9 ][\d ]*(\|[\d ]*){2,7}$)");
    return lists.isIn(text) || bars.isIn(text) ? Likeness::Likely : Likeness::Faint;
}

std::vector<OptionValue> ringCounts() {
    std::vector<OptionValue> values{{"1", say("1 ring")}};
    for (int rings = 2; rings <= mostRingsInWindow; ++rings)
        values.push_back({std::to_string(rings), say("%1 rings", rings)});
    return values;
}

std::vector<OptionValue> pegCounts() {
    std::vector<OptionValue> values;
    for (int pegs = fewestPegs; pegs <= mostPegsInWindow; ++pegs)
        values.push_back({std::to_string(pegs), say("%1 pegs", pegs)});
    return values;
}

} // namespace

PuzzleKind kind() {
    const auto position = [](const char* start, const char* goal = "") {
        return Setup{.kind = "hanoi", .start = start, .goal = goal};
    };
    const auto towerUnder = [](Rule rule) {
        return Setup{.kind = "hanoi", .options = {{"rule", nameOf(rule)}}};
    };
    return {.name = "hanoi",
            .title = say("Hanoi"),
            .options = {{.name = "rings",
                         .placeholder = "N",
                         .help = say("how many rings (up to 20; default 3)"),
                         .title = say("Number of rings"),
                         .inWindow = ringCounts()},
                        {.name = "pegs",
                         .placeholder = "K",
                         .help = say("how many pegs (3 to 8; default 3)"),
                         .title = say("Number of pegs"),
                         .inWindow = pegCounts()},
                        ruleOption()},
            .examples = {{say("A tower of three (7 moves)"), position("[[1,2,3],[],[]]")},
                         {say("Three scattered rings (6 moves)"), position("[[1,3],[],[2]]")},
                         {say("A tower of five (31 moves)"), position("[[1,2,3,4,5],[],[]]")},
                         {say("The largest ring moves twice (5 moves)"),
                          position("[[3],[1,2],[]]", "[[1,2],[3],[]]")},
                         {say("A fourth peg helps (9 moves)"), position("[[1,2,3,4],[],[],[]]")},
                         {say("Neighbouring pegs only (26 moves)"), towerUnder(Rule::Adjacent)},
                         {say("One way round (21 moves)"), towerUnder(Rule::Cyclic)}},
            .make = make,
            .resembles = likenessToPegs,
            .promptGoals = promptGoals(),
            .keys = {{say("1 to 5"), say("Lift a ring from that peg, or drop it there")},
                     {say("Esc"), say("Put the ring back")}},
            .heuristicTemplate = heuristicTemplate};
}

} // namespace statewalk::hanoi
