#include "cli/graph_formats.h"

#include "cli/quoting.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include "text/text_pattern.h"
#include <algorithm>
#include <array>
#include <ostream>
#include <utility>

namespace statewalk::cli {
namespace {

struct WrittenMove {
    std::string move;
    std::string before;
    std::string after;
    std::string cost;
};

void writeStates(const Puzzle& puzzle, const std::ostream& out, const auto& write) {
    puzzle.forEachState([&](State state) {
        write(state);
        return out.good();
    });
}

void writeMoves(const Puzzle& puzzle, const std::ostream& out, const auto& write) {
    writeStates(puzzle, out, [&](State state) {
        const std::string before = puzzle.writeState(state);
        for (const Step& step : puzzle.stepsFrom(state))
            write(WrittenMove{puzzle.writeMove(step.move), before, puzzle.writeState(step.state),
                              writeNumber(step.cost)});
    });
}

void writeDot(const Puzzle& puzzle, std::ostream& out) {
    constexpr double inchesAMove = 2.5;
    out << "digraph " << asDotString(puzzle.kindName()) << " {\n"
        << "  node [shape=box];\n  edge [fontsize=9];\n";
    writeStates(puzzle, out, [&](State state) {
        std::vector<std::string> looks;
        if (state == puzzle.start()) looks.emplace_back("style=filled");
        if (puzzle.isGoal(state)) looks.emplace_back("peripheries=2");
        if (const auto place = puzzle.placeOf(state))
            looks.push_back("pos=\"" + writeRounded(place->x * inchesAMove, usualDecimals) + ',' +
                            writeRounded(0 - place->y * inchesAMove, usualDecimals) + "!\"");
        out << "  " << asDotString(puzzle.writeState(state))
            << (looks.empty() ? "" : " [" + join(looks, ", ") + ']') << ";\n";
    });
    writeMoves(puzzle, out, [&](const WrittenMove& arc) {
        out << "  " << asDotString(arc.before) << " -> " << asDotString(arc.after) << " [label="
            << asDotString(puzzle.costsAreEqual() ? arc.move : arc.move + ": " + arc.cost)
            << "];\n";
    });
    out << "}\n";
}

void writeProlog(const Puzzle& puzzle, std::ostream& out) {
    const std::string relation = puzzle.kindName() + "_ext";
    bool encodingNamed = false;
    // The states and moves of a user's rules are terms already, apart from a move such as go#2.
    const auto term = [areTerms = !puzzle.ruleAsCode().empty()](const std::string& text) {
        static const TextPattern numbered(R"(#\d+$)");
        const std::string usual = asPrologTerm(text);
        return usual == text || !areTerms || numbered.isIn(text) ? usual : '(' + text + ')';
    };
    writeMoves(puzzle, out, [&](const WrittenMove& arc) {
        const std::string fact = relation + '(' + term(arc.move) + ',' + term(arc.before) + ',' +
                                 term(arc.after) + (puzzle.costsAreEqual() ? "" : ',' + arc.cost) +
                                 ").\n";
        const bool ascii = std::ranges::all_of(fact, [](unsigned char byte) { return byte < 128; });
        if (!ascii && !std::exchange(encodingNamed, true)) out << ":- encoding(utf8).\n";
        out << fact;
    });
}

void writeJson(const Puzzle& puzzle, std::ostream& out) {
    const Setup setup = puzzle.setup();
    out << "{\"puzzle\":" << asJsonString(setup.kind)
        << ",\"start\":" << asJsonString(puzzle.writeState(puzzle.start())) << ",\"goal\":"
        << asJsonString(puzzle.hasOneGoal() ? puzzle.writeState(puzzle.goal()) : setup.goal);
    const auto asJson = [&](State state) { return asJsonString(puzzle.writeState(state)); };
    if (const std::vector<State> goals = puzzle.goalStates(); goals.size() > 1)
        out << ",\"goals\":[" << join(goals, ",", asJson) << ']';
    out << ",\"states\":[";
    const char* comma = "";
    writeStates(puzzle, out,
                [&](State state) { out << std::exchange(comma, ",") << asJson(state); });
    out << "],\"moves\":[";
    comma = "";
    writeMoves(puzzle, out, [&](const WrittenMove& arc) {
        out << std::exchange(comma, ",") << "{\"move\":" << asJsonString(arc.move)
            << ",\"from\":" << asJsonString(arc.before) << ",\"to\":" << asJsonString(arc.after)
            << ",\"cost\":" << arc.cost << '}';
    });
    out << "]}\n";
}

constexpr std::array<GraphFormat, 3> formats{
    {{"dot", writeDot}, {"prolog", writeProlog}, {"json", writeJson}}};

} // namespace

const GraphFormat& findGraphFormat(std::string_view name) {
    for (const GraphFormat& format : formats)
        if (format.name == lowerCase(name)) return format;
    throw InputError(say("There is no format called %1. Choose from: %2.", quote(name),
                         join(formats, ", ", &GraphFormat::name)));
}

} // namespace statewalk::cli
